"""What the server refuses: other sites, too many connections or requests, and bodies that are too large."""

import asyncio
import logging
import time
from collections import Counter
from ipaddress import ip_address
from typing import TypeVar

import msgspec
from aiohttp import web

from setgui.errors import UserError
from setgui.files.pictures import picture_format
from setgui.files.reading import MB
from setgui.language import tr

T = TypeVar("T")

MOST_CONNECTIONS = 400  # a browser opens up to 6, and on Windows the loop can watch only 512
DEVICE_CONNECTIONS = 24
DEVICE_RATE, DEVICE_BURST = 100, 400  # requests a second, and at once
MOST_MESSAGE_BYTES = 4096
MOST_PHOTO_BYTES = 30 * MB
SILENT_SECONDS = 15.0  # that a connection may take to show a secret, stay idle, or stall within a body

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "setgui",
}

_LOOPBACK_SHARE = 20  # a test's phones all come from that one address
_UNHEARD = logging.Logger("phones", logging.CRITICAL)  # aiohttp would print a traceback for each malformed request


class RefusedError(UserError):
    """A request that is turned away with this HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def no_entry() -> RefusedError:
    """The one answer to a wrong secret, host or origin, so that it tells a stranger nothing."""
    return RefusedError(403, tr("This address does not work. Scan the code on the computer again."))


class Rate:
    """Allows `burst` requests at once, and then `per_second`."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._time = burst, time.monotonic()

    def take(self) -> None:
        then, self._time = self._time, time.monotonic()
        self._left = min(self._burst, self._left + (self._time - then) * self._per_second)
        if self._left < 1:
            raise RefusedError(429, tr("That was too much at once. Wait a moment, and try again."))
        self._left -= 1


class Devices:
    """What each address that connects is using."""

    def __init__(self) -> None:
        self.connections: Counter[str] = Counter()
        self._rates: dict[str, Rate] = {}

    def has_too_many(self, address: str) -> bool:
        connections = self.connections
        return connections.total() > MOST_CONNECTIONS or connections[address] > DEVICE_CONNECTIONS * _share(address)

    def rate(self, address: str) -> Rate:
        if address not in self._rates:
            self._rates[address] = Rate(DEVICE_RATE * _share(address), DEVICE_BURST * _share(address))
        return self._rates[address]


def _share(address: str) -> int:
    return _LOOPBACK_SHARE if ip_address(address).is_loopback else 1


class Connection(web.RequestHandler):
    """It is dropped if it is one too many, or unless `admit` is soon called."""

    def __init__(self, server: web.Server, devices: Devices) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(
            server,
            loop=loop,
            keepalive_timeout=SILENT_SECONDS,
            logger=_UNHEARD,
            access_log=_UNHEARD,
            auto_decompress=False,
        )
        self._devices = devices
        self._deadline = loop.call_later(SILENT_SECONDS, self.force_close)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer = transport.get_extra_info("peername")  # none, if it has already left
        self.address: str = peer[0] if peer else ""
        self._devices.connections[self.address] += 1
        if not peer or self._devices.has_too_many(self.address):
            self.force_close()

    def connection_lost(self, exc: BaseException | None) -> None:
        self._devices.connections[self.address] -= 1
        self._deadline.cancel()
        super().connection_lost(exc)

    def admit(self) -> None:
        self._deadline.cancel()


def check_site(request: web.BaseRequest, host: str) -> None:
    """Any page that someone on the network has open can send requests here, even under a name of its own."""
    own = f"http://{host}"
    origin = request.headers.get("Origin", own if request.method == "GET" else "")
    if request.headers.get("Host") != host or origin != own:
        raise no_entry()


async def read_message(request: web.BaseRequest, as_type: type[T]) -> T:
    body = await _read_body(request, MOST_MESSAGE_BYTES, tr("That is too long. Try something shorter."))
    try:
        return msgspec.json.decode(body, type=as_type)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(tr("setgui did not understand this page. Reload it.")) from error


async def read_photo(request: web.BaseRequest) -> bytes:
    """The body, if it is a JPEG, PNG or WebP. `decode_picture` holds the limit on pixels."""
    body = await _read_body(request, MOST_PHOTO_BYTES, too_large_photo())
    if picture_format(body[:64]) not in ("JPEG", "PNG", "WEBP"):
        raise RefusedError(415, tr("This is not a JPEG, PNG or WebP picture. Take a photo, or choose another."))
    return body


def too_large_photo() -> str:
    return tr("This photo is over {most} MB. Send a smaller one.", most=MOST_PHOTO_BYTES // MB)


async def _read_body(request: web.BaseRequest, most: int, too_large: str) -> bytes:
    body = bytearray()
    while max(len(body), request.content_length or 0) <= most:
        try:
            part = await asyncio.wait_for(request.content.readany(), SILENT_SECONDS)
        except (TimeoutError, ConnectionError, web.RequestPayloadError) as error:
            raise RefusedError(408, tr("The connection broke. Try again.")) from error
        if not part:
            return bytes(body)
        body += part
    raise RefusedError(413, too_large)
