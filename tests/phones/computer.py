"""The computer that phones join, and a phone without a browser."""

import json
from concurrent.futures import Future
from contextlib import ExitStack
from queue import SimpleQueue
from threading import Thread
from uuid import uuid4

import httpx

from setgui.console.interpreter import Interpreter
from setgui.jobs import Job, JobRunner
from setgui.phones.switch import Phones
from setgui.progress import Progress
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store


class Computer:
    """A console on a thread of its own, which owns the workspace. Its clock stands still until `wait` moves it."""

    def __init__(self, workspace=None):
        self.now = 1e9
        self._calls = SimpleQueue()
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()
        self.core = self.do(lambda: Core(Editor(workspace and Store(workspace)), lambda: 7, clock=lambda: self.now))
        self.phones, runner = self.core.part(Phones), JobRunner(self._calls.put)
        self.phones.job_runner = lambda: runner
        self._interpreter = Interpreter(self.core)
        self.bugs = []

    def __call__(self, line):
        """Runs a command, and gives its JSON."""
        return self.do(lambda: self._run(line))

    def do(self, function):
        """Calls a function on the workspace's thread."""
        answer = Future()

        def call():
            try:
                answer.set_result(function())
            except Exception as error:
                answer.set_exception(error)

        self._calls.put(call)
        return answer.result(30)

    @property
    def url(self):
        return self.phones.service.url

    def wait(self, seconds):
        self.now += seconds

    def right_choices(self, name):
        """The ids to pick for a right claim by this player, in the race if there is one."""

        def choices():
            host = self.phones.race.host_of(name) if self.phones.race and self.phones.race.running else self.core.games
            return right_choices(host.game, name)

        return self.do(choices)

    def close(self):
        if self._thread.is_alive():
            self.do(self.phones.turn_off)
            self.do(lambda: self.core.editor.store and self.core.editor.store.close())
            self._calls.put(None)
            self._thread.join()

    def _run(self, line):
        for event in self._interpreter.run(line):
            if isinstance(event, Job):
                event.run(Progress())
            else:
                result = event
        return json.loads(result.as_json())

    def _serve(self):
        while call := self._calls.get():
            try:
                call()
            except Exception as error:
                self.bugs.append(error)


def right_choices(game, name):
    player = [each.name for each in game.players].index(name)
    claim, choices = next(iter(game.position.efforts(player))), game.position.choices(player)
    parts = claim.split() if game.position.mode.game == "set" else [claim]
    ids = {part: choice for choice, part in choices.items()}
    return [ids[part] for part in parts]


class BarePhone:
    """It makes the requests that the page does."""

    def __init__(self, url):
        self.url = url
        self._open = ExitStack()
        origin = {"Origin": url.rsplit("/", 2)[0]}
        self.http = self._open.enter_context(httpx.Client(base_url=url, headers=origin, verify=False, timeout=10))
        self.seat = ""

    def join(self, name):
        response = self.http.post("join", json={"name": name, "seat": self.seat})
        if response.is_success:
            self.seat = response.json()["seat"]
        return response

    def listen(self):
        self._lines = self._open.enter_context(self.http.stream("GET", f"events/{self.seat}")).iter_lines()

    def next_event(self, wanted=lambda event: True):
        """The next screen that is wanted, or the words with which the stream ends."""
        for line in self._lines:
            if line.startswith("data: "):
                event = json.loads(line.removeprefix("data: "))
                if isinstance(event, str):
                    return event
                if wanted(screen := event.get("screen", event)):
                    return screen
        return None

    def pick(self, choice, table):
        return self.http.post(f"pick/{self.seat}", json={"choice": choice, "table": table}).json()

    def send(self, photo, upload=None):
        return self.http.post(f"photo/{upload or uuid4()}", content=photo, timeout=60)

    def press(self, action):
        """On a camera page. Gives its next screen."""
        return self.http.post("press", json={"action": action}, timeout=60).raise_for_status().json()

    def screen(self):
        return self.pick("", -1)["screen"]

    def claim(self, choices, table=None):
        """Gives what came of the last pick."""
        table = self.screen()["view"]["table"] if table is None else table
        return [self.pick(choice, table)["result"] for choice in choices][-1]

    def close(self):
        self._open.close()
