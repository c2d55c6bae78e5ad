"""What holds for every dialog: it fits on a small screen, and its access keys are its own."""

from collections import Counter

import pytest
from PySide6.QtCore import QMargins, QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenuBar, QTabWidget, QWidget

from setgui.ui.dobble.making.make import MakeDeckDialog
from setgui.ui.dobble.printing.print_cards import PrintCardsDialog
from setgui.ui.help import HelpWindow
from setgui.ui.kit.widgets import fit_to_screen
from setgui.ui.play.statistics_dialog import StatisticsDialog
from setgui.ui.set.card_dialogs import PickerDialog
from setgui.ui.set.daily.daily_dialog import DailyDialog
from setgui.ui.set.deal_dialog import DealDialog
from setgui.ui.set.table_dialog import TableDialog
from setgui.ui.set.worksheet_dialog import WorksheetDialog
from tests.ui.driving import enter

TITLE_BAR = QMargins(0, 0, 8, 36)  # from the frame's corner, which is what `pos` gives
SMALL_SCREEN = QSize(1024, 640)

DIALOGS = {
    "deal": lambda window: DealDialog(lambda: 1, window),
    "table": lambda window: TableDialog(print, print, window),
    "add cards": lambda window: PickerDialog(window.state, window),
    "daily": lambda window: DailyDialog(window, None, lambda: 1_700_000_000, print),
    "analyser": lambda window: window.tool_actions.show_analyser(),
    "help": HelpWindow,
    "make": lambda window: MakeDeckDialog(window.tool_actions.show_analyser().state, window),
    "print cards": lambda window: PrintCardsDialog(window.tool_actions.show_analyser().state, window),
    "worksheets": lambda window: WorksheetDialog([window.state.puzzle], None, lambda: 1, window),
    "odds": lambda window: window.puzzle_actions.odds_dialog,
    "statistics": lambda window: StatisticsDialog(window.play_actions.games, print, window),
}


@pytest.fixture(params=DIALOGS)
def shown(request, qtbot, window):
    enter(qtbot, window, "deal 12 as first", "dobble make 3 as first")
    dialog = DIALOGS[request.param](window)
    dialog.show()
    yield dialog
    dialog.close()


def access_keys(dialog):
    texts = [each.text() for each in dialog.findChildren(QAbstractButton) if each.isVisible()]
    texts += [each.text() for each in dialog.findChildren(QLabel) if each.isVisible() and each.buddy()]
    texts += [action.text() for bar in dialog.findChildren(QMenuBar) for action in bar.actions()]
    return Counter(filter(None, (QKeySequence.mnemonic(text).toString() for text in texts)))


def test_a_dialog_can_fit_a_small_screen_and_no_two_controls_share_an_access_key(shown):
    assert shown.minimumSizeHint().grownBy(TITLE_BAR).expandedTo(SMALL_SCREEN) == SMALL_SCREEN
    tabs = shown.findChild(QTabWidget)
    for place in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(place)
        assert [key for key, uses in access_keys(shown).items() if uses > 1] == []


@pytest.mark.parametrize("corner", [(0, 0), (700, 700), (-50, 300)])
@pytest.mark.parametrize("size", [(400, 300), (5000, 5000)])
def test_a_window_is_kept_on_the_screen_wherever_its_parent_is(qtbot, corner, size):
    parent = QWidget()
    qtbot.addWidget(parent)
    parent.setGeometry(*corner, 100, 60)
    child = HelpWindow(parent)
    fit_to_screen(child, *size)
    room = parent.screen().availableGeometry()
    assert room.contains(child.rect().translated(child.pos()).marginsAdded(TITLE_BAR))
    assert child.width() >= min(size[0], room.width() - 40)
