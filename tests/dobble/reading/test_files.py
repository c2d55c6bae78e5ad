"""Decks in files: encodings, workbooks, and what is refused."""

import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from setgui.dobble.reading import MAX_BYTES, read_deck, read_file
from setgui.dobble.reading.recipe import Recipe
from setgui.errors import UserError
from setgui.files.workbook import MAX_UNPACKED
from tests.decks import WORDS, faces, lines, shuffled_plane


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "deck").write_bytes(data)
        return read_deck(tmp_path / "deck")

    return read


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def archive(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, end):
    cards = shuffled_plane(2, names=[f"é{word}" for word in WORDS])
    reading = read(lines(cards).replace("\n", end).encode(encoding))
    assert (faces(reading.deck), reading.literal) == (faces(cards), True)


def test_the_deck_is_found_on_a_later_sheet_behind_margins(read):
    cards = shuffled_plane(3, names=range(1, 14))
    rows = [[None, None, f"Card {n}", *map(float, card)] for n, card in enumerate(cards, 1)]
    reading = read(
        workbook(Notes=[["Made", "for", "class"], ["by", "the", "teacher"]], Deck=[[], [None, "Dobble"], [], *rows])
    )
    assert faces(reading.deck) == [set(map(str, card)) for card in cards]
    assert "“Deck”" in reading.how
    assert [(each.row, each.reason) for each in reading.left_out] == [(2, "title")]


def test_two_decks_in_one_workbook_give_a_warning(read):
    reading = read(workbook(First=shuffled_plane(3), Second=shuffled_plane(4)))
    assert len(reading.deck) == 13
    assert "“Second”" in reading.warnings[0]


def test_a_formula_with_no_result_is_kept_as_typed(read):
    assert read(workbook(Deck=[["=1+1", "a", "b"], ["=1+1", "c", "d"]])).deck.shared(1, 2) == ["=1+1"]


def test_a_cell_merged_down_is_on_each_of_its_cards_and_a_merged_title_stays_one_cell(read):
    cards = sorted(map(sorted, shuffled_plane(2)))
    book = Workbook()
    for row in (["Our deck"], *cards):
        book.active.append(row)
    for cells in ("A1:C1", "A2:A4", "D1:D1000"):
        book.active.merge_cells(cells)
    book.save(data := io.BytesIO())
    assert faces(read(data.getvalue()).deck) == faces(cards)


REFUSALS = {
    "empty": (lambda: b"", "no cards"),
    "only commas": (lambda: b" ,,\n\n,\n", "no cards"),
    "binary": (lambda: bytes(range(256)), "binary"),
    "empty json": (lambda: b"[]", "no cards"),
    "other json": (lambda: b'{"a": null}', "no cards"),
    "deep": (lambda: b"[" * 100_000, "too deeply"),
    "deep objects": (lambda: b'{"a":' * 50 + b"1" + b"}" * 50, "too deeply"),
    "large": (lambda: b"a" * (MAX_BYTES["deck"] + 1), "10 MB"),
    "many cards": (lambda: b"a,b,c\n" * 10_100, "10,000"),
    "long symbol": (lambda: b"a" * 501 + b",b", "characters"),
    "old workbook": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "old or password"),
    "empty workbook": (workbook, "no cards"),
    "cut workbook": (lambda: workbook(Deck=[["a"]])[:-99], "damaged"),
    "other archive": (lambda: archive({"deck.txt": "a,b"}), "not an .xlsx"),
    "word": (lambda: archive({"[Content_Types].xml": "", "word/document.xml": ""}), "a Word document"),
    "zip bomb": (lambda: archive({"[Content_Types].xml": bytes(MAX_UNPACKED + 1)}), "once unpacked"),
    "entities": (lambda: archive({"[Content_Types].xml": '<!DOCTYPE a [<!ENTITY b "c">]>'}), "entities"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_what_is_no_deck_is_refused_with_the_cause(read, case):
    make, cause = REFUSALS[case]
    with pytest.raises(UserError, match=cause):
        read(make())


def test_a_workbook_gives_its_list_of_words_and_names_the_other_sheet(tmp_path):
    words = ['say "hi"; wave', *WORDS[:12]]
    rows = [["spellings"], [], *([None, word] for word in words)]
    (tmp_path / "list.xlsx").write_bytes(workbook(Read=[["Print these and cut them out"]], **{"Week 2": rows}))
    reading = read_file(tmp_path / "list.xlsx", "words")
    assert reading.entries == tuple((word,) for word in words)
    assert "read from “Week 2”, and not from “Read”" in reading.warnings[0]
    assert read_file(tmp_path / "list.xlsx", "words", Recipe(sheet="read")).entries == (
        ("Print these and cut them out",),
    )
    with pytest.raises(UserError, match="xlsx shows no sheet “Week 3”"):
        read_file(tmp_path / "list.xlsx", "words", Recipe(sheet="Week 3"))


def test_hidden_sheets_rows_and_columns_are_not_read_and_a_bold_row_is_a_header(tmp_path):
    book = Workbook()
    book.active.append(["secret"])
    sheet = book.create_sheet("Shown")
    book.active.sheet_state = "hidden"
    for row in (["zwierzę", "a", "b", "bête"], *([word, "x" + word, "y" + word, word + "s"] for word in WORDS[:8])):
        sheet.append(row)
    sheet["A1"].font = sheet["B1"].font = sheet["C1"].font = sheet["D1"].font = Font(bold=True)
    sheet.row_dimensions[3].hidden = True
    sheet.column_dimensions.group("B", "C", hidden=True)
    book.active = 1
    book.save(tmp_path / "list.xlsx")
    reading = read_file(tmp_path / "list.xlsx", "words")
    assert reading.entries == tuple((word, word + "s") for word in WORDS[:8] if word != WORDS[1])
    assert [(each.row, each.reason) for each in reading.left_out] == [(1, "header"), (3, "hidden")]
    assert (list(reading.document.sheets), reading.recipe.columns) == (["Shown"], (1, 4))
