import pytest

from setgui.set.board_rows import cells_of, in_rows, usual_rows


@pytest.mark.parametrize(
    ("count", "rows"), [(0, ()), (2, (2,)), (9, (3, 3, 3)), (12, (4, 4, 4)), (14, (5, 5, 4)), (81, (9,) * 9)]
)
def test_cards_lie_as_on_a_table(count, rows):
    assert usual_rows(count) == rows


def test_board_order_runs_along_the_rows():
    assert in_rows("abcde", (2, 3)) == ["ab", "cde"]
    assert cells_of((1, 2)) == [(0, 0), (1, 0), (1, 1)]
