"""A faulty card is never lost among titles, comments or other columns."""

import json

import pytest

from setgui.errors import UserError
from setgui.set.boards.lists.read import read_list


def codes(text):
    return " ".join(card.code for card in read_list(text, "list.txt")[0])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("#1 2RFO\n#2 1GSD\n#3 3P0S", 3),
        ("Card #1 - two solid red oal\nCard #2 - one open red oval\nCard #3 - two open red ovals", 1),
        ("2RFO\nPOS\n1GSD", 2),
        ("2RFO\n1GSD\nSOP3", 3),
        ("number: 2\ncolor: red\nshading: solid\nshape: ovxal\n\n1GSD", 2),
    ],
)
def test_a_faulty_card_is_an_error_with_its_line(text, line):
    with pytest.raises(UserError, match=f"line {line}:"):
        codes(text)


def test_a_position_is_still_no_card():
    assert codes("POS 1: 2RFO\nPOS 2: 1GSD") == "2RFO 1GSD"


@pytest.mark.parametrize("form", ["{},row,col\n{},1,3", "row,col,{}\n1,3,{}"])
def test_col_is_no_color_beside_a_column_that_is(form):
    assert codes(form.format("number,color,shading,shape", "2,red,solid,oval")) == "2RFO"


@pytest.mark.parametrize("above", ["Today's puzzle", "// saved by hand"])
def test_json_may_have_a_title_or_a_comment_above_it(above):
    card = {"color": "red", "shape": "oval", "count": 2, "fill": "solid", "selected": False}
    assert codes(f"{above}\n{json.dumps([card], indent=1)}") == "2RFO"


def test_cards_above_a_json_list_are_kept():
    assert codes('2RFO\n["1GSD"]') == "2RFO 1GSD"
