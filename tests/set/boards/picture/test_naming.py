import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from setgui.set.boards.picture.naming import NamedCard, name_cards, photo_color_chances, shape_chances, sort_into_groups
from setgui.set.boards.picture.networks import FORMS
from setgui.set.card import COLOR, SHADING, SHAPE, parse_card

INKS = np.array([[0.1, 0.6, 0.3], [0.4, 0.15, 0.6], [0.9, 0.1, 0.15]])


def clear_readings(codes):
    cards = [parse_card(code) for code in codes.split()]
    values = np.array([card.values for card in cards])
    return cards, np.eye(3)[values], INKS[values[:, 1]]


def clear_forms(names):
    return np.eye(len(FORMS))[[FORMS.index(name) for name in names.split()]]


def test_a_card_that_is_taken_settles_a_close_call():
    cards, chances, _ = clear_readings("1ROO 1RSO 2GFD")
    chances[1, 2] = 0, 0.6, 0.4
    assert name_cards(chances) == [NamedCard(card, ()) for card in cards]


def test_a_close_call_names_its_feature():
    cards, chances, _ = clear_readings("3PFO 1RSO 2GFD")
    chances[1, 2] = 0, 0.4, 0.6
    assert name_cards(chances)[1] == NamedCard(cards[1], (SHADING,))


def test_cards_of_one_ink_outvote_a_doubtful_color():
    cards, chances, inks = clear_readings("1POO 2PFD 3PSS 1PFS 2RFO")
    chances[0, 1] = 0, 0.4, 0.6
    chances[:, 1] = photo_color_chances(chances[:, 1], inks)
    assert name_cards(chances)[0] == NamedCard(cards[0], ())


def test_three_inks_get_three_names_and_the_renamed_one_is_unsure():
    cards, chances, inks = clear_readings("1GOO 2GFD 3PSS 1PFS 2RFO 3ROD")
    chances[:2, 1], inks[:2] = (0, 1, 0), (0.1, 0.45, 0.9)
    chances[:, 1] = photo_color_chances(chances[:, 1], inks)
    assert name_cards(chances) == [NamedCard(card, (COLOR,) * (place < 2)) for place, card in enumerate(cards)]


@pytest.mark.parametrize(
    ("forms", "shapes"),
    [
        ("rectangle", "D"),
        ("rectangle squiggle", "DS"),
        ("rectangle diamond oval", "SDO"),
        ("rectangle diamond squiggle", "ODS"),
        ("triangle oval rectangle", "SOD"),
    ],
)
def test_a_rectangle_is_a_diamond_unless_real_diamonds_are_there(forms, shapes):
    assert "".join(SHAPE.letters[value] for value in shape_chances(clear_forms(forms)).argmax(1)) == shapes


def test_a_fourth_form_on_a_board_is_unsure():
    _, chances, _ = clear_readings("1GOD 2GFD 3PSO 1PFO 2RFS 3ROS 1RSO")
    chances[:, 3] = shape_chances(clear_forms("diamond diamond oval oval squiggle squiggle rectangle"))
    assert [named.unsure for named in name_cards(chances)] == [()] * 6 + [(SHAPE,)]


@pytest.mark.parametrize(
    ("looks", "groups"), [([0, 5, 0, 9], {(0, 2), (1,), (3,)}), ([0, 1, 2], set()), ([0, 3, 6, 9], set())]
)
def test_groups_must_be_distinct_and_at_most_three(looks, groups):
    alike = np.abs(np.subtract.outer(looks, looks)) <= 1
    assert set(map(tuple, sort_into_groups(alike))) == groups


@given(st.integers(1, 81), st.integers(0, 1000))
def test_no_card_is_named_twice(count, seed):
    names = name_cards(np.random.default_rng(seed).dirichlet([3, 0.2, 0.2], (count, 4)))
    assert len({named.card for named in names}) == count
