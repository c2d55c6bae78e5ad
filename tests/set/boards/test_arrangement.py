from setgui.set.boards.arrangement import arrangement_of
from setgui.set.boards.picture.found import Found, Preview, Reading
from setgui.set.card import DECK


def test_cards_marked_on_one_spot_still_get_places():
    spot = ((0, 0), (9, 0), (9, 9), (0, 9))
    reading = Reading(Preview(9, 9, b""), (Found(DECK[0], spot), Found(DECK[1], spot)))
    assert arrangement_of(reading).cards == DECK[:2]
