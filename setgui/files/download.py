"""Fetching one http or https address, within limits of time, size and redirects."""

import socket
import ssl
import time
import zlib
from concurrent.futures import Future, wait
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection, IncompleteRead
from threading import Thread
from typing import Any
from urllib.error import URLError
from urllib.parse import quote, urljoin, urlsplit, urlunsplit
from urllib.request import AbstractHTTPHandler, HTTPCookieProcessor, OpenerDirector, ProxyHandler, Request

import truststore

from setgui import __version__
from setgui.errors import CancelledError, UserError
from setgui.files.reading import MB
from setgui.progress import Progress
from setgui.wording import excerpt

DEADLINE = 15.0  # seconds for everything: name look-up, redirects and body
MAX_BYTES = 5 * MB  # as sent, and again once unpacked
MAX_REDIRECTS = 5

_REDIRECTS = (301, 302, 303, 307, 308)
_HEADERS = {"User-Agent": f"Mozilla/5.0 (compatible; setgui/{__version__})", "Accept-Encoding": "gzip", "Accept": "*/*"}
_KEPT_IN_ADDRESS = "/%:@!$&'()*+,;=?~"


def download(address: str, progress: Progress) -> bytes:
    """The body at `address`, which is never empty.

    A socket's timeout measures only silence, and a name look-up has none. So the transfer runs on a thread of its
    own, while this one watches the clock and the user's cancel.
    """
    address = _checked(address)
    site = site_of(address)
    transfer = _Transfer()
    end = time.monotonic() + DEADLINE
    progress.report(f"Connecting to {site}")
    Thread(target=transfer.run, args=(address,), name="download", daemon=True).start()
    try:
        while not wait([transfer.body], timeout=0.05).done:
            if time.monotonic() >= end:
                raise TimeoutError
            progress.report(f"{'Downloading from' if transfer.answered else 'Connecting to'} {site}", transfer.fraction)
        progress.check()
        return transfer.body.result()
    except UserError:
        raise
    except (OSError, HTTPException, zlib.error, ValueError) as error:
        raise UserError(_explained(error, site)) from error
    finally:
        transfer.stop()


def site_of(address: str) -> str:
    """The host of an address that `download` takes, as people say it."""
    return (urlsplit(address).hostname or "").removeprefix("www.")


def _checked(address: str) -> str:
    """The address in the form that goes on the wire."""
    shown = excerpt(address, 100)
    try:
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https"):
            raise UserError(f"Cannot download {shown}: only http and https addresses are allowed.")
        if parts.username is not None:
            raise UserError("Cannot download an address that holds a user name. Save the page from a browser instead.")
        if not parts.hostname or parts.port == 0:
            raise ValueError("no host")
        host = parts.netloc.encode("idna").decode()
        path, query = (quote(part, _KEPT_IN_ADDRESS) for part in (parts.path, parts.query))
    except UserError:
        raise
    except ValueError as error:
        raise UserError(f"{shown} is not a web address. Check its host name and port.") from error
    return urlunsplit((parts.scheme, host, path, query, ""))


class _FinalResponse(HTTPResponse):
    """Passes over every interim reply, such as 103 Early Hints. http.client does so only for 100 Continue."""

    def begin(self) -> None:
        super().begin()
        while 100 <= self.status < 200 and self.status != HTTPStatus.SWITCHING_PROTOCOLS:
            self.headers = None  # type: ignore[assignment]  # which `begin` takes to mean that it has not run yet
            super().begin()


class _Transfer(AbstractHTTPHandler):
    """One download. It makes urllib's connections itself, so that another thread can cut them."""

    def __init__(self) -> None:
        super().__init__()
        self.body: Future[bytes] = Future()
        self.answered = False
        self.fraction: float | None = None
        self._connections: list[HTTPConnection] = []
        self._stopped = False

    def run(self, address: str) -> None:
        try:
            self.body.set_result(self._follow(address))
        except Exception as error:  # raised again on the thread that waits
            self.body.set_exception(error)

    def stop(self) -> None:
        self._stopped = True
        for connection in self._connections:
            if line := connection.sock:
                with suppress(OSError):
                    socket.socket.shutdown(line, socket.SHUT_RDWR)

    def http_open(self, request: Request) -> HTTPResponse:
        return self._open(HTTPConnection, request)

    def https_open(self, request: Request) -> HTTPResponse:
        return self._open(HTTPSConnection, request, context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))

    http_request = https_request = AbstractHTTPHandler.do_request_

    def _open(self, kind: type[HTTPConnection], request: Request, **options: Any) -> HTTPResponse:
        def connect(host: str, /, *_: Any, **arguments: Any) -> HTTPConnection:
            if self._stopped:
                raise CancelledError
            connection = kind(host, **arguments)
            connection.response_class = _FinalResponse
            self._connections.append(connection)
            return connection

        return self.do_open(connect, request, **options)

    def _follow(self, address: str) -> bytes:
        # Not `build_opener`, which also opens files and follows a redirect anywhere.
        opener = OpenerDirector()
        for handler in (ProxyHandler(), HTTPCookieProcessor(), self):
            opener.add_handler(handler)
        site = site_of(address)
        for _ in range(MAX_REDIRECTS + 1):
            if (opened := opener.open(Request(address, headers=_HEADERS), timeout=DEADLINE)) is None:
                raise UserError("The system's proxy is of a kind that cannot be used. Set an http proxy, or none.")
            with opened as response:
                if response.status not in _REDIRECTS or "Location" not in response.headers:
                    return self._read(response, site_of(address))
                address = _redirected(address, response.headers["Location"])
        raise UserError(f"{site} redirects more than {MAX_REDIRECTS} times, probably in a loop. Try it in a browser.")

    def _read(self, response: HTTPResponse, site: str) -> bytes:
        if not 200 <= response.status < 300:
            raise UserError(_refusal(response.status, site))
        self.answered = True
        promised = response.length
        body = bytearray()
        _check_size(promised or 0, site)
        while not self._stopped and (chunk := response.read1(65536)):
            body += chunk
            _check_size(len(body), site)
            self.fraction = len(body) / promised if promised else None
        if promised and len(body) < promised:
            raise IncompleteRead(b"")
        data = _unpacked(bytes(body), response.headers.get("Content-Encoding", ""), site)
        if not data.strip():
            raise UserError(f"{site} sent an empty reply. Try again later.")
        return data


def _redirected(address: str, location: str) -> str:
    # http.client reads headers as Latin-1, whatever they were written in.
    target = _checked(urljoin(address, quote(location.strip(), _KEPT_IN_ADDRESS + "#[]", "latin-1")))
    if address.startswith("https:") and not target.startswith("https:"):
        raise UserError(
            f"{site_of(address)} redirects from https to http, which is not secure, so it was not followed."
        )
    return target


def _unpacked(body: bytes, encoding: str, site: str) -> bytes:
    if encoding.strip().lower() not in ("gzip", "x-gzip", "deflate"):
        return body
    data = bytearray()
    while body:  # gzip may come in several members
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # tells gzip from zlib by the header
        data += unpacker.decompress(body, MAX_BYTES + 1)
        _check_size(len(data), site)
        if not unpacker.eof:
            raise IncompleteRead(b"")
        body = unpacker.unused_data
        if not body.strip(b"\r\n"):
            break
    return bytes(data)


def _check_size(size: int, site: str) -> None:
    if size > MAX_BYTES:
        raise UserError(f"The reply from {site} is too large: the limit is {MAX_BYTES / MB:g} MB. Check the address.")


def _refusal(status: int, site: str) -> str:
    phrase = next((f" ({known.phrase})" for known in HTTPStatus if known == status), "")
    if status in (404, 410):
        mend = "The page may have moved."
    elif status >= 500 or status == 429:
        mend = "The site is in trouble; try again later."
    else:
        mend = "It may let only browsers in: save the page from one."
    return f"{site} answered with HTTP status {status}{phrase}. {mend}"


def _explained(error: BaseException, site: str) -> str:
    match error:
        case URLError(reason=BaseException() as reason):
            return _explained(reason, site)
        case TimeoutError():
            return f"{site} is too slow: the download was not done after {DEADLINE:g} seconds. Try again later."
        case ssl.SSLCertVerificationError():
            cause = excerpt(getattr(error, "verify_message", None) or str(error), 120).rstrip(".")
            return f"The certificate of {site} cannot be trusted ({cause}). Check this computer's clock, or try later."
        case ssl.SSLError():
            return f"No secure connection could be made to {site}. Check the address, or try again later."
        case socket.gaierror():
            return f"Cannot find {site}: there is no network, or no such site. Check your connection."
        case ConnectionResetError() | ConnectionAbortedError():
            return f"{site} closed the connection, leaving an empty or unfinished reply. Try again later."
        case OSError():
            cause = excerpt(error.strerror or str(error), 120)
            return f"Cannot connect to {site} ({cause}): there is no network, or the site or your proxy is down."
        case _:
            return f"The reply from {site} is damaged or cut short. Try again later."
