import pytest

from setgui.console.options import Option, choice_option, option_offers, switch_option
from setgui.console.slots import whole_number
from setgui.console.usage import Usage
from setgui.console.words import split
from setgui.errors import UserError

OPTIONS = [
    Option("title", "...", "A heading."),
    Option("size", "85", "In mm.", whole_number),
    choice_option("shape", ["round", "square"], "The outline."),
    switch_option("key", "A key."),
]
PRINT = Usage("print <name>... to <name> [on <a4|letter>] [with <option>...]", OPTIONS)


def arguments(usage, line):
    words = split(line)
    return usage.arguments(usage.match(words), words)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("print a b to c", [["a", "b"], "c", None, {}]),
        ("print to with to c", [["to", "with"], "c", None, {}]),
        ('print a to c with TITLE="A = b" key=NO', [["a"], "c", None, {"title": "A = b", "key": False}]),
        ("print a to c with size=9 shape=Round on A4", [["a"], "c", "a4", {"size": 9, "shape": "round"}]),
    ],
)
def test_lists_end_at_keywords_and_options_are_parsed(line, expected):
    assert arguments(PRINT, line) == expected


def test_an_optional_keyword_ends_a_list():
    assert arguments(Usage("claim <name>... [by <player>]"), "claim a b by Ann") == [["a", "b"], "Ann"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("sise=9", r"Did you mean size\? The options are title=..., size=85, shape=round\|square and key=yes\|no"),
        ("title=Week two", "no option two. Put a value with spaces in double quotes"),
        ("key", "key needs a value"),
        ("size = 9", "size needs a value"),
        ("key=yes key=no", "key is given twice"),
        ("key=maybe", "In the option key: maybe is not one of yes or no"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(UserError, match=message):
        arguments(PRINT, f"print a to b with {options}")


def test_completion_offers_names_and_then_values():
    assert "shape=" in option_offers(OPTIONS, "sh")
    assert "shape=round" in option_offers(OPTIONS, "shape=r")


def test_a_wrong_command_lists_its_forms_a_line_each_and_the_nearest_first(console):
    lines = console("dobble chek deck.txt")["error"].splitlines()
    assert lines[1].startswith("  dobble check ")
    assert len([line for line in lines if line.startswith("  dobble ")]) >= 6
    assert all(line.count("dobble") <= 1 for line in lines)
