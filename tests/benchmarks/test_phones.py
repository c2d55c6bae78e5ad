"""Forty phones on loopback, against a bare aiohttp broadcast, while the window shows their game."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from itertools import pairwise
from statistics import quantiles
from threading import Thread

import pytest
from aiohttp import web
from PySide6.QtCore import QEventLoop, QProcess, Qt, QTimer

from setgui.phones.switch import Phones
from setgui.play.modes import CLASSIC
from setgui.play.players import players_named
from setgui.play.set.position import dealt_position
from tests.benchmarks import phone_crowd
from tests.benchmarks.timing import FRAME, WINDOW, ratio

PLAYERS = players_named([f"P{number}" for number in range(8)])


def run_crowd(kind, url, claims, pause):
    """The seconds that the claims took, and the frames a second that the window managed meanwhile."""
    loop, crowd, frames = QEventLoop(), QProcess(), []
    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: frames.append(time.perf_counter()))
    timer.start()
    crowd.finished.connect(loop.quit)
    crowd.start(sys.executable, [phone_crowd.__file__, kind, url, str(claims), str(pause)])
    loop.exec()
    assert crowd.exitCode() == 0, crowd.readAllStandardError().data().decode()
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    return json.loads(crowd.readAllStandardOutput().data()), len(gaps) / sum(gaps)


@pytest.fixture
def bare_url():
    """A server with no game, which answers every third pick by sending one fixed table to all."""
    cards = [{"face": [card.code], "words": card.words * 4} for card in dealt_position(CLASSIC, 1).table]
    view, streams, picks = {"table": 0, "over": False, "groups": [{"rows": [cards]}]}, [], []

    def event():
        return b"data: %s\n\n" % json.dumps({"screen": {"view": view, "standings": len(picks) // 3}}).encode()

    async def answer(request):
        if request.method == "GET":
            streams.append(stream := web.StreamResponse())
            await stream.prepare(request)
            await stream.write(event())
            await asyncio.Future()
        if "choice" in await request.json():
            picks.append(None)
            if len(picks) % 3 == 0:
                sent = event()
                for stream in streams:
                    await stream.write(sent)
        return web.json_response({"seat": ""})

    async def serve():
        async with await loop.create_server(web.Server(answer, handler_cancellation=True), sock=listener):
            await done.wait()

    listener, loop, done = socket.create_server(("127.0.0.1", 0)), asyncio.new_event_loop(), asyncio.Event()
    thread = Thread(target=loop.run_until_complete, args=[serve()])
    thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
    loop.call_soon_threadsafe(done.set)
    thread.join()


@pytest.mark.parametrize("kind", ["game", "race"])
@pytest.mark.parametrize(("claims", "pause"), [(20, 0.5), (200, 0.05)], ids=["usual", "ten times"])
def test_claims_reach_every_phone_and_the_window_keeps_its_frames(game_window, bare_url, kind, claims, pause):
    """In a game eight phones play and the rest follow the scores. In a race a claim concerns only its own phone."""
    bare_times, bare_frames = run_crowd("game", bare_url, claims, pause)
    core = game_window.state.core
    service = core.part(Phones).turn_on("127.0.0.1")

    def deal():
        if not core.games.in_progress:
            core.games.start(dealt_position(CLASSIC, 1), 1, PLAYERS)

    if kind == "race":
        service.room.start_race(dealt_position(CLASSIC, 1), 1)
        game_window.guards.clear()
    else:
        deal()
        core.games.listeners.append(lambda _: core.games.in_progress or QTimer.singleShot(100, deal))
    times, frames = run_crowd(kind, service.url, claims, pause)
    slow, bare_slow = (quantiles(each, n=20, method="inclusive")[-1] for each in (times, bare_times))
    print(f"\nframes a second: {frames:.1f} against {bare_frames:.1f}; bare broadcast {bare_slow * 1000:.2f} ms")
    assert ratio("95% of claims, against three bare broadcasts and a frame", slow, 3 * bare_slow + FRAME) <= 1
    assert frames >= 0.9 * bare_frames


@pytest.mark.parametrize("program", [WINDOW, "from setgui.terminal.main import main; main(['-c', 'deal 12'])"])
def test_with_phones_off_the_start_spends_next_to_nothing_on_them(program):
    for _ in range(2):  # the first run compiles
        report = subprocess.run([sys.executable, "-X", "importtime", "-c", program], capture_output=True, text=True)
    rows = [line.removeprefix("import time:").split("|") for line in report.stderr.splitlines()[1:] if "|" in line]
    seconds = {name.strip(): int(own) / 1e6 for own, _, name in rows}
    assert not seconds.keys() & {"aiohttp", "segno", "ifaddr", "setgui.phones.server"}
    own = sum(taken for name, taken in seconds.items() if "phones" in name or "serving" in name)
    assert ratio("importing for phones, against all imports", own, sum(seconds.values())) < 0.02
