import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from setgui.ui.dobble.analyser import Analyser
from setgui.ui.dobble.making.make import MakeDeckDialog
from setgui.ui.set.daily.dialog import DailyDialog
from setgui.ui.shell import Shell
from tests.ui.driving import LEFT


@pytest.mark.parametrize("kind", [Shell, DailyDialog, Analyser, MakeDeckDialog])
def test_a_file_offered_as_a_move_is_taken_as_a_copy(qtbot, tmp_path, kind):
    target = kind() if kind is Shell else kind(None)
    qtbot.addWidget(target)
    (path := tmp_path / "cards.txt").write_text("1RFD")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for make_event, handle in ((QDragEnterEvent, target.dragEnterEvent), (QDropEvent, target.dropEvent)):
        event = make_event(QPointF(9, 9), actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
        assert event.proposedAction() == Qt.DropAction.MoveAction
        handle(event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
