from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QColorDialog, QFileDialog

from setgui.dobble.making.build import make_deck
from setgui.dobble.making.paper import Back, Lettering, Sheet
from setgui.dobble.making.symbol_pictures import read_picture
from setgui.dobble.making.symbols import Supply, Symbol
from setgui.dobble.stored_deck import StoredDeck
from setgui.paint.dobble.card_sheets import CardSheets
from setgui.paint.document import paint_pages
from setgui.progress import Progress
from setgui.ui.dobble.printing.back_cropper import BackCropDialog
from setgui.ui.dobble.printing.print_cards import PrintCardsDialog
from setgui.ui.kit import messages
from setgui.ui.kit.settings import settings
from setgui.ui.window_state import WindowState
from setgui.workspace import deck_edits
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor
from setgui.workspace.json_values import to_json
from tests import pdfs
from tests.ui.driving import LEFT
from tests.ui.windows import SMALL_SCREEN

WORDS = [f"word{letter}" for letter in "abcdefghijklm"]
CARDS = make_deck(4, 1, [Supply(tuple(map(Symbol, WORDS)))]).deck.cards


@pytest.fixture
def state(qapp):
    state = WindowState(Core(Editor()))
    state.edit(deck_edits.put_deck, StoredDeck(cards=CARDS), "deck")
    yield state
    state.deleteLater()


@pytest.fixture
def opened(qtbot, state):
    dialogs = []  # or one without a parent could be collected on a worker's thread

    def opened(lost=None):
        dialog = PrintCardsDialog(state, None, lost)
        dialogs.append(dialog)
        qtbot.addWidget(dialog)
        dialog.show()
        qtbot.waitUntil(lambda: bool(dialog.document) and dialog.isActiveWindow())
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


def words_of(pages):
    return sorted(text for page in pages for text, _ in pdfs.lines_of(page))


def test_enter_saves_the_pdf_and_the_focus_stays_where_it_was(qtbot, opened, saved, tmp_path):
    dialog = opened()
    dialog.paper.setFocus()
    qtbot.keyClick(dialog.paper, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "Saved out.pdf" in dialog.outcome.message.text())
    assert (tmp_path / "out.pdf").exists()
    assert dialog.focusWidget() is dialog.paper


def test_the_news_of_a_saved_file_does_not_push_the_buttons_off_a_small_screen(qtbot, opened, saved):
    dialog = opened(CARDS[:2])
    dialog.resize(890, dialog.minimumSizeHint().height())
    saved(dialog)
    dialog.layout().activate()
    assert dialog.size().expandedTo(SMALL_SCREEN) == SMALL_SCREEN


def test_each_choice_is_stored_with_the_deck_at_once_and_reaches_the_pdf(qtbot, state, opened, saved, monkeypatch):
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("navy"))
    dialog = opened()
    form = dialog.form
    retype(qtbot, form.card_size, "60")
    qtbot.keyClicks(dialog.paper, "L")
    qtbot.keyClicks(form.shape, "S")
    qtbot.keyClicks(form.colors, "B")
    for tick in (form.key, form.upright, form.outline):
        qtbot.keyClick(tick, Qt.Key.Key_Space)
    qtbot.keyClicks(form.title, "Our game")
    qtbot.keyClick(form.color_button, Qt.Key.Key_Space)
    back, lettering = Back("#000080", "Our game"), Lettering(colors="black", upright=True)
    assert state.deck.sheet == Sheet("Letter", "square", 60, 2, False, True, back, True, lettering=lettering)
    qtbot.waitUntil(lambda: "12 to a sheet" in dialog.summary.text())
    pages = saved(dialog)
    assert (len(pages), pdfs.size_of(pages[0])) == (5, pytest.approx((215.9, 279.4)))
    dialog.reject()
    assert opened(CARDS[:1]).form.title.toPlainText() == "Our game"


def test_a_bleed_in_thousandths_is_stored_as_typed(qtbot, state, opened):
    bleed = opened().form.bleed
    assert bleed.text() == "2 mm"
    retype(qtbot, bleed, f"3{bleed.locale().decimalPoint()}175")
    assert state.deck.sheet.bleed == 3.175


def test_a_new_deck_starts_from_the_paper_last_chosen_and_then_has_its_own(qtbot, state, opened, saved):
    settings().setValue("print/paper", "Letter")
    dialog = opened()
    saved(dialog)
    assert state.deck.sheet == Sheet("Letter")
    state.edit_deck(deck_edits.set_sheet, Sheet())
    dialog.reject()
    assert opened().document.sheet == Sheet()


def test_a_hexagon_is_made_small_enough_for_the_paper(qtbot, state, opened):
    form = opened().form
    retype(qtbot, form.card_size, "185")
    qtbot.keyClicks(form.shape, "H")
    assert (state.deck.sheet.size, form.card_size.value()) == (160, 160)


def test_a_picked_card_is_reshuffled_for_good_and_undo_goes_no_further_back(qtbot, state, opened, saved):
    dialog = opened()
    before = pdfs.lines_of(saved(dialog)[0])
    qtbot.mouseClick(dialog.preview, LEFT, pos=dialog.preview.card_outline(4).boundingRect().center().toPoint())
    qtbot.keyClick(dialog.preview, Qt.Key.Key_Right)
    assert dialog.reshuffle_button.text() == "&Reshuffle card 6"
    qtbot.mouseClick(dialog.reshuffle_button, LEFT)
    after = pdfs.lines_of(saved(dialog)[0])
    assert [a == b for a, b in zip(before, after, strict=True)] == [True] * 20 + [False] * 4
    assert list(state.deck.shuffles.values()) == [1]
    qtbot.keyClick(dialog.preview, Qt.Key.Key_Right)
    qtbot.waitUntil(lambda: dialog.page_label.text() == "Page 2 of 3")
    for _ in range(4):
        qtbot.keyClick(dialog.preview, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (state.deck.shuffles, state.deck.cards) == ({}, CARDS)


def test_some_cards_are_printed_by_their_numbers(qtbot, state, opened, saved):
    dialog = opened()
    qtbot.keyClicks(dialog.cards.which, "S")
    retype(qtbot, dialog.cards.numbers, "1-14")
    qtbot.waitUntil(lambda: "no card 14" in dialog.warnings.message.text())
    assert not dialog.files_button.isEnabled()
    retype(qtbot, dialog.cards.numbers, "1-12")
    qtbot.waitUntil(dialog.save_button.isEnabled)
    assert len(saved(dialog)) == 2


def test_only_the_ticked_lost_cards_are_printed(qtbot, state, opened, saved):
    state.edit(deck_edits.put_deck, StoredDeck(cards=CARDS[2:]), "deck")
    dialog = opened(CARDS[:2])
    qtbot.mouseClick(dialog.cards.none_button, LEFT)
    qtbot.waitUntil(lambda: "No card is ticked" in dialog.warnings.message.text())
    dialog.cards.list.setCurrentRow(1)
    qtbot.keyClick(dialog.cards.list, Qt.Key.Key_Space)
    qtbot.waitUntil(dialog.save_button.isEnabled)
    assert words_of(saved(dialog)) == sorted(CARDS[1])


def test_each_card_and_the_back_with_its_picture_get_a_file(qtbot, state, opened, monkeypatch, tmp_path):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "us.png")
    (tmp_path / "card-01.png").write_bytes(b"old")
    asked = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "us.png"), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "card"), ""))
    monkeypatch.setattr(messages, "ask", lambda *arguments: asked.append(arguments[2]) or 0)
    dialog = opened(CARDS[:1])
    qtbot.keyClick(dialog.form.picture_button, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: state.deck.sheet.backs)
    dialog.files_button.menu().actions()[1].trigger()
    qtbot.waitUntil(lambda: "Saved card-01.png and card-back.png" in dialog.outcome.message.text())
    with Image.open(tmp_path / "card-back.png") as back:
        assert (back.getpixel((500, 500)), asked) == ((255, 0, 0, 255), ["Replace card-01.png?"])


def test_copies_and_a_title_of_two_lines_reach_the_pdf(qtbot, state, opened, saved):
    dialog = opened()
    retype(qtbot, dialog.form.copies, "2")
    qtbot.keyClicks(dialog.form.title, "Ann")
    qtbot.keyClick(dialog.form.title, Qt.Key.Key_Return)
    qtbot.keyClicks(dialog.form.title, "Tom")
    qtbot.waitUntil(lambda: "26 cards" in dialog.summary.text())
    assert words_of(saved(dialog)) == sorted(8 * WORDS + 26 * ["Ann", "Tom"])
    qtbot.keyClicks(dialog.form.title, "x" * 80)
    assert dialog.form.title.toPlainText() == state.deck.sheet.back.title == "Ann\nTom" + "x" * 73


def test_the_backs_picture_is_cropped_again_from_its_photo_which_no_export_holds(qtbot, state, opened, tmp_path):
    Image.new("RGB", (400, 300), "red").save(tmp_path / "us.png")
    photo = read_picture(tmp_path / "us.png")
    state.edit_deck(deck_edits.set_sheet, Sheet(back=Back(picture=photo)))
    dialog = opened()
    for _ in range(2):
        qtbot.keyClick(dialog.form.crop_button, Qt.Key.Key_Space)
        cropper = next(each for each in dialog.findChildren(BackCropDialog) if each.isVisible())
        qtbot.keyClick(cropper.view, Qt.Key.Key_Plus)
        qtbot.keyClick(cropper.view, Qt.Key.Key_Escape)
    picture = state.deck.sheet.back.picture
    assert [(key, crop.photo, round(crop.zoom, 2)) for key, crop in state.deck.crops.items()] == [
        (picture.key, photo, 1.32)
    ]
    assert to_json(state.deck.choices)[1] == {picture}


@pytest.mark.parametrize(("place", "name", "start"), [(0, "out.pdf", b"%PDF"), (2, "out.svg", b"<svg")])
def test_a_shop_gets_single_pages_and_a_cutter_outlines(qtbot, opened, monkeypatch, tmp_path, place, name, start):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    dialog = opened()
    dialog.files_button.menu().actions()[place].trigger()
    qtbot.waitUntil(lambda: f"Saved {name}" in dialog.outcome.message.text())
    content = (tmp_path / name).read_bytes()
    assert content.startswith(start)
    assert content.count(b"<path") == 6 if place else len(pdfs.pages_of(tmp_path / name)) == 13


def test_saving_can_be_cancelled(qtbot, state, opened, saved, tmp_path):
    state.edit(deck_edits.put_deck, StoredDeck(cards=make_deck(18, 1).deck.cards), "deck")
    dialog = opened()
    qtbot.mouseClick(dialog.save_button, LEFT)
    assert not dialog.save_button.isEnabled()
    qtbot.mouseClick(dialog.busy.cancel_button, LEFT)
    assert (dialog.save_button.isEnabled(), dialog.outcome.message.text()) == (True, "Cancelled.")
    assert list(tmp_path.iterdir()) == []


def test_only_the_pages_chosen_for_the_printer_are_printed(qtbot, state, opened, monkeypatch, tmp_path):
    def choose(print_dialog):
        print_dialog.printer().setOutputFileName(str(tmp_path / "out.pdf"))
        print_dialog.printer().setPageRanges(QPageRanges.fromString("2-3"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", choose)
    dialog = opened()
    qtbot.mouseClick(dialog.print_button, LEFT)
    qtbot.waitUntil(lambda: "Saved" in dialog.outcome.message.text())
    assert [len(pdfs.lines_of(page)) for page in pdfs.pages_of(tmp_path / "out.pdf")] == [24, 4]


def test_a_printer_gets_cards_at_true_size(qapp, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setFullPage(True)
    paint_pages(CardSheets.for_print(StoredDeck(), {1: CARDS[0]}), printer, [0], Progress())
    (page,) = pdfs.pages_of(Path(printer.outputFileName()))
    assert pdfs.ink_of(page).any(axis=0).sum() / pdfs.DOTS == pytest.approx(85, abs=0.5)
