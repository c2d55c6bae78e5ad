from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setgui.set.boards.daily.offline import offline_board
from setgui.set.sets import find_sets


@pytest.mark.parametrize(
    ("day", "codes"),
    [
        ("0001-01-01", "1RSD 2POD 2PSS 2GFD 3POO 1RSS 1PFS 1GOD 3GSO 1GFO 3POS 2GFS"),
        ("2021-09-06", "3RFS 2GOO 1GOD 1GOO 1PFD 1RFD 3GOS 1GSS 1PSD 3GFS 3PSS 3GFD"),
        ("2024-02-29", "2RFO 3RFO 3RFD 1RFO 3POO 3GSS 1RSO 3POD 2RFS 3PSD 3GSO 3PFS"),
        ("2026-12-25", "1PSD 1GFO 2PSD 3GOO 1GOD 1GSD 1GFD 3GSS 3PSS 1RFS 2RFO 1PSO"),
        ("2040-01-01", "3RFO 3RFD 3GFD 3PSS 1GFS 1PSO 2PFO 1GOS 1POD 2POD 2PSD 2PFD"),
        ("9999-12-31", "1POO 3GOD 2PFS 3RFO 3POS 2GSO 2GOO 2PSS 1PFS 3PFD 3RSD 1GSO"),
    ],
)
def test_a_date_gives_the_same_cards_in_every_release(day, codes):
    assert [card.code for card in offline_board(date.fromisoformat(day)).cards] == codes.split()


@given(st.dates())
def test_every_date_has_twelve_cards_and_six_sets_labelled_unofficial(day):
    board = offline_board(day)
    assert (len(set(board.cards)), len(find_sets(board.cards))) == (12, 6)
    assert (board.name, board.origin.label) == (f"offline-{day}", f"unofficial puzzle for {day}")
