"""Commits many quick commands together, since each commit waits for the disk."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TypeVar

from setgui.console.replies import Reply, Result
from setgui.errors import StoreError
from setgui.workspace.documents import Documents

Event = TypeVar("Event")

_BATCH_SECONDS = 0.05


def in_batches(documents: Documents, events: Generator[Event, None, None]) -> Generator[Event | Result, None, None]:
    """The same events, but each result only once what it reports is committed. If that fails, it becomes the error.

    No lock is held while an event is with the caller, so slow work and the window's events never wait on a batch.
    """
    script_error = None  # a script fails if any of its lines was not stored
    with closing(events):
        while True:
            held: list[Event] = []
            error = None
            try:
                with documents.batch():
                    _fill(held, events, documents)
            except StoreError as failure:
                error = str(failure)
            if not held:
                return
            for event in held:
                if not isinstance(event, Result):
                    yield event
                    continue
                cause = error or (None if event.in_script else script_error)
                script_error = (cause or script_error) if event.in_script else None
                reply = Reply(error=cause) if cause else event.reply
                yield Result(event.command, reply, event.in_script, ends_batch=event is held[-1])


def _fill(held: list[Event], events: Iterator[Event], documents: Documents) -> None:
    deadline = time.monotonic() + _BATCH_SECONDS
    for event in events:
        held.append(event)
        if not (isinstance(event, Result) and documents.is_locked and time.monotonic() < deadline):
            return
