"""Who plays: the phones that have joined, and then the people and the computer players that are added here."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QLineEdit, QScrollArea, QWidget

from setgui.errors import UserError
from setgui.language import tr
from setgui.phones.room import Guest
from setgui.phones.switch import Phones
from setgui.play.players import LEVELS, LONGEST_NAME, MOST_PLAYERS, PLAYER_COLORS, YOUNGER, Player, players_named
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, column, label, row
from setgui.ui.play.players_editor import check_persons_name


class ColorRow(QWidget):
    """A row that begins with a dot in a player's color."""

    def __init__(self, name: QWidget, where: str, remove: Callable[[], object]) -> None:
        super().__init__()
        self.name, self.where, self.color = name, label(where, "muted"), ""
        self.remove_button = button("×", remove, "quiet")
        self.remove_button.setToolTip(tr("Remove this player"))
        self.remove_button.setAccessibleName(tr("Remove this player"))
        self.younger = QCheckBox(tr("Younger"))
        self.younger.setToolTip(tr("A younger player gets a first card in Set, and sees fewer symbols in Dobble"))
        layout = row(name, self.where, STRETCH, self.younger, self.remove_button)
        layout.setContentsMargins(22, 0, 0, 0)
        self.setLayout(layout)

    def marked(self, name: str) -> str:
        """The name as `players_named` takes it."""
        return name + YOUNGER if self.younger.isChecked() else name

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.color or theme().colors.faded))
            painter.drawEllipse(1, self.height() // 2 - 6, 13, 13)


class PlayerList(QScrollArea):
    def __init__(self, phones: Phones) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._phones = phones
        self.guest_rows: dict[Guest, ColorRow] = {}
        self.added_rows: list[ColorRow] = []
        self._nobody = label(tr("No phone has joined yet."), "muted")
        self._guests, self._added = column(spacing=6), column(spacing=6)
        self.add_person = button(tr("Add a &person at this computer"), self._add_person, "quiet")
        self.add_computer = button(tr("Add a &computer player"), self._add_computer, "quiet")
        adding = column(row(self.add_person, STRETCH), row(self.add_computer, STRETCH), spacing=2)
        content = QWidget()
        content.setLayout(column(self._nobody, self._guests, self._added, adding, STRETCH, spacing=6))
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def players(self) -> tuple[Player, ...]:
        """Phones come first, so that each keeps its color. Raises `UserError` for players that cannot play together."""
        if not self.guest_rows:
            raise UserError(tr("No phone has joined yet. Scan the code, and type a name."))
        if len(self.guest_rows) + len(self.added_rows) > MOST_PLAYERS:
            raise UserError(tr("A game has up to {most} players. Remove some, or race at Set.", most=MOST_PLAYERS))
        names = [each.marked(guest.name) for guest, each in self.guest_rows.items()]
        for number, each in enumerate(self.added_rows, len(names) + 1):
            if isinstance(field := each.name, QLineEdit):
                name = " ".join(field.text().split()) or field.placeholderText()
                check_persons_name(name, number)
                names.append(each.marked(name))
            elif isinstance(field, QComboBox):
                names.append(field.currentData())
        return players_named(names)

    def follow(self) -> None:
        room = self._phones.service.room if self._phones.service else None
        guests = room.guests if room else []
        for guest in self.guest_rows.keys() - guests:
            _discard(self.guest_rows.pop(guest))
        for guest in guests:
            assert room
            if guest not in self.guest_rows:
                self.guest_rows[guest] = ColorRow(
                    ElidedLabel(guest.name, "heading"), "", partial(room.remove, guest.name)
                )
                self.guest_rows[guest].remove_button.setAccessibleName(tr("Remove {name}", name=guest.name))
                self._guests.addWidget(self.guest_rows[guest])
            self.guest_rows[guest].where.setText(tr("phone") if guest.awake else tr("asleep"))
            self.guest_rows[guest].color = room.color_of(guest) if guest.awake else ""
        for number, added in enumerate(self.added_rows, len(guests)):
            added.color = PLAYER_COLORS[number % len(PLAYER_COLORS)]
            if isinstance(added.name, QLineEdit):
                added.name.setPlaceholderText(tr("Player {number}", number=number + 1))
        self._nobody.setVisible(not guests)
        self.viewport().update()

    def _add_person(self) -> None:
        name = QLineEdit(maxLength=LONGEST_NAME)
        name.setAccessibleName(tr("The name of a person at this computer"))
        self._add(name, tr("this computer"))

    def _add_computer(self) -> None:
        levels = QComboBox()
        levels.setAccessibleName(tr("The level of a computer player"))
        for level in LEVELS:
            levels.addItem(Player(level, level).title, level)
        levels.setCurrentIndex(levels.findData("medium"))
        self._add(levels, "")

    def _add(self, field: QWidget, where: str) -> None:
        def remove() -> None:
            self.added_rows.remove(added)
            _discard(added)
            self.follow()

        self.added_rows.append(added := ColorRow(field, where, remove))
        self._added.addWidget(added)
        added.younger.setVisible(isinstance(field, QLineEdit))
        self.follow()
        field.setFocus()


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
