"""The pages on which a phone sends photos. Each has a secret of its own, which no player's address gives away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from setgui.jobs import JobQueue
from setgui.language import tr
from setgui.phones.server import Page, Server

if TYPE_CHECKING:
    from setgui.phones.switch import Phones


class Camera:
    def __init__(self, phones: Phones, server: Server) -> None:
        self.puzzle: str | None = None  # where photos last went, as is the next
        self.deck: str | None = None
        self._jobs = JobQueue(phones.job_runner())
        self.table_url = server.open(Page("camera.html", lambda: {"title": tr("A Set table")}, {}))
        self.box_url = server.open(Page("camera.html", lambda: {"title": tr("A Dobble box")}, {}))

    def close(self) -> None:
        self._jobs.close()
