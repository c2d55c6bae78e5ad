"""Made-up Daily Set pages in the site's two layouts, and a loopback server to give them out."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import combinations

from setgui.set.card import parse_card
from setgui.set.sets import is_set

CODES = "1POD 3RSS 3RFD 1POO 1ROO 3RSD 3PFD 2GFD 2ROO 1PFD 2GSS 2GFS"
CARDS = tuple(map(parse_card, CODES.split()))


def site_number(card):
    number, color, shading, shape = card.code
    return int(number) + 3 * "RPG".index(color) + 9 * "SDO".index(shape) + 27 * "FSO".index(shading)


NUMBERS = [site_number(card) for card in CARDS]
ANSWERS = [p + 1 for places in combinations(range(12), 3) if is_set(*(CARDS[p] for p in places)) for p in places]


def page(*, older=False, scripted=NUMBERS, pictured=NUMBERS, answers=ANSWERS, day="Friday, March 8, 2024", filler=0):
    script = f"board.initSets({' , '.join(map(str, answers))});\nboard.initSetCards({','.join(map(str, scripted))} );"
    if older:
        images = [f'<IMG src="../small/{n:02}.gif"{" name=card1" * (k == 1)}>' for k, n in enumerate(pictured, 1)]
    else:
        images = [f'<img class="A{k}" src="/new/{n}.png" name="card{k}">' for k, n in enumerate(pictured, 1)]
    links = [f'<td><a href="javascript:board.cardClicked({k})">{image}</a></td>' for k, image in enumerate(images, 1)]
    news = '<div class="news"><a href="/news"><img src="/logo-2.png"></a> Posted Monday, May 1, 2023 ®</div>\n'
    return (
        "<!DOCTYPE html>\n<html><head><title>Puzzle</title>\n"
        + f'<script>{script}\ndocument.images[0].alt = "1 Red Ovals Solid";</script>\n' * bool(scripted)
        + f'</head><body><img src="/banner/7.png"><h1>{day}</h1>\n<table><tr>{"".join(links)}</tr></table>\n'
        + '<div id="setsFound"><a href="#"><img src="/new/80.png"></a><img src="/new/empty_card.gif"></div>\n'
        + news * (1 + filler)
        + "</body></html>\n"
    )


class Request(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        with suppress(OSError):  # the client may hang up first
            self.server.answer(self)

    def reply(self, body=b"", status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body.encode() if isinstance(body, str) else body)

    def drip(self, start=b"HTTP/1.0 200 OK\r\n\r\n", piece=b"x", pause=0.02):
        self.wfile.write(start)
        while not self.server.closing.wait(pause):
            self.wfile.write(piece)

    def log_message(self, *_):
        pass


@contextmanager
def serving(answer, tls=None):
    """A server, with its `address` and the `requests` so far, that calls `answer` with each request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Request) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.answer, server.requests, server.closing = answer, [], threading.Event()
        server.address = f"http{'s' * bool(tls)}://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
