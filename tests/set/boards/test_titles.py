import pytest

from setgui.set.boards.board import Origin, dealt, title_of


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("daily-2021-09-06", "Daily Set, 6 September"),
        ("daily-2021-09-06-2", "Daily Set, 6 September"),
        ("daily-2021-09-06-copy", "Daily Set, 6 September (copy)"),
        ("offline-2021-09-06", "Unofficial puzzle, 6 September"),
        ("deal-48213", "Puzzle 3"),
        ("deal-48213-copy-2", "Puzzle 3"),
        ("pasted-picture", "Puzzle 3"),
        ("week-3", "week-3"),
        ("daily-2021-13-45", "daily-2021-13-45"),
    ],
)
def test_a_made_up_name_is_put_into_words_and_a_given_one_is_kept(name, title):
    assert title_of(name, Origin(), 3) == title


def test_an_unofficial_puzzle_is_never_titled_as_the_official_one():
    assert title_of("daily-2021-09-06", Origin("offline", day="2021-09-06")) == "Unofficial puzzle, 6 September"


def test_a_description_has_the_year_and_no_seed():
    assert Origin("daily", "setgame.com", "2021-09-06").description == "Daily Set of 6 September 2021"
    assert dealt((), 48213).origin.description == ""
