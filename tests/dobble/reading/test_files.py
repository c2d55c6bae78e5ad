"""Decks in files: encodings, workbooks, and what is refused."""

import io
import json
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from setgui.dobble.reading import MAX_BYTES, parse_deck, read_deck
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
    assert not reading.warnings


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
    "empty json": (lambda: b"[]", "no list of cards"),
    "other json": (lambda: b'{"a": null}', "no list of cards"),
    "deep": (lambda: b"[" * 100_000, "32 deep"),
    "deep objects": (lambda: b'{"a":' * 50 + b"1" + b"}" * 50, "32 deep"),
    "large": (lambda: b"a" * (MAX_BYTES + 1), "10 MB"),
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


_JSON = st.recursive(
    st.sampled_from([None, 1, 0, "a", "b c d", "", True]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["cards", "name", "1", ""]), inner),
)
_PIECES = st.sampled_from([*"ab10x²,,,;\t  \n\n\n\"'[]{}():|#-\\", "Card 1", "Total", "\\ud800"])


@settings(max_examples=200)
@given(st.lists(_PIECES, max_size=80).map("".join) | _JSON.map(json.dumps))
def test_any_text_gives_a_deck_or_a_refusal(text):
    with suppress(UserError):
        reading = parse_deck(text, "deck")
        assert all(reading.overruled(guess, "deck").deck.cards for guess in reading.guesses)
