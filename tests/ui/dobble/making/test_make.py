"""The maker, as it is reached from the analyser."""

import pytest
from openpyxl import Workbook
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from setgui.dobble.check import Check
from setgui.dobble.making.cropping import photo_pixels
from setgui.dobble.making.symbols import built_in, emoji_picture
from setgui.dobble.summaries import deck_summary
from setgui.ui.dobble.making import picture_buttons
from setgui.ui.dobble.making.chooser import SymbolChooser
from setgui.ui.dobble.making.cropper import CropDialog
from setgui.ui.dobble.making.make import MakeDeckDialog
from setgui.ui.dobble.making.matches import MatchesDialog
from setgui.workspace import draft_edits
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store
from tests.ui.driving import CTRL, LEFT, click, dialog, press
from tests.ui.test_every_window import misfits, settle, shared_access_keys

ENTER = Qt.Key.Key_Return
BUILT_IN = {symbol.name: symbol.picture for symbol in built_in()}
FRENCH = ["le chat", "le chien", "la pomme", "la lune", "le cheval", "la carotte", "Amélie"]


@pytest.fixture
def opened(qtbot):
    def opened(kind):
        found = dialog(qtbot, kind)
        found.activateWindow()
        qtbot.waitUntil(found.isActiveWindow)
        return found

    return opened


@pytest.fixture
def maker(analyser, opened):
    click(analyser.make_button)
    return opened(MakeDeckDialog)


@pytest.fixture
def paste(qtbot, maker):
    def paste(lines):
        QApplication.clipboard().setText("\n".join(lines))
        press(Qt.Key.Key_V, CTRL)
        qtbot.waitUntil(lambda: not maker.adding.jobs.busy)

    return paste


@pytest.fixture
def add_files(qtbot, maker, monkeypatch):
    def add_files(*paths):
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, paths)), ""))
        click(maker.adding.files_button)
        qtbot.waitUntil(lambda: not maker.adding.jobs.busy)

    return add_files


def tiles(maker):
    model = maker.symbols.grid.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def type_text(text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)


def test_a_deck_is_one_click_away(analyser, maker):
    click(maker.make_button)
    assert Check(analyser.state.cards).complete
    assert len(analyser.state.deck.pictures) == 57


def test_a_maker_that_is_only_looked_at_leaves_no_deck(analyser, maker):
    press(Qt.Key.Key_Escape)
    assert analyser.state.deck is None


def test_a_half_typed_word_is_on_disk_at_once_and_is_there_again_after_escape(analyser, maker, opened):
    type_text("cat")
    press(ENTER)
    type_text("do")
    other = Store(analyser.state.editor.store.path)
    assert Editor(other).workspace.decks.get("new-deck").draft.typed == "do"
    other.close()
    press(Qt.Key.Key_Escape)
    assert deck_summary(analyser.state.deck) == "draft · 1 of 7 symbols"
    click(analyser.draft_page.continue_button)
    again = opened(MakeDeckDialog)
    assert (tiles(again), again.adding.line.text()) == (["cat"], "do")


def test_undo_takes_back_a_word_at_a_time_and_stops_at_the_decks_beginning(analyser, maker):
    type_text("cat")
    press(ENTER)
    press(Qt.Key.Key_Z, CTRL)
    assert (tiles(maker), maker.adding.line.text()) == ([], "cat")
    press(Qt.Key.Key_Z, CTRL)
    assert not analyser.state.editor.workspace.decks.all
    assert (maker.adding.line.text(), maker.undo_button.isEnabled()) == ("", False)
    click(maker.redo_button)
    assert maker.adding.line.text() == "cat"


def test_a_repeated_word_is_refused_and_stays_in_the_line(maker):
    for _ in range(2):
        type_text("cat")
        press(ENTER)
    assert ("already has" in maker.notice.message.text(), maker.adding.line.text()) == (True, "cat")


def test_what_is_lacking_counts_down_and_can_be_filled_in(analyser, maker, paste):
    paste("abcdef")
    assert ("Add 1 more" in maker.sizes.verdict.text(), maker.make_button.isEnabled()) == (True, False)
    QTest.keyClick(maker.sizes.fill, Qt.Key.Key_Space)
    assert tiles(maker)[-1] == "apple, filled in"
    click(maker.make_button)
    assert set(analyser.state.cards.holders) == {*"abcdef", "apple"}


def test_a_list_and_its_pictures_join_and_no_warning_is_lost(maker, add_files, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "cat.png")
    (tmp_path / "bad.jpg").write_bytes(b"no picture")
    (tmp_path / "words.csv").write_bytes(b"cat,chat\ndog,chien\nowl,hibou\n")
    add_files(*(tmp_path / name for name in ("words.csv", "cat.png", "bad.jpg")))
    assert tiles(maker) == ["cat, twin chat", "dog, twin chien", "owl, twin hibou"]
    assert maker.state.draft.symbols[0].picture
    assert "bad.jpg" in maker.addition.message.text()


def test_french_words_get_their_pictures_in_one_step(qtbot, analyser, maker, paste, opened, click_row):
    paste(FRENCH)
    qtbot.waitUntil(maker.symbols.matches_button.isVisible, timeout=20_000)
    click(maker.symbols.matches_button)
    offer = opened(MatchesDialog)
    click_row(offer.grid, 1)
    click(offer.use_button)
    click(maker.make_button)
    deck, pictured = analyser.state.deck, set(FRENCH) - {"le chien", "Amélie"}
    assert (deck.pictures["la pomme"], deck.twins) == (BUILT_IN["apple"], {word: word for word in pictured})


PAIRS = dict(zip(FRENCH, ["cat", "dog", "apple", "moon", "horse", "carrot", "Amelia"], strict=True))


@pytest.mark.parametrize(("choice", "words"), [("name", list(PAIRS)), ("twin", list(PAIRS.values()))])
def test_pictures_for_two_columns_pair_with_the_chosen_one_and_lose_neither(qtbot, maker, paste, opened, choice, words):
    paste(map("\t".join, PAIRS.items()))
    qtbot.waitUntil(maker.symbols.matches_button.isVisible, timeout=20_000)
    click(maker.symbols.matches_button)
    offer = opened(MatchesDialog)
    QTest.keyClick(offer.faces[choice], Qt.Key.Key_Space)
    assert [tile.captions for tile in offer.grid.picked] == [[f"↔ {word}"] for word in words[:6]]
    click(offer.use_button)
    symbols = maker.state.draft.symbols
    assert [each.twin for each in symbols] == words
    assert [{each.name, each.twin} for each in symbols] == list(map(set, PAIRS.items()))


def test_the_first_picture_for_a_pair_of_words_asks_which_word_stays(
    qtbot, maker, paste, opened, click_row, monkeypatch
):
    monkeypatch.setattr(picture_buttons, "ask", lambda _parent, _title, _text, *words: words.index("“le chat”"))
    paste(map("\t".join, PAIRS.items()))
    click_row(maker.symbols.grid, 0)
    click(maker.symbols.pictures.picture_button)
    opened(SymbolChooser).search.setText("chat")
    press(ENTER)
    qtbot.waitUntil(lambda: bool(maker.state.draft.symbols[0].picture), timeout=20_000)
    assert [each.twin for each in maker.state.draft.symbols] == FRENCH


def test_two_piles_are_chosen_in_the_maker_and_a_word_that_is_in_only_one_is_named(qtbot, analyser, maker, paste):
    assert not maker.sizes.twins.isVisible()
    paste(map("\t".join, PAIRS.items()))
    QTest.keyClicks(maker.sizes.twins, "T")
    qtbot.waitUntil(lambda: "in both piles" in maker.notes.message.text())
    click(maker.make_button)
    assert analyser.state.deck.sheet.twins == "piles"


def test_own_words_and_a_theme_fill_up_and_stay_fillers_when_the_cards_are_taken_back(analyser, maker, paste):
    paste("abcd")
    QTest.keyClick(maker.sizes.theme, Qt.Key.Key_Down)
    QTest.keyClicks(maker.sizes.fill_words, "love, Paris")
    click(maker.make_button)
    deck = analyser.state.deck
    assert deck.deck.symbols == {*"abcd", "love", "Paris", "party popper"}
    assert deck.pictures == {"party popper": emoji_picture("🎉")}
    analyser.state.edit_deck(draft_edits.unmake)
    assert [each.name for each in analyser.state.draft.symbols] == list("abcd")


@pytest.fixture
def cropper(maker, add_files, opened, tmp_path):
    """On two photos, each with a red face at (110, 130)."""
    for number in range(2):
        photo = Image.new("RGB", (300, 400), (0, 200, 50 * number))
        photo.paste("red", (80, 100, 140, 160))
        photo.save(tmp_path / f"{number}.png")
    add_files(tmp_path / "0.png", tmp_path / "1.png")
    click(maker.symbols.crop_all_button)
    return opened(CropDialog)


def face_in(view):
    """Where the face is on the screen."""
    image = view.grab().toImage()
    spots = [QPoint(x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3)]
    red = [spot for spot in spots if (color := image.pixelColor(spot)).red() > 2 * color.green() + 30]
    return sum(red, QPoint()) / len(red)


def scroll(view, at, steps):
    keys, phase = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    at, by = QPointF(at), QPoint(0, 120 * steps)
    QApplication.sendEvent(view, QWheelEvent(at, at, QPoint(), by, Qt.MouseButton.NoButton, keys, phase, False))


def test_the_wheel_zooms_on_the_pointer(cropper):
    before = face_in(cropper.view)
    scroll(cropper.view, before, 4)
    assert cropper.view.crop.zoom > 1.5
    assert (face_in(cropper.view) - before).manhattanLength() < 6


def test_a_click_and_enter_crop_a_face_at_the_zoom_last_chosen(analyser, cropper):
    QTest.mouseClick(cropper.view, LEFT, pos=(at := face_in(cropper.view)))
    assert cropper.view.crop.zoom > 2
    scroll(cropper.view, at, 3)
    press(ENTER)
    QTest.mouseClick(cropper.view, LEFT, pos=face_in(cropper.view))
    press(ENTER)
    first, second = analyser.state.deck.crops.values()
    assert first.zoom == second.zoom > 3
    assert [(crop.x * 300, crop.y * 400) for crop in (first, second)] == [pytest.approx((110, 130), abs=3)] * 2


def test_a_made_deck_has_a_symbol_renamed_and_swapped_in_place(qtbot, analyser, maker, paste, opened, click_row):
    paste("abcdefgh")
    click(maker.make_button)
    cards = analyser.state.deck.cards
    click(analyser.edit_symbols_button)
    editor = opened(MakeDeckDialog)
    click_row(editor.symbols.grid, 1)
    click(editor.symbols.swap_button)
    opened(SymbolChooser)
    press(ENTER)
    qtbot.waitUntil(lambda: tiles(editor)[-1] == "b, left out", timeout=20_000)
    opened(MakeDeckDialog)
    click_row(editor.symbols.grid, 0)
    press(Qt.Key.Key_F2)
    type_text("zebra")
    press(Qt.Key.Key_Escape)
    successors = {"a": "zebra", "b": "h"}
    assert analyser.state.deck.cards == tuple(tuple(successors.get(name, name) for name in card) for card in cards)


def test_photos_are_cropped_and_named_in_a_row_and_escape_keeps_the_last(analyser, maker, add_files, opened, tmp_path):
    for number in range(2):
        photo = Image.new("RGB", (300, 100), (255, number, 0))
        photo.paste("blue", (190, 0, 300, 100))
        photo.save(tmp_path / f"IMG_{number}.png")
    add_files(tmp_path / "IMG_0.png", tmp_path / "IMG_1.png")
    click(maker.symbols.crop_all_button)
    cropper = opened(CropDialog)
    type_text("Ann")
    press(ENTER)
    QTest.mouseClick(cropper.view, LEFT, pos=QPoint(cropper.view.width() - 1, cropper.view.height() // 2))
    for _ in range(3):
        QTest.keyClick(cropper.view, Qt.Key.Key_Right)
    QTest.keyClick(cropper.view, Qt.Key.Key_Escape)
    first, second = analyser.state.deck.draft.symbols
    assert (first.name, second.name) == ("Ann", "IMG_1")
    middles = [photo_pixels(each.picture).getpixel((100, 100)) for each in (first, second)]
    assert middles == [(255, 0, 0, 255), (0, 0, 255, 255)]
    assert len(analyser.state.deck.crops) == 2


@pytest.mark.parametrize("file", [None, "week.txt", "week.csv", "week.xlsx"])
def test_a_word_list_pasted_or_opened_in_the_analyser_offers_to_become_a_deck(qtbot, analyser, opened, tmp_path, file):
    def agree():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            box.defaultButton().click()

    timer = QTimer(analyser, interval=10, timeout=agree)
    timer.start()
    if file is None:
        QApplication.clipboard().setText("\n".join(FRENCH))
        press(Qt.Key.Key_V, CTRL)
    else:
        write_list(tmp_path / file)
        analyser.importer.open_files([tmp_path / file])
    maker = opened(MakeDeckDialog)
    timer.stop()
    qtbot.waitUntil(lambda: tiles(maker) == FRENCH)
    assert [deck.is_draft for deck in analyser.state.editor.workspace.decks] == [True]


def write_list(path):
    if path.suffix == ".xlsx":
        book = Workbook()
        for word in FRENCH:
            book.active.append([word])
        book.save(path)
    elif path.suffix == ".csv":
        path.write_text("\n".join(FRENCH), encoding="utf-8-sig")
    else:
        path.write_text("".join(f"{number}. {word}\n" for number, word in enumerate(FRENCH, 1)), encoding="utf-8")


def test_a_refused_name_stays_to_be_mended_and_leaves_no_half_word_behind(maker, paste, click_row):
    paste(FRENCH)
    click_row(maker.symbols.grid, 0)
    press(Qt.Key.Key_F2)
    type_text("le chie")
    maker.symbols.name.hand_over()  # as a pause does
    assert tiles(maker)[0] == "le chie"
    type_text("n")
    press(ENTER)
    assert (maker.symbols.name.text(), maker.symbols.name.hasFocus()) == ("le chien", True)
    assert "already has" in maker.notice.message.text()
    maker.adding.line.setFocus()
    assert tiles(maker) == FRENCH


def test_the_seed_shows_only_when_asked_for(maker):
    sizes = maker.sizes
    assert not sizes.seed.isVisible()
    click(sizes.seed_button)
    assert (sizes.seed.isVisible(), sizes.seed_button.isVisible()) == (True, False)


def test_a_draft_shows_the_same_shuffle_when_it_is_continued(analyser, maker, paste):
    analyser.state.core.new_seed = lambda: maker.state.draft_seed + 1
    seed = maker.sizes.seed.value()
    paste(FRENCH)
    assert MakeDeckDialog(analyser.state, analyser, analyser.state.deck).sizes.seed.value() == seed


def test_the_symbols_tab_gives_a_symbol_a_found_or_a_pasted_picture(qtbot, analyser, load, opened, click_row):
    tab = analyser.page.symbols
    load("ant,bat,cat\nant,dog,elk\nbat,dog,fox\n", tab)
    click_row(tab.list, 0)
    click(tab.pictures.picture_button)
    opened(SymbolChooser).search.setText("girafe")
    press(ENTER)
    qtbot.waitUntil(lambda: analyser.state.deck.pictures == {"ant": BUILT_IN["giraffe"]}, timeout=20_000)
    image = QImage(20, 20, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    QApplication.clipboard().setImage(image)
    click(tab.pictures.picture_button)
    opened(SymbolChooser)
    press(Qt.Key.Key_V, CTRL)
    qtbot.waitUntil(tab.pictures.crop_button.isEnabled)
    assert photo_pixels(analyser.state.deck.pictures["ant"]).getpixel((5, 5)) == (255, 0, 0)


def test_the_maker_at_its_fullest_fits_a_small_screen_with_access_keys_that_differ(
    qtbot, maker, paste, add_files, tmp_path
):
    Image.new("RGB", (9, 9)).save(tmp_path / "photo.png")
    add_files(tmp_path / "photo.png")
    paste([*FRENCH, "LE CHAT", "x", "y", "z"])
    type_text("chien = dog")
    press(ENTER)
    qtbot.waitUntil(lambda: maker.symbols.matches_button.isVisible() and maker.notes.isVisible(), timeout=20_000)
    settle(qtbot, maker)
    assert [*misfits(maker), *shared_access_keys(maker)] == []
