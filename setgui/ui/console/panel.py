"""The transcript and the prompt, on the window's own session."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from setgui.console.replies import THE_GAME, Result
from setgui.ui.console.prompt import Prompt
from setgui.ui.console.runner import Runner
from setgui.ui.kit.jobs import BusyBar
from setgui.ui.kit.widgets import ElidedLabel, column, label
from setgui.ui.window_state import WindowState
from setgui.workspace.core import Core

if TYPE_CHECKING:
    from setgui.ui.console.transcript import Transcript


class ConsolePanel(QWidget):
    exit_wanted = Signal()
    game_shown = Signal()  # by a command, whose user will want to type on, though a game hides the docks

    def __init__(self, state: WindowState, core: Core) -> None:
        super().__init__()
        self._state = state
        core.name_in_view = lambda: state.puzzle.name if state.puzzle and not state.behind_game else None
        self.runner = Runner(state, core, self)
        self._greeting = label("Everything here can be typed too. Try help, or deal 12 as first", "muted")
        self._greeting.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._greeting.setContentsMargins(4, 4, 0, 0)
        self.prompt = Prompt(state.editor)
        self.offers = ElidedLabel(role="muted")
        self.offers.hide()
        self.busy_bar = BusyBar()
        layout = self._layout = column(self._greeting, self.busy_bar, self.offers, self.prompt, spacing=4)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 0, 10, 8)
        self.setLayout(layout)
        self.setFocusProxy(self.prompt)
        self.prompt.entered.connect(self.runner.submit)
        self.prompt.offered.connect(self._show_offers)
        self.prompt.escaped.connect(self.runner.cancel)
        self.prompt.undo_wanted.connect(state.undo)
        self.prompt.redo_wanted.connect(state.redo)
        self.busy_bar.cancel_button.clicked.connect(self.runner.cancel)
        self.runner.jobs.progressed.connect(self.busy_bar.advance)
        self.runner.began.connect(self._begin)
        self.runner.answered.connect(self._show)
        self.runner.idle.connect(self._end)

    @cached_property
    def transcript(self) -> Transcript:
        """Made for the first command, since Qt's rich text would slow the window's start."""
        from setgui.ui.console.transcript import Transcript

        transcript = Transcript()
        self._layout.replaceWidget(self._greeting, transcript)
        self._greeting.hide()
        transcript.show()  # now, so that it has its size when the first reply is scrolled to
        self._layout.activate()
        self.setTabOrder(self.prompt, transcript)
        return transcript

    def sizeHint(self) -> QSize:
        return QSize(400, max(90, min(150, self.screen().availableSize().height() // 6)))

    def _show_offers(self, offers: Sequence[str]) -> None:
        folder = offers[0][: offers[0].rstrip("/").rfind("/") + 1] if offers else ""  # it is in the prompt already
        self.offers.setText("    ".join(offer.removeprefix(folder) for offer in offers[:40]))
        self.offers.setVisible(bool(offers))

    def _begin(self, line: str) -> None:
        self.transcript.add_command(line)
        self.busy_bar.begin(f"Running {line}")

    def _show(self, results: Sequence[Result]) -> None:
        self.transcript.add_results(results)
        # Of a script's many puzzles only the last could be seen.
        last = next((result.reply for result in reversed(results) if result.reply.shows is not None), None)
        if last and last.shows is not None:
            self._state.turn_to(last.shows)
            if last.reveals:
                self._state.reveal(last.reveals)
            if last.shows == THE_GAME:
                self.game_shown.emit()
        for result in results:
            if result.reply.shows_deck:
                self._state.turn_to_deck(result.reply.shows_deck)
                if result.reply.opens_analyser:
                    self._state.deck_presented.emit()

    def _end(self) -> None:
        self.busy_bar.end()
        if self.runner.core.exiting:
            self.runner.core.exiting = False  # the window may yet stay open, for unsaved work
            self.exit_wanted.emit()
