import json

import pytest

from setgui.console.interpreter import Interpreter
from setgui.jobs import Job
from setgui.progress import Progress
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor


class Console:
    """Runs lines, and gives the last reply as its JSON does."""

    def __init__(self):
        self.core = Core(Editor(), new_seed=lambda: 7)
        self._interpreter = Interpreter(self.core)
        self.results = []

    def __call__(self, *lines):
        self.results = []
        for line in lines:
            for event in self._interpreter.run(line):
                if isinstance(event, Job):
                    event.run(Progress())
                else:
                    self.results.append(event)
        return json.loads(self.results[-1].as_json())

    @property
    def text(self):
        return "\n".join(getattr(line, "text", line) for line in self.results[-1].reply.lines)


@pytest.fixture
def console(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Console()


@pytest.fixture
def reply_to(console):
    """Runs a line, and gives its typed reply."""

    def reply_to(line):
        console(line)
        return console.results[-1].reply

    return reply_to
