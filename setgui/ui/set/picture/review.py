"""The step between reading a picture and using its board: compare, correct, and solve on the picture."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from setgui.set.boards.board import Board
from setgui.set.boards.picture import corrections
from setgui.set.boards.picture.reading import Point, Reading
from setgui.set.card import DECK, Card
from setgui.set.sets import find_sets
from setgui.ui.kit.widgets import STRETCH, Banner, ElidedLabel, Panel, Tone, button, column, fit_to_screen, row
from setgui.ui.set.board.solution import SetList
from setgui.ui.set.picture.feature_editor import FeatureEditor
from setgui.ui.set.picture.found_list import FoundList
from setgui.ui.set.picture.marked_picture import MarkedPicture
from setgui.ui.set.picture.marks import concern
from setgui.wording import counted, listed


class ReviewDialog(QDialog):
    def __init__(self, board: Board, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        assert board.reading, "only a board that was read from a picture can be reviewed"
        self._board = board
        self._history = [(board.reading, 0)]  # each reading, and the place of the card whose change made it
        self.setWindowTitle("Check the cards")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setProperty("role", "table")
        self._build()
        self._connect()
        self._show(self._next_concern(0))
        fit_to_screen(self, 1280, 820)

    @property
    def reading(self) -> Reading:
        return self._history[-1][0]

    def board(self) -> Board:
        """The board as corrected. Its warnings have been seen, so it no longer carries them."""
        reading = Reading(self.reading.preview, tuple(replace(found, doubt="") for found in self.reading.found))
        return self._board._replace(cards=reading.cards, warnings=(), reading=reading)

    def reject(self) -> None:
        if self.picture.spot:
            self.picture.stop_placing()
        else:
            super().reject()

    def _build(self) -> None:
        self.banner = Banner()
        self.picture = MarkedPicture()
        self.cards = FoundList(self.reading)
        self.editor = FeatureEditor()
        self.sets = SetList("Sets")
        self._title, self._doubt = ElidedLabel(role="heading"), ElidedLabel(role="warning")
        self.right_button = button("I&t is right", self._confirm)
        self.remove_button = button("&Remove", self._remove)
        self.add_button = button("&Add a card", self._toggle_placing)
        self.undo_button = button("Un&do", self._undo)
        self.solve_button = button("&Solve", self._toggle_solution)
        self.use_button = button("", self.accept, "primary")
        self.add_button.setCheckable(True)
        self.solve_button.setCheckable(True)
        self.use_button.setDefault(True)
        cancel = button("Cancel", lambda: self.done(QDialog.DialogCode.Rejected))

        self._chosen_panel = Panel()
        verdicts = row(STRETCH, self.right_button, self.remove_button, spacing=6)
        self._chosen_panel.setLayout(column(self._title, self._doubt, self.editor, verdicts, spacing=4, margin=8))
        checking = QWidget()
        checking.setLayout(column(self.cards, self._chosen_panel))
        self._side = QStackedWidget()
        self._side.addWidget(checking)
        self._side.addWidget(self.sets)
        middle = row(self.picture, self._side)
        middle.setStretch(0, 2)
        middle.setStretch(1, 1)
        actions = row(self.add_button, self.undo_button, self.solve_button, STRETCH, cancel, self.use_button)
        layout = column(self.banner, middle, actions, margin=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.cards.setFocus()

    def _connect(self) -> None:
        self.cards.currentRowChanged.connect(self._follow)
        self.editor.changed.connect(self._set_card)
        self.picture.picked.connect(self._pick)
        self.picture.placed.connect(self._add)
        self.picture.placing_changed.connect(self._placing_changed)
        self.sets.lit.connect(self.picture.light)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.undo_button.click)
        QShortcut(QKeySequence.StandardKey.Delete, self.cards, self._remove, context=Qt.ShortcutContext.WidgetShortcut)

    # Corrections

    def _change(self, reading: Reading, place: int) -> None:
        if reading != self.reading:
            self._history.append((reading, place))
        self._show(place)

    def _set_card(self, card: Card) -> None:
        place = self.cards.currentRow()
        self._change(corrections.set_card(self.reading, place, card), place)

    def _confirm(self) -> None:
        self.cards.setFocus()
        self._set_card(self.reading.cards[self.cards.currentRow()])
        self.cards.setCurrentRow(self._next_concern(self.cards.currentRow()))

    def _remove(self) -> None:
        if (place := self.cards.currentRow()) >= 0:
            self._change(corrections.remove_card(self.reading, place), place)

    def _add(self, point: Point) -> None:
        self._change(*corrections.add_card(self.reading, point))

    def _undo(self) -> None:
        _, place = self._history.pop()
        self._show(place)

    # What is shown

    def _pick(self, place: int) -> None:
        self._show(place)
        self.cards.setFocus()

    def _toggle_placing(self) -> None:
        if self.picture.spot:
            self.picture.stop_placing()
        else:
            self._show(self.cards.currentRow())
            self.picture.start_placing()

    def _placing_changed(self) -> None:
        if not self.picture.spot:
            self.cards.setFocus()
        self._follow()

    def _toggle_solution(self) -> None:
        if not self.solve_button.isChecked():
            self._pick(self.cards.currentRow())
            return
        self.picture.stop_placing()
        self.sets.show_sets(find_sets(self.reading.cards))
        self._side.setCurrentWidget(self.sets)
        self.sets.setFocus()
        self.sets.setCurrentIndex(self.sets.sets.index(0))
        self._follow()

    def _show(self, place: int) -> None:
        """Back to checking, with the card at `place` chosen."""
        self.picture.stop_placing()
        self.solve_button.setChecked(False)
        self._side.setCurrentIndex(0)
        self.picture.set_reading(self.reading)
        self.picture.light(())
        self.cards.show_reading(self.reading, max(0, place))
        self._follow()

    def _follow(self) -> None:
        reading, place = self.reading, self.cards.currentRow()
        chosen = reading.found[place] if place in range(len(reading.found)) else None
        self.picture.choose(place)
        self._chosen_panel.setEnabled(bool(chosen))
        self._title.setText(f"{place + 1}: {chosen.card.words}" if chosen else "No cards")
        self._doubt.setText(concern(reading, place) if chosen else "")
        if chosen:
            self.editor.show_card(chosen.card)
        self.right_button.setEnabled(bool(chosen and chosen.doubt))
        self.add_button.setEnabled(len(reading.found) < len(DECK))
        self.add_button.setChecked(bool(self.picture.spot))
        self.undo_button.setEnabled(len(self._history) > 1)
        self.use_button.setText(f"&Use {counted(len(reading.found), 'card')}")
        for each in (self.use_button, self.solve_button):
            each.setEnabled(bool(reading.found) and not reading.repeated)
        self.banner.say(*self._advice())

    def _concerns(self) -> list[int]:
        return [place for place in range(len(self.reading.found)) if concern(self.reading, place)]

    def _next_concern(self, start: int) -> int:
        return min(self._concerns(), key=lambda place: (place < start, place), default=start)

    def _advice(self) -> tuple[str, Tone]:
        reading = self.reading
        cards = counted(len(reading.found), "card")
        if self.picture.spot:
            return (
                "Click the card that was missed, or move the frame onto it with the arrow keys and press Enter.",
                "plain",
            )
        if self.solve_button.isChecked():
            if not (count := len(self.sets.sets.items)):
                return "No three of these cards make a set. Press Solve again to go back to the cards.", "plain"
            return (
                f"{counted(count, 'set')}. Point at one to light it. Press Solve again to go back to the cards.",
                "good",
            )
        if reading.repeated:
            twins = [place + 1 for place, card in enumerate(reading.cards) if card == reading.repeated[0]]
            return (
                f"Cards {listed(twins)} are the same, and no two cards of a board are. Change or remove one.",
                "error",
            )
        if not reading.found:
            return "No cards are left. Add one, or undo.", "warning"
        if concerns := [place + 1 for place in self._concerns()]:
            which = f"{'card' if len(concerns) == 1 else 'cards'} {listed(concerns, most=8)}"
            return f"Unsure of {which}: compare with the picture. {reading.doubt}".strip(), "warning"
        if reading.doubt:
            return reading.doubt, "warning"
        return f"Read {cards}. If one is wrong, click it and correct it.", "good"
