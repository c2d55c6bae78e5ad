import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from setgui.ui.dobble.making.make import MakeDeckDialog
from setgui.ui.set.daily.daily_dialog import DailyDialog
from tests.ui.driving import LEFT

TARGETS = {
    "main window": lambda window: window,
    "daily": lambda window: DailyDialog(window, None, lambda: 1_700_000_000, print),
    "analyser": lambda window: window.tool_actions.show_analyser(),
    "maker": lambda window: MakeDeckDialog(window.tool_actions.show_analyser().state, window),
}


@pytest.mark.parametrize("kind", TARGETS)
def test_a_file_offered_as_a_move_is_taken_as_a_copy(window, tmp_path, kind):
    target = TARGETS[kind](window)
    (path := tmp_path / "cards.txt").write_text("1RFD")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for make_event, handle in ((QDragEnterEvent, target.dragEnterEvent), (QDropEvent, target.dropEvent)):
        event = make_event(QPointF(9, 9), actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
        assert event.proposedAction() == Qt.DropAction.MoveAction
        handle(event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
