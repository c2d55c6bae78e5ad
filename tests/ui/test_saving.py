"""What the window offers after it has written a file."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from setgui.ui.kit import file_choosers
from tests.ui.driving import PATIENCE, button_in, click, enter


@pytest.fixture
def target(tmp_path, monkeypatch):
    path = tmp_path / "a & b.txt"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *arguments: (str(path), ""))
    return path


def test_an_export_can_be_opened_and_says_where_the_old_file_went(qtbot, window, target, opened_outside):
    target.write_text("old")
    enter(qtbot, window, "deal 3 as p")
    window.file_actions.export.trigger()
    assert "What was there before is" in window.notice.message.text()
    click(button_in(window.notice, "Open it"))
    click(button_in(window.notice, "Open its folder"))
    assert [Path(address.toLocalFile()) for address in opened_outside] == [target, target.parent]
    window.say("Something else.")
    assert not button_in(window.notice, "Open it").isVisible()


def test_a_dealt_puzzle_is_exported_under_its_title(qtbot, window, monkeypatch):
    offered = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda _, title, path, *rest: offered.append(path) or ("", ""))
    enter(qtbot, window, "deal 12")
    window.file_actions.export.trigger()
    assert [Path(path).name for path in offered] == ["Puzzle 1.txt"]


def test_a_file_that_has_gone_says_so(qtbot, window, target, opened_outside):
    enter(qtbot, window, "deal 3 as p")
    window.file_actions.export.trigger()
    target.unlink()
    click(button_in(window.notice, "Open it"))
    assert (opened_outside, window.notice.message.text().startswith("Cannot open")) == ([], True)


def test_the_same_item_exports_the_deck_while_the_analyser_is_in_front(qtbot, window, target):
    enter(qtbot, window, "deal 3 as p", "dobble make 3 as d")
    analyser = window.tool_actions.show_analyser()
    qtbot.waitUntil(analyser.isActiveWindow)
    tabs_at = analyser.page.tabs.mapTo(analyser, analyser.page.tabs.rect().topLeft())
    window.file_actions.export.trigger()
    qtbot.waitUntil(analyser.notice.isVisible, timeout=PATIENCE)
    assert (analyser.notice.file, len(target.read_text().splitlines())) == (target, 7)
    assert analyser.page.tabs.mapTo(analyser, analyser.page.tabs.rect().topLeft()) == tabs_at


@pytest.mark.parametrize(
    ("typed", "kinds", "saved"),
    [
        ("deck", "PDF (*.pdf)", "deck.pdf"),
        ("deck.v2", "PDF (*.pdf)", "deck.v2.pdf"),
        ("deck.PDF", "PDF (*.pdf)", "deck.PDF"),
        ("deck.csv", "PDF (*.pdf);;CSV (*.csv)", "deck.csv"),
    ],
)
def test_a_name_that_gains_an_extension_replaces_no_file_unasked(qapp, tmp_path, monkeypatch, typed, kinds, saved):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / typed), "PDF (*.pdf)"))
    monkeypatch.setattr(file_choosers, "ask", lambda *_: None)
    assert file_choosers.choose_to_save(None, "Save", "offered.pdf", kinds) == tmp_path / saved
    (tmp_path / saved).touch()
    again = file_choosers.choose_to_save(None, "Save", "offered.pdf", kinds)
    assert again == (tmp_path / saved if typed == saved else None)  # the chooser itself asks about the typed name
