"""The manual in the window."""

import re
from importlib.util import find_spec

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from setgui.dobble.making.symbols import built_in
from setgui.files.places import manual_folder
from setgui.play.modes import DOBBLE_MODES, SET_MODES
from setgui.set.card import BY_CODE
from setgui.set.sets import is_set
from setgui.ui.help.manual import ManualWindow
from setgui.ui.help.pages import DOBBLE_RULES, SET_RULES, contents, page_html
from setgui.ui.help.topics import TOPICS
from tests.ui.driving import CTRL, LEFT, click, enter, press

PAGES = sorted(path.relative_to(manual_folder()).as_posix() for path in manual_folder().rglob("*.md"))


def opened(qtbot):
    qtbot.waitUntil(lambda: isinstance(QApplication.activeWindow(), ManualWindow))
    return QApplication.activeWindow()


@pytest.fixture
def manual(qtbot, window):
    press(Qt.Key.Key_F1)
    return opened(qtbot)


def click_link(page, text):
    cursor = page.document().find(text)
    cursor.setPosition(cursor.selectionStart() + 2)
    page.setTextCursor(cursor)
    QTest.mouseClick(page.viewport(), LEFT, pos=page.cursorRect(cursor).center())


def test_links_contents_and_back_turn_the_pages(manual):
    assert (manual.page.name, manual.back.isEnabled()) == ("guide.md", False)
    title = contents()["printing.md"]
    click_link(manual.page, title)
    assert (manual.page.name, manual.contents.currentItem().text()) == ("printing.md", title)
    second = manual.contents.visualItemRect(manual.contents.item(1))
    QTest.mouseClick(manual.contents.viewport(), LEFT, pos=second.center())
    assert manual.page.toPlainText().startswith("How to play Set")
    click(manual.back)
    assert manual.page.toPlainText().startswith(title)
    click(manual.back)
    assert (manual.page.name, manual.contents.currentRow(), manual.back.isEnabled()) == ("guide.md", 0, False)


def test_an_anchor_brings_its_heading_into_view(manual):
    manual.turn_to("commands.md#odds")
    assert manual.page.verticalScrollBar().value() > manual.page.height()


def test_a_web_link_goes_to_the_browser(manual, opened_outside):
    manual.page.anchorClicked.emit(QUrl("https://example.org/"))
    assert (opened_outside, manual.page.name) == ([QUrl("https://example.org/")], "guide.md")


@pytest.mark.parametrize(
    ("reach", "page"),
    [
        (lambda window: window.puzzle_actions.deal.trigger(), TOPICS["set"]),
        (lambda window: window.puzzle_actions.odds.trigger(), TOPICS["set.odds"]),
        (lambda window: window.table_actions.table_photo.trigger(), "table.md"),
        (lambda window: window.play_actions.play.trigger(), "playing.md"),
        (lambda window: window.play_actions.dobble.trigger(), "playing-dobble.md"),
        (lambda window: window.phone_actions.phones.trigger(), "phones.md"),
        (lambda window: window.tool_actions.check.trigger(), "dobble.md"),
        (lambda window: window.tool_actions.make.trigger(), "making.md"),
        (lambda window: window.tool_actions.replace.trigger(), "photos.md"),
    ],
)
def test_f1_in_a_dialog_opens_its_page_above_it(qtbot, window, reach, page):
    reach(window)
    qtbot.waitUntil(lambda: QApplication.activeWindow() not in (None, window))
    QApplication.processEvents()
    dialog = QApplication.activeWindow()
    press(Qt.Key.Key_F1)
    manual = opened(qtbot)
    assert (manual.page.source(), manual.parent()) == (QUrl(f"manual:/{page}"), dialog)
    dialog.close()
    assert not manual.isVisible()


@pytest.mark.parametrize(
    ("line", "page"),
    [("deal 12", TOPICS["set"]), ("start classic", "playing.md"), ("dobble start tower", "playing-dobble.md")],
)
def test_f1_in_the_main_window_follows_the_page_or_the_console(qtbot, window, line, page):
    press("l", CTRL)
    enter(qtbot, window, line)
    window.console.prompt.setFocus()
    press(Qt.Key.Key_F1)
    assert opened(qtbot).page.name == "console.md"
    opened(qtbot).close()
    window.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is window)
    window.focus_page()
    press(Qt.Key.Key_F1)
    assert opened(qtbot).page.source() == QUrl(f"manual:/{page}")


def test_home_opens_the_rules_of_dobble_with_two_cards_that_match(qtbot, window):
    click([each for each in window.home.findChildren(QPushButton) if each.text() == "How to play"][-1])
    page = opened(qtbot).page
    assert page.name == DOBBLE_RULES
    addresses = [QUrl(name) for name in re.findall('src="(dobble:.+?)"', page.toHtml())]
    first, second = (set(address.path().split(",")) for address in addresses)
    assert first & second == {address.query() for address in addresses} == {"owl"}
    assert first | second <= {symbol.name for symbol in built_in()}
    assert not any(page.document().resource(QTextDocument.ResourceType.ImageResource, a).isNull() for a in addresses)


def test_the_examples_of_set_are_what_they_are_said_to_be():
    rows = re.findall(r"<tr>(.+?)>(A set|Not a set)\.", page_html(SET_RULES))
    are_sets = [is_set(*[BY_CODE[code] for code in re.findall(r"set:(\w+)", cards)]) for cards, _ in rows]
    assert are_sets == [verdict == "A set" for _, verdict in rows] == [True, True, False]


def test_the_rules_name_every_mode():
    rules = page_html(SET_RULES) + page_html(DOBBLE_RULES)
    assert [mode.title for mode in (SET_MODES | DOBBLE_MODES).values() if f"<b>{mode.title}</b>" not in rules] == []


def test_every_page_is_in_the_contents_and_draws_its_pictures(manual):
    assert {page for page in PAGES if "/" not in page} <= set(contents())
    for page in PAGES:
        manual.turn_to(page)
        for name in re.findall('<img src="(.+?)"', page_html(page)):
            assert not manual.page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name)).isNull()


def test_every_topic_is_a_module_and_a_place_in_the_manual():
    for module, place in TOPICS.items():
        page, _, anchor = place.partition("#")
        assert find_spec(f"setgui.ui.{module}")
        assert f'name="{anchor}' in page_html(page)
