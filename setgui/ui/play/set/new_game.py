"""Choosing a game of Set."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QDialog, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from setgui.errors import UserError
from setgui.play.game import AnyGame
from setgui.play.modes import CLASSIC, FIND_ALL, SET_MODES
from setgui.play.players import Player
from setgui.play.results import giving_up_warning
from setgui.play.set.mode import SetMode
from setgui.ui.kit.list_model import Index
from setgui.ui.kit.settings import settings, text_setting
from setgui.ui.kit.theme import scaled_font, theme
from setgui.ui.kit.tile_list import TileList
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, row
from setgui.ui.play.players_editor import PlayersAndSeed
from setgui.ui.play.set.claims import paint_cards
from setgui.wording import excerpt
from setgui.workspace.puzzles import Puzzle

_ALL_MODES = sorted(SET_MODES.values(), key=lambda mode: not mode.common)
_EXAMPLE_WIDTH = 190


class NewGameDialog(QDialog):
    """`start` is given the mode, the seed or None, and the players."""

    def __init__(
        self,
        puzzle: Puzzle | None,
        in_progress: AnyGame | None,
        start: Callable[[SetMode, int | None, tuple[Player, ...]], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._start_game = start
        self.setWindowTitle("New game")
        self._has_puzzle = bool(puzzle and puzzle.cards)
        self.modes = ModeList(_about(puzzle))
        self.more_button = button("&More modes", self._show_all, "quiet")
        self._side = PlayersAndSeed("Each person gets a key and a button, to call “Set!” before picking.")
        self.players, self.seed = self._side.players, self._side.seed
        self.problem = Banner()
        self.start_button = button("Start", self._start, "primary")
        self.start_button.setDefault(True)
        self._lay_out()
        self.modes.selectionModel().currentChanged.connect(self._follow)
        self.modes.doubleClicked.connect(self.start_button.click)
        offered = SET_MODES.get(text_setting("play/mode"), FIND_ALL)
        self.choose(offered if offered is not FIND_ALL or self._has_puzzle else CLASSIC)
        self.modes.setFocus()
        self.problem.say(giving_up_warning(in_progress))

    def _lay_out(self) -> None:
        modes = column(label("Mode", "heading"), self.modes, row(self.more_button, STRETCH), spacing=4)
        buttons = row(STRETCH, button("Cancel", self.reject), self.start_button)
        self.setLayout(column(row(modes, self._side, spacing=18), self.problem, buttons, spacing=12, margin=16))
        fit_to_screen(self, 900, 400)

    @property
    def mode(self) -> SetMode:
        return _ALL_MODES[self.modes.currentIndex().row()]

    def choose(self, mode: SetMode) -> None:
        if not mode.common:
            self._show_all()
        self.modes.setCurrentIndex(self.modes.items.index(_ALL_MODES.index(mode), 0))

    def _show_all(self) -> None:
        for place in range(len(_ALL_MODES)):
            self.modes.setRowHidden(place, False)
        self.modes.setFocus()
        self.more_button.hide()
        fit_to_screen(self, self.width(), 760)

    def _follow(self) -> None:
        self.seed.setEnabled(self.mode is not FIND_ALL)
        self.start_button.setEnabled(self.mode is not FIND_ALL or self._has_puzzle)

    def _start(self) -> None:
        try:
            players = self.players.players()
            seed = self.seed.seed()
        except UserError as error:
            self.problem.say(str(error), "error")
            return
        settings().setValue("play/mode", self.mode.name)
        self.accept()
        self._start_game(self.mode, seed, players)


class ModeList(TileList):
    """Each mode with a right claim as its example. Those that are not common are added when asked for."""

    def __init__(self, about_find_all: str) -> None:
        super().__init__("Mode")
        self.items = QStandardItemModel(self)
        for mode in _ALL_MODES:
            self.items.appendRow(item := QStandardItem(mode.title))
            item.setEditable(False)
            item.setAccessibleDescription(about_find_all if mode.of_puzzle else mode.summary)
        self.setModel(self.items)
        self.setItemDelegate(_ModeDelegate(self))
        for place, mode in enumerate(_ALL_MODES):
            self.setRowHidden(place, not mode.common)


class _ModeDelegate(QStyledItemDelegate):
    def __init__(self, view: ModeList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(300, 3 * option.fontMetrics.height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        mode, room = _ALL_MODES[index.row()], self._view.paint_tile(painter, option.rect, index)
        paint_cards(painter, QRect(room.topLeft(), QSize(_EXAMPLE_WIDTH, room.height())), mode.cards_of(mode.example))
        room.adjust(_EXAMPLE_WIDTH + 12, 0, 0, 0)
        summary = index.data(Qt.ItemDataRole.AccessibleDescriptionRole)
        painter.save()
        painter.setPen(QColor(theme().colors.muted))
        painter.drawText(room.adjusted(0, option.fontMetrics.height(), 0, 4), Qt.TextFlag.TextWordWrap, summary)
        painter.setPen(QColor(theme().colors.text))
        painter.setFont(scaled_font(option.font, 1, bold=True))
        painter.drawText(room, Qt.AlignmentFlag.AlignLeft, mode.title)
        painter.restore()


def _about(puzzle: Puzzle | None) -> str:
    if not puzzle or not puzzle.cards:
        return "Find every set of a puzzle. First bring one in, such as the Daily Set."
    unofficial = " (unofficial)" if puzzle.origin.kind == "offline" else ""
    return f"Find every set of “{excerpt(puzzle.name, 30)}”{unofficial}. The cards stay."
