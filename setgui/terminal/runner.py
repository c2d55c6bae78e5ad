"""Drives the interpreter, and prints its results as text or JSON."""

import re
import sys
from collections.abc import Generator

from setgui.console.interpreter import Event
from setgui.console.replies import Line, Result
from setgui.progress import Progress


class Runner:
    def __init__(self, as_json: bool, survives_interrupt: bool) -> None:
        self.failed = False
        self._as_json = as_json
        self._survives_interrupt = survives_interrupt

    def drive(self, events: Generator[Event, None, None]) -> None:
        try:
            for event in events:
                if isinstance(event, Result):
                    self._print(event)
                else:
                    event.run(Progress())
        except KeyboardInterrupt:
            if not self._survives_interrupt:
                raise
            print("\nCancelled.", file=sys.stderr)
        finally:
            events.close()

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
