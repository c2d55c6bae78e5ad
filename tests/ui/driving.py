"""What a user does to the main window, with real clicks and keys."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from setgui.set.card import BY_CODE

LEFT = Qt.MouseButton.LeftButton
CTRL = Qt.KeyboardModifier.ControlModifier
PLAIN = Qt.KeyboardModifier.NoModifier

PATIENCE = 120_000  # milliseconds: only a hang should fail, even under Wine on a busy machine


def press(key, modifiers=PLAIN):
    QTest.keyClick(QApplication.focusWidget() or QApplication.activeWindow(), key, modifiers)


def click(widget):
    QTest.mouseClick(widget, LEFT)


def click_tool(window, action):
    click(window.toolbar.widgetForAction(action))


def job(window, title, place=0):
    """A large button of the home page."""
    return [each for each in window.home.findChildren(QPushButton) if each.accessibleName() == title][place]


def centre(view, code):
    return view.card_rect(BY_CODE[code]).center()


def click_cards(view, codes, modifiers=PLAIN):
    for code in codes.split():
        QTest.mouseClick(view.viewport(), LEFT, modifiers, centre(view, code))


def enter(qtbot, window, *lines):
    for line in lines:
        QTest.keyClicks(window.console.prompt, line)
        QTest.keyClick(window.console.prompt, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: not window.console.runner.busy, timeout=PATIENCE)


def open_text(qtbot, window, path, text):
    path.write_text(text, encoding="utf-8")
    window.opener.open_files([path])
    qtbot.waitUntil(lambda: not window.jobs.busy, timeout=PATIENCE)
    QApplication.processEvents()


def dialog(qtbot, kind):
    qtbot.waitUntil(lambda: isinstance(QApplication.activeModalWidget(), kind), timeout=PATIENCE)
    return QApplication.activeModalWidget()


def answer(text, kind=QMessageBox):
    """Press this button of the next dialog of this kind, which does not return until then."""

    def look():
        if isinstance(shown := QApplication.activeModalWidget(), kind):
            click(button_in(shown, text))
        else:
            QTimer.singleShot(5, look)

    QTimer.singleShot(0, look)


def button_in(widget, text):
    return next(each for each in widget.findChildren(QPushButton) if each.text().replace("&", "") == text)


def codes(cards):
    return " ".join(card.code for card in cards)


def names(window):
    model = window.puzzles.model
    return [model.index(row).data() for row in range(model.rowCount())]
