import pytest
from openpyxl import Workbook

from setgui.dobble.making.lists import parse_list, read_list
from setgui.errors import UserError


def names(supply):
    return [symbol.name for symbol in supply.symbols]


@pytest.mark.parametrize(
    "text",
    [
        "cat\nice cream\n猫\n",
        "  cat \r\n\r\nice\u00a0cream\r\n猫",
        "cat, ice cream, 猫",
        "cat;ice cream;猫;",
        "cat\tice cream\t猫",
        'cat,,\n"ice cream",,\n,,\n猫,,',
        '"cat"\n"ice cream"\n"猫"',
        "1. cat\n2. ice cream\n3. 猫",
        "- cat\n- ice cream\n- 猫",
        "No,Word\n1,cat\n2,ice cream\n3,猫",
        "Symbols\ncat\nice cream\n猫",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(text):
    assert names(parse_list(text, "the list")) == ["cat", "ice cream", "猫"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_file_may_be_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "list.txt").write_text("café\nœuf\n", encoding)
    assert names(read_list(tmp_path / "list.txt")) == ["café", "œuf"]


def test_a_list_may_be_a_column_of_a_workbook(tmp_path):
    book = Workbook()
    for word in ("ice cream", 'say "hi"; wave', 12):
        book.active.append([word])
    book.save(tmp_path / "list.xlsx")
    assert names(read_list(tmp_path / "list.xlsx")) == ["ice cream", 'say "hi"; wave', "12"]


def test_a_run_of_emoji_is_split_between_whole_emoji():
    emoji = ["🐶", "👨\u200d👩\u200d👧", "🇫🇷", "🇩🇪", "👍🏽", "❤\ufe0f", "1\ufe0f\u20e3"]
    assert names(parse_list("".join(emoji), "the list")) == emoji


def test_punctuation_on_a_few_lines_is_kept():
    assert names(parse_list("wait; see\ncat\n1. FC Köln", "the list")) == ["wait; see", "cat", "1. FC Köln"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cat\nParis, France\ndog", "“Paris, France” in the list has a comma"),
        ("cat,chat\ndog,chien\nbird,oiseau", "two columns"),
        ("cat\n" + "x" * 501, "over 500 characters"),
        ("a," + "x" * 200_000, "too long"),
    ],
    ids=["comma", "columns", "long", "huge"],
)
def test_what_could_be_misread_is_refused(text, message):
    with pytest.raises(UserError, match=message):
        parse_list(text, "the list")
