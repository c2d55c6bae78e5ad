"""Making and printing, as reached from the analyser."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from setgui.paint.dobble.symbol_art import Drawing
from setgui.progress import Progress
from setgui.ui.dobble.analyser import Analyser
from setgui.ui.dobble.making.make import MakeDeckDialog
from setgui.ui.dobble.print_dialog import PrintCardsDialog
from setgui.workspace.deck_files import load_deck
from tests import pdfs

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def analyser(qtbot):
    window = Analyser()
    qtbot.addWidget(window, before_close_func=lambda window: window.hide())
    window.show()
    return window


@pytest.fixture
def save_to(qtbot, monkeypatch):
    def save_to(button, path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        qtbot.mouseClick(button, LEFT)
        qtbot.waitUntil(path.exists)

    return save_to


def test_a_made_deck_keeps_its_pictures_through_saving_reopening_and_renaming(qtbot, analyser, save_to, tmp_path):
    qtbot.mouseClick(analyser.make_button, LEFT)
    qtbot.mouseClick(analyser.findChild(MakeDeckDialog).make_button, LEFT)
    qtbot.waitUntil(lambda: analyser.verdict.heading.text().startswith("Complete"))
    assert analyser.isWindowModified()
    save_to(analyser.save_button, tmp_path / "first.txt")
    assert not analyser.isWindowModified()

    lines = (tmp_path / "first.txt").read_text().splitlines()
    (tmp_path / "first.txt").write_text("\n".join(lines[1:]))
    analyser.open_file(tmp_path / "first.txt")
    qtbot.waitUntil(lambda: bool(analyser.findings.lost.display.round.faces))
    assert all(isinstance(each.art, Drawing) for each in analyser.findings.lost.display.round.faces[0])

    analyser.document.rename("apple", "pomme")
    save_to(analyser.save_button, tmp_path / "second.txt")
    shutil.rmtree(tmp_path / "first-pictures")
    save_to(analyser.save_button, tmp_path / "third.txt")
    assert (
        load_deck(tmp_path / "third.txt", Progress()).deck.pictures.keys()
        == analyser.document.deck.holders.keys()
        >= {"pomme"}
    )


def test_print_gives_the_deck_and_print_replacements_only_the_lost_cards(qtbot, analyser, save_to, tmp_path):
    assert not analyser.print_button.isEnabled()
    (tmp_path / "box.txt").write_text(
        "ant,bat,cat\nant,dog,elk\nant,fox,gnu\nbat,dog,fox\nbat,elk,gnu\ncat,dog,gnu\n",
    )
    analyser.open_file(tmp_path / "box.txt")
    qtbot.waitUntil(analyser.findings.lost.print_button.isVisible)
    printed = []
    for number, button in enumerate((analyser.print_button, analyser.findings.lost.print_button)):
        qtbot.mouseClick(button, LEFT)
        qtbot.waitUntil(lambda: any(each.isVisible() for each in analyser.findChildren(PrintCardsDialog)))
        dialog = analyser.findChildren(PrintCardsDialog)[-1]
        save_to(dialog.save_button, tmp_path / f"{number}.pdf")
        dialog.reject()
        printed.append(sorted(text for text, _ in pdfs.lines_of(pdfs.pages_of(tmp_path / f"{number}.pdf")[0])))
    assert (len(printed[0]), printed[1]) == (18, ["cat", "elk", "fox"])
