"""Runs lines and scripts."""

from collections.abc import Generator
from pathlib import Path
from typing import Any

from setgui.console.context import Context
from setgui.console.replies import Job, Reply, Result, Script
from setgui.console.table import first_words, parse
from setgui.console.words import is_blank, split
from setgui.errors import CancelledError, UserError
from setgui.files.reading import MB, read_start, read_text
from setgui.wording import counted

MAX_SCRIPT_BYTES = 5 * MB
MAX_SCRIPT_DEPTH = 50

Event = Result | Job[Any]


class Interpreter:
    """Running is a generator, so that the front end sets the pace: it shows each `Result` and runs each `Job`.

    A script's lines give their results before that of its `load`.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
        self._scripts: list[Path] = []
        self._stopping = False

    def run(self, line: str) -> Generator[Event, None, None]:
        self._stopping = False
        if not is_blank(line):
            yield from self._line(line.strip(), "")

    def run_script(self, path: Path) -> Generator[Event, None, None]:
        """Run a script as the program's whole input: only a file that cannot be run gets a result of its own."""
        try:
            yield from self._script(path)
        except UserError as error:
            yield Result(f"load {path}", Reply(error=str(error)))

    def stop(self) -> None:
        """End the running scripts before their next line."""
        self._stopping = True

    def _line(self, line: str, place: str) -> Generator[Event, None, bool]:
        session = self.context.session
        try:
            command, arguments = parse(split(line))
            session.refresh()
            for argument in arguments:
                if isinstance(argument, Path):
                    self.context.check_not_workspace(argument)
            outcome = command.handler(self.context, *arguments)
            if isinstance(outcome, Job):
                yield outcome
                reply = outcome.finish()
            elif isinstance(outcome, Script):
                reply = yield from self._script(outcome.path)
            else:
                reply = outcome
        except UserError as error:
            reply = Reply(error=str(error))
        except Exception as error:
            from setgui.files.log import log_bug

            reply = Reply(error=log_bug(error))
        if place:
            error_text = reply.error and place + reply.error
            reply = reply._replace(error=error_text, warnings=[place + warning for warning in reply.warnings])
        yield Result(line, reply, in_script=bool(place))
        return reply.error is None

    def _script(self, path: Path) -> Generator[Event, None, Reply]:
        lines = self._read_script(path)
        failures = ran = 0
        self._scripts.append(path.resolve())
        try:
            with self.context.session.one_step(f"run {path.name}"):
                for number, line in lines:
                    if self._stopping:
                        raise CancelledError
                    if self.context.exiting:
                        break
                    failures += not (yield from self._line(line, f"{path}:{number}: "))
                    ran += 1
        finally:
            self._scripts.pop()
        if failures:
            return Reply(error=f"{failures:,} of {counted(ran, 'command')} in {path} failed; the others took effect.")
        return Reply([f"Ran {counted(ran, 'command')} from {path}."])

    def _read_script(self, path: Path) -> list[tuple[int, str]]:
        _check_not_picture(path)
        text = read_text(path, MAX_SCRIPT_BYTES, "a script")
        if path.resolve() in self._scripts:
            cycle = " → ".join(script.name for script in [*self._scripts[self._scripts.index(path.resolve()) :], path])
            raise UserError(f"{path} is already running, and would load itself for ever ({cycle}). Remove that load.")
        if len(self._scripts) >= MAX_SCRIPT_DEPTH:
            raise UserError(f"Cannot run {path}: scripts nest up to {MAX_SCRIPT_DEPTH} deep.")
        lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if not is_blank(line)]
        if lines and _is_board(text, [line for _, line in lines]):
            raise UserError(f"{path} holds cards, not commands. {_load_as(path)}")
        return lines


def is_command(line: str) -> bool:
    try:
        parse(split(line))
    except UserError:
        return False
    return True


def _is_board(text: str, lines: list[str]) -> bool:
    """A title can start with a command's word, as in "Daily Set puzzle", so only a whole command makes a script."""
    known = set(first_words())
    if any(line.split()[0].lower() in known and is_command(line) for line in lines):
        return False
    from setgui.boards.sources import is_card_list

    return not all(line.split()[0].lower() in known for line in lines) and is_card_list(text)


def _check_not_picture(path: Path) -> None:
    from setgui.files.pictures import is_picture

    if is_picture(read_start(path, 64, "a script")):
        raise UserError(f"{path} is a picture, not a script. {_load_as(path)}")


def _load_as(path: Path) -> str:
    name = f'"{path}"' if " " in str(path) else path
    return f"To make a puzzle of it, type: load {name} as <puzzle>"
