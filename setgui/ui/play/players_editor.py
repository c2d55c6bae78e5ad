"""Choosing who plays and with which seed, for the dialog that starts a game of either kind."""

import msgspec
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton, QSizePolicy, QWidget

from setgui.errors import UserError
from setgui.play.players import LEVELS, LONGEST_NAME, MOST_PLAYERS, YOU, Player, players_named
from setgui.ui.kit.settings import settings, text_setting
from setgui.ui.kit.widgets import STRETCH, button, column, fit_to_screen, label, row
from setgui.ui.seed_field import SeedField

_KEY = "play/players"


class PlayerRow(QWidget):
    """One player: a person with a name, or a computer at some level."""

    changed = Signal()

    def __init__(self, number: int) -> None:
        super().__init__()
        self.kind = QComboBox()
        self.kind.setAccessibleName(f"Player {number}")
        self.kind.addItem("Person", "")
        for level in LEVELS:
            self.kind.addItem(Player(level, level).title, level)
        self.kind.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(f"Name of player {number}")
        self.remove_button = QPushButton("×", autoDefault=False)
        self.remove_button.setProperty("role", "quiet")
        self.remove_button.setAccessibleName(f"Remove player {number}")
        self.remove_button.setToolTip("Remove this player")
        layout = row(self.kind, self.name, self.remove_button, spacing=6)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.kind.activated.connect(self.changed)
        self.name.textEdited.connect(self.changed)

    @property
    def choice(self) -> tuple[str, str]:
        """A level, which is empty for a person, and the name typed."""
        return self.kind.currentData(), self.name.text()

    def show_choice(self, level: str, name: str, usual_name: str) -> None:
        self.kind.setCurrentIndex(max(0, self.kind.findData(level)))
        if name != self.name.text():
            self.name.setText(name)
        self.name.setPlaceholderText(usual_name)
        self.name.setVisible(not level)


class PlayersEditor(QWidget):
    """The first player is always a person. Every change is remembered at once."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.seats = [PlayerRow(number + 1) for number in range(MOST_PLAYERS)]
        self._choices = _remembered()
        self.add_computer = button("Add a &computer", lambda: self._add("medium"), "quiet")
        self.add_person = button("Add a &person", lambda: self._add(""), "quiet")
        self.setLayout(column(*self.seats, row(self.add_computer, self.add_person, STRETCH, spacing=0), spacing=6))
        for number, seat in enumerate(self.seats):
            seat.changed.connect(self._read_seats)
            seat.remove_button.clicked.connect(lambda _=False, number=number: self._remove(number))
        self.seats[0].kind.hide()
        self.seats[0].remove_button.hide()
        self._show()

    def players(self) -> tuple[Player, ...]:
        """Raises `UserError` for names that cannot be used."""
        names = []
        for number, (level, typed) in enumerate(self._choices):
            name = " ".join(typed.split()) or self._usual_name(number)
            if not level and name.lower() in LEVELS:
                raise UserError(f"{name} is the name of a computer player. Give player {number + 1} another.")
            names.append(level or name)
        return players_named(names)

    @property
    def count(self) -> int:
        return len(self._choices)

    @property
    def people(self) -> int:
        return sum(not level for level, _ in self._choices)

    def _usual_name(self, number: int) -> str:
        return YOU.name if self.people == 1 else f"Player {number + 1}"

    def _add(self, level: str) -> None:
        self._choose([*self._choices, (level, "")])
        seat = self.seats[len(self._choices) - 1]
        (seat.kind if level else seat.name).setFocus()

    def _remove(self, number: int) -> None:
        self._choose(self._choices[:number] + self._choices[number + 1 :])

    def _read_seats(self) -> None:
        self._choose([seat.choice for seat in self.seats[: len(self._choices)]])

    def _choose(self, choices: list[tuple[str, str]]) -> None:
        self._choices = choices
        settings().setValue(_KEY, msgspec.json.encode(choices).decode())
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        for number, seat in enumerate(self.seats):
            seat.setVisible(number < len(self._choices))
        for number, (level, name) in enumerate(self._choices):
            self.seats[number].show_choice(level, name, Player(self._usual_name(number)).title)
        for each in (self.add_computer, self.add_person):
            each.setVisible(len(self._choices) < MOST_PLAYERS)


class PlayersAndSeed(QWidget):
    """The side of the dialog. `sharing` says how several people play at one screen, and shows only when they do."""

    def __init__(self, sharing: str) -> None:
        super().__init__()
        self.players, self.seed = PlayersEditor(), SeedField()
        self._sharing = label(sharing, "muted", wrap=True)
        self.setFixedWidth(20 * self.fontMetrics().height())
        players = column(label("Players", "heading"), self.players, self._sharing)
        self.setLayout(column(players, self.seed.with_labels(), STRETCH, spacing=18))
        self.players.changed.connect(self._follow)
        self._sharing.setVisible(self.players.people > 1)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        """The dialog grows with the players. Qt would not make it, since wrapped text has no least height."""
        self._sharing.setVisible(self.players.people > 1)
        QTimer.singleShot(0, self, self._make_room)

    def _make_room(self) -> None:
        dialog, lacking = self.window(), self.heightForWidth(self.width()) - self.height()
        if lacking > 0:
            fit_to_screen(dialog, dialog.width(), dialog.height() + lacking)


def _remembered() -> list[tuple[str, str]]:
    try:
        stored = msgspec.json.decode(text_setting(_KEY), type=list[tuple[str, str]])
    except msgspec.DecodeError:
        stored = []
    choices = [(level, name) for level, name in stored if level in ("", *LEVELS)]
    return choices[:MOST_PLAYERS] if choices and not choices[0][0] else [("", "")]
