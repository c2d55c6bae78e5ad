import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from setgui.set.boards.picture.naming import Named, name_cards
from setgui.set.card import COLOR, SHADING, parse_card

INKS = np.array([[0.1, 0.6, 0.3], [0.4, 0.15, 0.6], [0.9, 0.1, 0.15]])


def clear_readings(codes):
    cards = [parse_card(code) for code in codes.split()]
    values = np.array([card.values for card in cards])
    return cards, np.eye(3)[values], INKS[values[:, 1]]


def test_a_card_that_is_taken_settles_a_close_call():
    cards, chances, inks = clear_readings("1ROO 1RSO 2GFD")
    chances[1, 2] = 0, 0.6, 0.4
    assert name_cards(chances, inks) == [Named(card, ()) for card in cards]


def test_a_close_call_names_its_feature():
    cards, chances, inks = clear_readings("3PFO 1RSO 2GFD")
    chances[1, 2] = 0, 0.4, 0.6
    assert name_cards(chances, inks)[1] == Named(cards[1], (SHADING,))


def test_cards_of_one_ink_outvote_a_doubtful_color():
    cards, chances, inks = clear_readings("1POO 2PFD 3PSS 1PFS 2RFO")
    chances[0, 1] = 0, 0.4, 0.6
    assert name_cards(chances, inks)[0] == Named(cards[0], ())


def test_three_inks_get_three_names_and_the_renamed_one_is_unsure():
    cards, chances, inks = clear_readings("1GOO 2GFD 3PSS 1PFS 2RFO 3ROD")
    chances[:2, 1], inks[:2] = (0, 1, 0), (0.1, 0.45, 0.9)
    assert name_cards(chances, inks) == [Named(card, (COLOR,) * (place < 2)) for place, card in enumerate(cards)]


@given(st.integers(1, 81), st.integers(0, 1000))
def test_no_card_is_named_twice(count, seed):
    rng = np.random.default_rng(seed)
    names = name_cards(rng.dirichlet([3, 0.2, 0.2], (count, 4)), rng.random((count, 3)))
    assert len({named.card for named in names}) == count
