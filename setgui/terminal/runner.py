"""Drives the interpreter, and prints its results as text or JSON."""

import re
import sys
from collections.abc import Generator
from functools import partial
from typing import Any

from setgui.console.interpreter import Event
from setgui.console.replies import Line, Result
from setgui.jobs import Job
from setgui.progress import Progress
from setgui.terminal.serving import Serving


class Runner:
    def __init__(self, serving: Serving, as_json: bool, survives_interrupt: bool) -> None:
        self.failed = False
        self._serving = serving
        self._as_json = as_json
        self._survives_interrupt = survives_interrupt

    def drive(self, events: Generator[Event, None, None]) -> None:
        try:
            for event in events:
                if isinstance(event, Result):
                    self._print(event)
                    if event.ends_batch:
                        self._serving.catch_up()
                else:
                    self._run(event)
        except KeyboardInterrupt:
            if not self._survives_interrupt:
                raise
            print("\nCancelled.", file=sys.stderr)
        finally:
            events.close()

    def _run(self, job: Job[Any]) -> None:
        progress = Progress()
        try:
            self._serving.during(partial(job.run, progress))
        except KeyboardInterrupt:
            progress.cancel()
            raise

    def _print(self, result: Result) -> None:
        self.failed |= not result.ok
        if self._as_json:
            print(result.as_json(), flush=True)
            return
        reply = result.reply
        if reply.lines:
            print(
                *(_inert(line.text if isinstance(line, Line) else line) for line in reply.lines), sep="\n", flush=True
            )
        for warning in reply.warnings:
            print(f"warning: {_inert(warning)}", file=sys.stderr)
        if reply.error:
            print(f"error: {_inert(reply.error)}", file=sys.stderr)


def _inert(text: str) -> str:
    """The text with control characters replaced, so that a file cannot send escape sequences to the terminal."""
    return text if text.isprintable() else re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "�", text)
