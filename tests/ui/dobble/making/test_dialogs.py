from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog

from setgui.dobble.making.build import make_deck
from setgui.dobble.making.paper import Sheet
from setgui.dobble.making.symbols import Supply, Symbol
from setgui.dobble.stored_deck import StoredDeck
from setgui.paint.dobble.card_sheets import CardSheets
from setgui.paint.document import paint_pages
from setgui.progress import Progress
from setgui.ui.dobble.print_dialog import PrintCardsDialog
from tests import pdfs

LEFT = Qt.MouseButton.LeftButton
CARDS = make_deck(4, 1, [Supply(tuple(Symbol(f"word{letter}") for letter in "abcdefghijklm"))]).deck.cards


@pytest.fixture
def opened(qtbot):
    def opened(dialog):
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(lambda: bool(dialog.document))
        return dialog

    return opened


@pytest.fixture
def saved(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.pdf"), ""))

    def saved(dialog):
        qtbot.mouseClick(dialog.save_button, LEFT)
        qtbot.waitUntil(lambda: "Saved out.pdf" in dialog.outcome.message.text())
        return pdfs.pages_of(tmp_path / "out.pdf")

    return saved


def retype(qtbot, box, text):
    box.selectAll()
    qtbot.keyClicks(box, text)


def test_enter_saves_the_pdf_and_the_focus_stays_where_it_was(qtbot, opened, saved, tmp_path):
    dialog = opened(PrintCardsDialog("deck", CARDS, {}, None))
    dialog.paper.setFocus()
    qtbot.keyClick(dialog.paper, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "Saved out.pdf" in dialog.outcome.message.text())
    assert (tmp_path / "out.pdf").exists()
    assert dialog.focusWidget() is dialog.paper


def test_the_choices_reach_the_pdf_and_are_remembered(qtbot, opened, saved):
    dialog = opened(PrintCardsDialog("deck", CARDS, {}, None))
    retype(qtbot, dialog.card_size, "60")
    qtbot.keyClicks(dialog.paper, "L")
    qtbot.keyClicks(dialog.shape, "S")
    qtbot.keyClick(dialog.backs, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: "12 to a sheet" in dialog.summary.text())
    pages = saved(dialog)
    assert (len(pages), pdfs.size_of(pages[0])) == (4, pytest.approx((215.9, 279.4)))
    dialog.reject()
    assert opened(PrintCardsDialog("lost", CARDS[:1], {}, None)).sheet == Sheet("Letter", "square", 60, backs=True)


def test_a_card_picked_by_mouse_or_keys_is_reshuffled_on_paper_too(qtbot, opened, saved):
    dialog = opened(PrintCardsDialog("deck", CARDS, {}, None))
    before = pdfs.lines_of(saved(dialog)[0])
    qtbot.mouseClick(dialog.preview, LEFT, pos=dialog.preview.card_rect(4).center().toPoint())
    qtbot.keyClick(dialog.preview, Qt.Key.Key_Right)
    assert dialog.reshuffle_button.text() == "&Reshuffle card 6"
    qtbot.mouseClick(dialog.reshuffle_button, LEFT)
    after = pdfs.lines_of(saved(dialog)[0])
    assert [a == b for a, b in zip(before, after, strict=True)] == [True] * 20 + [False] * 4
    qtbot.keyClick(dialog.preview, Qt.Key.Key_Right)
    qtbot.waitUntil(lambda: dialog.page_label.text() == "Page 2 of 3")


def test_saving_can_be_cancelled(qtbot, opened, saved, tmp_path):
    dialog = opened(PrintCardsDialog("deck", make_deck(18, 1).deck.cards, {}, None))
    qtbot.mouseClick(dialog.save_button, LEFT)
    assert not dialog.save_button.isEnabled()
    qtbot.mouseClick(dialog.busy.cancel_button, LEFT)
    assert (dialog.save_button.isEnabled(), dialog.outcome.message.text()) == (True, "Cancelled.")
    assert not list(tmp_path.iterdir())


def test_the_print_dialogs_choice_of_pages_is_kept(qtbot, opened, monkeypatch, tmp_path):
    def choose(print_dialog):
        print_dialog.printer().setOutputFileName(str(tmp_path / "out.pdf"))
        print_dialog.printer().setPageRanges(QPageRanges.fromString("2-3"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    dialog = opened(PrintCardsDialog("deck", CARDS, {}, None))
    qtbot.mouseClick(dialog.print_button, LEFT)
    qtbot.waitUntil(lambda: "Saved" in dialog.outcome.message.text())
    assert [len(pdfs.lines_of(page)) for page in pdfs.pages_of(tmp_path / "out.pdf")] == [24, 4]


def test_a_printer_gets_cards_at_true_size(tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setFullPage(True)
    paint_pages(CardSheets.for_print(StoredDeck(), {1: CARDS[0]}), printer, [0], Progress())
    (page,) = pdfs.pages_of(Path(printer.outputFileName()))
    assert pdfs.ink_of(page).any(axis=0).sum() / pdfs.DOTS == pytest.approx(85, abs=0.5)
