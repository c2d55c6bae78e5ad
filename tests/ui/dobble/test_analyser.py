"""The analyser, by mouse and keyboard."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from setgui.dobble.deck import Deck
from setgui.ui.dobble import filing
from setgui.ui.dobble.analyser import Analyser
from tests.decks import faces, lines, shuffled_plane

LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def answers(monkeypatch):
    """What the user will answer to each question and file chooser, in turn."""
    answers = []
    for dialog in ("ask", "choose_to_save"):
        monkeypatch.setattr(filing, dialog, lambda *_: answers.pop(0))
    return answers


@pytest.fixture
def analyser(qtbot, answers):
    window = Analyser()
    qtbot.addWidget(window, before_close_func=lambda window: window.hide())
    window.show()
    with qtbot.waitActive(window):
        window.activateWindow()
    return window


@pytest.fixture
def settle(qtbot, analyser):
    return lambda: qtbot.waitUntil(lambda: not analyser.filing.worker.busy and not analyser.analysis.worker.busy)


@pytest.fixture
def load(analyser, settle, tmp_path):
    def load(text, tab=None):
        (tmp_path / "box.csv").write_text(text, encoding="utf-8")
        analyser.open_file(tmp_path / "box.csv")
        settle()
        analyser.tabs.setCurrentWidget(tab or analyser.findings)

    return load


@pytest.fixture
def click_row(qtbot):
    return lambda view, row: qtbot.mouseClick(
        view.viewport(), LEFT, pos=view.visualRect(view.model().index(row)).center()
    )


def test_a_typo_is_fixed_with_a_click_and_the_lost_cards_are_drawn(qtbot, analyser, load, settle):
    cards = shuffled_plane(7)
    cards[24][0] += "x"
    load(lines(cards[2:], ";"))
    lost = analyser.findings.lost
    assert "one mistake explains" in analyser.verdict.heading.text()
    assert analyser.source.text() == "box.csv · read as one card per line, split on semicolons"
    assert lost.heading.text() == "With that fix, 2 cards are missing, and only these two fit"
    qtbot.waitUntil(lambda: len(lost.display.round.faces) == 2)

    fix = analyser.findings.notes[0].findChild(QPushButton)
    qtbot.mouseClick(fix, LEFT)
    assert not fix.isEnabled()
    settle()
    assert analyser.verdict.heading.text().startswith("Playable")
    qtbot.mouseClick(lost.add_button, LEFT)
    settle()
    assert analyser.verdict.heading.text().startswith("Complete")
    for _ in range(2):
        qtbot.keyClick(analyser, "z", CTRL)
    assert (faces(analyser.document.deck), analyser.isWindowModified()) == (faces(cards[2:]), False)


@pytest.mark.parametrize(
    ("place", "verdict"),
    list(enumerate(["Complete", "2 cards short", "one mistake", "3 mistakes", "1 card short"])),
)
def test_each_sample_shows_what_its_name_says(analyser, settle, place, verdict):
    analyser.samples.actions()[place].trigger()
    settle()
    assert verdict in analyser.verdict.heading.text()


def test_a_deck_is_pasted_or_dropped(qtbot, analyser, settle, tmp_path):
    QApplication.clipboard().setText(lines(shuffled_plane(2), "\t"))
    qtbot.keyClick(analyser, "v", CTRL)
    settle()
    assert len(analyser.document.deck) == 7
    (tmp_path / "deck.txt").write_text(lines(shuffled_plane(3)))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "deck.txt")])
    analyser.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier))
    settle()
    assert len(analyser.document.deck) == 13


def test_a_bad_file_is_explained_and_the_open_deck_stays(analyser, load):
    load("a,b\nb,c")
    load("")
    assert "no cards" in analyser.banner.message.text()
    assert len(analyser.document.deck) == 2


def test_the_reading_can_be_overruled(qtbot, analyser, load, settle):
    load("red,green,blue,black\n" + lines(shuffled_plane(3)))
    assert "left out" in analyser.banner.message.text()
    qtbot.mouseClick(analyser.read_as_button, LEFT)
    next(action for action in analyser.readings.actions() if "(14 cards)" in action.text()).trigger()
    analyser.readings.close()
    settle()
    assert len(analyser.document.deck) == 14


def test_two_cards_are_found_by_search_and_show_what_they_share(qtbot, analyser, load, click_row):
    tab = analyser.cards
    load("<b>x</b>,owl,sun\nkey,pig,sun\n<b>x</b>,Käse,pig", tab)
    for wanted in ("OWL", "kase"):
        tab.search.clear()
        qtbot.keyClicks(tab.search, wanted)
        click_row(tab.list, len(tab.list.rows.items) - 1)
    assert tab.panel.heading.text() == "Cards 1 and 3 share “<b>x</b>”"
    assert {label.textFormat() for label in analyser.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    tab.search.clear()
    click_row(tab.list, 1)
    assert tab.panel.heading.text() == "Cards 2 and 3 share “pig”"


def test_two_symbols_are_picked_by_keyboard(qtbot, analyser, load):
    tab = analyser.symbols
    load("a,b,c\na,d,e", tab)
    tab.list.setFocus()
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Space, Qt.Key.Key_End, Qt.Key.Key_Space):
        qtbot.keyClick(tab.list, key)
    assert tab.panel.heading.text() == "“a” and “e” are together on card 2"


def test_a_click_on_the_grid_shows_the_pair(qtbot, analyser, load):
    tab = analyser.grid
    load("a,b,c\na,d,e\nb,c,d", tab)
    qtbot.mouseClick(tab.grid, LEFT, pos=tab.grid.cell_rect(1, 2).center())
    assert tab.panel.heading.text() == "Cards 2 and 3 share “d”"
    qtbot.keyClick(tab.grid, Qt.Key.Key_Left)
    qtbot.keyClick(tab.grid, Qt.Key.Key_Left)
    assert tab.panel.heading.text() == "Cards 2 and 1 share “a”"
    qtbot.mouseClick(tab.next_button, LEFT)
    assert tab.panel.heading.text() == "Cards 1 and 3 share “b” and “c”"


def test_a_large_deck_lists_its_bad_pairs(analyser, load, click_row):
    cards = shuffled_plane(16)
    del cards[0][0]
    load(lines(cards), analyser.grid)
    assert (analyser.grid.grid.isVisible(), len(analyser.grid.list.rows.items)) == (False, 16)
    click_row(analyser.grid.list, 0)
    assert analyser.grid.panel.heading.text().endswith("share nothing")


def test_a_box_is_typed_in_with_completion(qtbot, analyser):
    qtbot.mouseClick(analyser.new_button, LEFT)
    line = analyser.cards.new_card

    def type_in(*keys):
        for key in keys:
            (qtbot.keyClicks if isinstance(key, str) else qtbot.keyClick)(
                line.popup if line.popup.isVisible() else line, key
            )

    type_in("snowman, carrot, sun", Qt.Key.Key_Return)
    type_in("sno", Qt.Key.Key_Tab, "owl, car", Qt.Key.Key_Return)
    type_in("rot", Qt.Key.Key_Down, Qt.Key.Key_Return, "key", Qt.Key.Key_Return)
    assert analyser.document.deck.cards[1:] == (("snowman", "owl", "car"), ("carrot", "key"))
    qtbot.keyClick(line, "z", CTRL)
    assert len(analyser.document.deck) == 2


def test_a_card_is_edited_in_place_and_removed(qtbot, analyser, load, click_row):
    tab = analyser.cards
    load('a;"b, c";d\na;e;f\nd;e;g', tab)
    click_row(tab.list, 0)
    qtbot.mouseClick(tab.edit_button, LEFT)
    qtbot.keyClick(tab.list.editor, Qt.Key.Key_End)
    qtbot.keyClicks(tab.list.editor, ", new")
    qtbot.keyClick(tab.list.editor, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: analyser.document.deck.cards[0] == ("a", "b, c", "d", "new"))
    qtbot.keyClick(tab.list, Qt.Key.Key_Delete)
    assert analyser.document.deck == Deck.of(["aef", "deg"])


@pytest.mark.parametrize(
    ("deck", "typed", "card"),
    [
        ("", "cat dog sun", ("cat", "dog", "sun")),
        ("a,b,c", "a; ice cream; d", ("a", "ice cream", "d")),
        ("a,b,c", "a d e", ("a", "d", "e")),
        ("a,b,c", "ice cream", ("ice cream",)),
        ("a,b,c", "a glass of milk", ("a glass of milk",)),
        ("a,b,big red bus", "big red bus", ("big red bus",)),
    ],
)
def test_a_card_typed_without_commas_is_parted_if_that_fits_the_deck(qtbot, analyser, deck, typed, card):
    if deck:
        analyser.document.add_cards([tuple(deck.split(","))])
    analyser.cards.new_card.setText(typed)
    qtbot.keyClick(analyser.cards.new_card, Qt.Key.Key_Return)
    assert analyser.document.deck.cards[-1] == card


def test_what_two_cards_share_is_highlighted_on_them(qtbot, analyser, load, click_row):
    load("cat,dog,sun\ncat,owl,key", analyser.cards)
    drawn = analyser.cards.panel.display.round

    def highlighted():
        qtbot.waitUntil(lambda: bool(drawn.faces))
        image = drawn.grab().toImage()
        spots = ((x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3))
        return any(image.pixelColor(*spot).name() == "#ffe98a" for spot in spots)

    click_row(analyser.cards.list, 0)
    assert not highlighted()
    click_row(analyser.cards.list, 1)
    assert highlighted()
    assert set(drawn.marked) == {"cat"}


def test_ctrl_tab_turns_the_tabs_from_anywhere_in_the_window(qtbot, analyser):
    analyser.open_button.setFocus()
    qtbot.keyClick(analyser.open_button, Qt.Key.Key_Tab, CTRL)
    assert analyser.tabs.currentWidget() is analyser.cards


def test_unsaved_typing_is_never_dropped_unasked(qtbot, analyser, load, answers, tmp_path):
    qtbot.mouseClick(analyser.new_button, LEFT)
    qtbot.keyClicks(analyser.cards.new_card, "half, typed")
    answers.append(None)
    assert not analyser.close()
    answers.append(None)
    load("a,b")
    answers += [0, None]  # Save, but no file is chosen
    assert not analyser.close()
    answers += [0, tmp_path / "kept.txt"]
    assert analyser.close()
    assert (tmp_path / "kept.txt").read_text() == "half,typed\n"


def test_a_cancelled_check_can_be_run_again(qtbot, analyser, load, settle):
    load("a,b\nb,c")
    analyser.document.add_cards([("a", "c")])
    analyser.analysis.worker.cancel()
    assert analyser.verdict.heading.text() == "Not checked"
    qtbot.mouseClick(analyser.findings.halt.findChild(QPushButton), LEFT)
    settle()
    assert analyser.verdict.heading.text().startswith("Complete")
