"""Fetching one http or https address, within limits of time, size and redirects."""

import socket
import ssl
import time
import zlib
from concurrent.futures import Future, wait
from contextlib import suppress
from http.cookiejar import CookieJar
from threading import Thread
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
import truststore

from setgui import __version__
from setgui.errors import CancelledError, UserError
from setgui.files.reading import MB
from setgui.language import tr
from setgui.progress import Progress
from setgui.wording import excerpt

DEADLINE = 15.0  # seconds for everything: name look-up, redirects and body
MAX_BYTES = 5 * MB  # as sent, and again once unpacked
MAX_REDIRECTS = 5

_HEADERS = {"User-Agent": f"Mozilla/5.0 (compatible; setgui/{__version__})", "Accept-Encoding": "gzip", "Accept": "*/*"}


def download(address: str, progress: Progress) -> bytes:
    """The body at `address`, which is never empty.

    httpx's timeouts measure only silence, and a name look-up has none. So the transfer runs on a thread of its
    own, while this one watches the clock and the user's cancel.
    """
    url = _checked(address)
    site = site_of(address)
    transfer = _Transfer()
    end = time.monotonic() + DEADLINE
    progress.report(tr("Connecting to {site}", site=site))
    Thread(target=transfer.run, args=(url,), name="download", daemon=True).start()
    try:
        while not wait([transfer.body], timeout=0.05).done:
            if time.monotonic() >= end:
                raise TimeoutError
            stage = (
                tr("Downloading from {site}", site=site) if transfer.answered else tr("Connecting to {site}", site=site)
            )
            progress.report(stage, transfer.fraction)
        progress.check()
        return transfer.body.result()
    except UserError:
        raise
    except (OSError, httpx.HTTPError, httpx.InvalidURL, zlib.error, EOFError, ValueError) as error:
        raise UserError(_explained(error, site)) from error
    finally:
        transfer.stop()


def site_of(address: str) -> str:
    """The host of an address that `download` takes, as people say it."""
    return httpx.URL(address).host.removeprefix("www.")


def _checked(address: str) -> httpx.URL:
    shown = excerpt(address, 100)
    try:
        url = httpx.URL(address)
        is_whole = bool(url.host.encode("idna")) and "%" not in url.host and (url.port is None or 0 < url.port < 2**16)
    except (httpx.InvalidURL, ValueError) as error:
        raise UserError(tr("{address} is not a web address. Check its host name and port.", address=shown)) from error
    if url.scheme not in ("http", "https"):
        raise UserError(tr("Cannot download {address}: only http and https addresses are allowed.", address=shown))
    if url.userinfo:
        raise UserError(tr("Cannot download an address that holds a user name. Save the page from a browser instead."))
    if not is_whole:
        raise UserError(tr("{address} is not a web address. Check its host name and port.", address=shown))
    return url


class _Transfer:
    """One download, which another thread can follow and stop."""

    def __init__(self) -> None:
        self.body: Future[bytes] = Future()
        self.answered = False
        self.fraction: float | None = None
        self._socket: socket.socket | None = None
        self._stopped = False

    def run(self, url: httpx.URL) -> None:
        try:
            self.body.set_result(self._follow(url))
        except Exception as error:  # raised again on the thread that waits
            self.body.set_exception(error)

    def stop(self) -> None:
        self._stopped = True
        if self._socket:
            with suppress(OSError):
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)

    def _trace(self, event: str, details: dict[str, Any]) -> None:
        """httpx calls this at each step of a request."""
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._socket = details["return_value"].get_extra_info("socket")
        if self._stopped and event.endswith("send_request_headers.started"):
            raise CancelledError

    def _follow(self, url: httpx.URL) -> bytes:
        """httpx would follow a redirect anywhere, and read its body however long that is."""
        site, cookies = site_of(str(url)), CookieJar()
        for _ in range(MAX_REDIRECTS + 1):
            with _client(url, cookies) as client, client.stream("GET", url, extensions={"trace": self._trace}) as reply:
                if not reply.next_request:
                    return self._read(reply, site_of(str(url)))
                url = _redirected(url, reply.next_request.url)
        raise UserError(
            tr(
                "{site} redirects more than {most} times, probably in a loop. Try it in a browser.",
                site=site,
                most=MAX_REDIRECTS,
            )
        )

    def _read(self, reply: httpx.Response, site: str) -> bytes:
        if not reply.is_success:
            raise UserError(_refusal(reply.status_code, site))
        self.answered = True
        promised, body = int(reply.headers.get("Content-Length", 0)), bytearray()
        _check_size(promised, site)
        for chunk in reply.iter_raw():
            body += chunk
            _check_size(len(body), site)
            self.fraction = len(body) / promised if promised else None
        data = _unpacked(bytes(body), reply.headers.get("Content-Encoding", ""), site)
        if not data.strip():
            raise UserError(tr("{site} sent an empty reply. Try again later.", site=site))
        return data


def _client(url: httpx.URL, cookies: CookieJar) -> httpx.Client:
    """With only the proxy for this address: left to itself, httpx fails on any proxy setting that it cannot use."""
    proxy = None if proxy_bypass(url.netloc.decode()) else getproxies().get(url.scheme)
    if proxy and "://" not in proxy:
        proxy = f"http://{proxy}"
    if proxy and not proxy.startswith(("http://", "https://")):
        raise UserError(tr("The system's proxy is of a kind that cannot be used. Set an http proxy, or none."))
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return httpx.Client(headers=_HEADERS, cookies=cookies, verify=trust, proxy=proxy, timeout=DEADLINE, trust_env=False)


def _redirected(url: httpx.URL, target: httpx.URL) -> httpx.URL:
    target = _checked(str(target))
    if url.scheme == "https" and target.scheme != "https":
        raise UserError(
            tr(
                "{site} redirects from https to http, which is not secure, so it was not followed.",
                site=site_of(str(url)),
            )
        )
    return target


def _unpacked(body: bytes, encoding: str, site: str) -> bytes:
    """httpx would unpack without a limit, and would not miss the end of a body that was cut short."""
    if encoding.strip().lower() not in ("gzip", "x-gzip", "deflate"):
        return body
    data = bytearray()
    while body:  # gzip may come in several members
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # tells gzip from zlib by the header
        data += unpacker.decompress(body, MAX_BYTES + 1)
        _check_size(len(data), site)
        if not unpacker.eof:
            raise EOFError
        body = unpacker.unused_data
        if not body.strip(b"\r\n"):
            break
    return bytes(data)


def _check_size(size: int, site: str) -> None:
    if size > MAX_BYTES:
        raise UserError(
            tr(
                "The reply from {site} is too large: the limit is {most} MB. Check the address.",
                site=site,
                most=MAX_BYTES / MB,
            )
        )


def _refusal(status: int, site: str) -> str:
    phrase = f" ({name})" if (name := httpx.codes.get_reason_phrase(status)) else ""
    if status in (404, 410):
        mend = tr("The page may have moved.")
    elif status >= 500 or status == 429:
        mend = tr("The site is in trouble; try again later.")
    else:
        mend = tr("It may let only browsers in: save the page from one.")
    return tr("{site} answered with HTTP status {status}.", site=site, status=f"{status}{phrase}") + f" {mend}"


def _explained(error: BaseException, site: str) -> str:
    inner: BaseException | None = error
    while inner and not isinstance(inner, OSError):  # httpx wraps the system's error, which tells the cause
        inner = inner.__cause__ or inner.__context__
    error = inner or error
    match error:
        case TimeoutError() | httpx.TimeoutException():
            return tr(
                "{site} is too slow: the download was not done after {most} seconds. Try again later.",
                site=site,
                most=DEADLINE,
            )
        case ssl.SSLCertVerificationError():
            cause = excerpt(getattr(error, "verify_message", None) or str(error), 120).rstrip(".")
            return tr(
                "The certificate of {site} cannot be trusted ({cause}). Check this computer's clock, or try later.",
                site=site,
                cause=cause,
            )
        case ssl.SSLError():
            return tr("No secure connection could be made to {site}. Check the address, or try again later.", site=site)
        case socket.gaierror():
            return tr("Cannot find {site}: there is no network, or no such site. Check your connection.", site=site)
        case ConnectionResetError() | ConnectionAbortedError():
            return tr("{site} closed the connection, leaving an empty or unfinished reply. Try again later.", site=site)
        case OSError():
            cause = excerpt(error.strerror or str(error), 120)
            return tr(
                "Cannot connect to {site} ({cause}): there is no network, or the site or your proxy is down.",
                site=site,
                cause=cause,
            )
        case httpx.ProxyError():
            return tr("Your proxy refused to connect to {site}. Check the proxy's settings.", site=site)
        case _:
            return tr("The reply from {site} is damaged, empty or cut short. Try again later.", site=site)
