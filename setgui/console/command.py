"""The one declaration that gives a command its parsing, completion, help and reference entry."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from setgui.console.options import Option
from setgui.console.replies import Reply, Script
from setgui.jobs import Job

Handler = Callable[..., Reply | Job[Any] | Script]


@dataclass(frozen=True)
class Command:
    usage: str
    summary: str
    details: str
    example: str
    json: str
    options: tuple[Option, ...]
    handler: Handler

    @property
    def first_word(self) -> str:
        return self.usage.partition(" ")[0]


def command(
    usage: str, summary: str, details: str = "", example: str = "", json: str = "", options: Sequence[Option] = ()
) -> Callable[[Handler], Command]:
    """Declare a command. Its handler takes the `Core`, then a value for each slot of `usage`, in order.

    `json` names the keys of its reply. Slow work is handed back as a `Job`, whose `done` gives the reply.
    `options` are those that the usage's `[with <option>...]` takes.
    """
    return lambda handler: Command(usage, summary, details, example, json, tuple(options), handler)
