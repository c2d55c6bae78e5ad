import pytest
from PySide6.QtWidgets import QFileDialog

from setgui.set.deal import deal
from setgui.ui.set.worksheet_dialog import WorksheetDialog
from setgui.workspace.puzzles import Puzzle
from tests import pdfs
from tests.ui.driving import click

PUZZLES = [Puzzle(1, "first", deal(12, 1)), Puzzle(2, "empty"), Puzzle(3, "third", deal(12, 3))]


@pytest.fixture
def opened(qtbot):
    def opened(puzzles, current):
        dialog = WorksheetDialog(puzzles, current, lambda: 1, None)
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(lambda: bool(dialog.document))
        return dialog

    return opened


@pytest.fixture
def saved(qtbot, monkeypatch, tmp_path):
    """Saves the PDF, and gives the text of each page."""
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.pdf"), ""))

    def saved(dialog):
        click(dialog.save_button)
        qtbot.waitUntil(lambda: "Saved out.pdf" in dialog.outcome.message.text())
        return [pdfs.text_of(page) for page in pdfs.pages_of(tmp_path / "out.pdf")]

    return saved


def retype(qtbot, box, text):
    box.selectAll()
    qtbot.keyClicks(box, text)


def test_worksheets_start_with_the_current_puzzle(qtbot, opened, saved):
    dialog = opened(PUZZLES, PUZZLES[2])
    assert [page.split()[0] for page in saved(dialog)] == ["third", "Answers"]
    click(dialog.all_button)
    assert [page.split()[0] for page in saved(dialog)] == ["first", "third", "Answers"]
    click(dialog.none_button)
    qtbot.waitUntil(lambda: not dialog.save_button.isEnabled())


def test_a_batch_of_new_puzzles_has_the_chosen_sets_and_difficulty(qtbot, opened, saved):
    dialog = opened([], None)
    retype(qtbot, dialog.count, "3")
    retype(qtbot, dialog.sets, "4")
    qtbot.keyClicks(dialog.level, "e")
    pages = saved(dialog)
    assert ["Find all 4 sets" in page and "Difficulty: easy" in page for page in pages] == [True, True, True, False]
    assert "seed 2, level easy" in pages[1]
    retype(qtbot, dialog.sets, "15")
    qtbot.waitUntil(lambda: "at most 14" in dialog.warnings.message.text())
    assert not dialog.print_button.isEnabled()


def test_what_was_typed_and_ticked_is_stored_at_once(qtbot, opened, saved):
    dialog = opened(PUZZLES, PUZZLES[2])
    retype(qtbot, dialog.title, "Class 4, week 2")
    qtbot.keyClick(dialog.answers, " ")
    click(dialog.all_button)
    pages = saved(opened(PUZZLES, PUZZLES[2]))  # while the first is still open, as if it had been killed
    assert [page[:21] for page in pages] == ["Class 4, week 2 first", "Class 4, week 2 third"]
    assert len(saved(opened(PUZZLES, PUZZLES[0]))) == 1
