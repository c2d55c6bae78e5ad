"""Reading a stored position of Dobble."""

from itertools import chain
from typing import Any

from setgui.files.stored_picture import PictureSource
from setgui.play.checks import checked
from setgui.play.dobble.game_deck import deck_from
from setgui.play.dobble.modes import MODES
from setgui.play.dobble.position import DobblePosition


def position_from(data: Any, picture: PictureSource) -> DobblePosition:
    deck = deck_from(checked(str, data["deck"]), picture)
    center, hands = tuple(data["center"]), tuple(map(tuple, data["hands"]))
    places = sorted(chain(center, *hands))
    if places != list(range(len(deck.cards))) or len(places) <= len(hands):
        raise ValueError(data)
    checked(int, sum(places))  # 1.0 equals 1, but is no place
    return DobblePosition(MODES[data["mode"]], deck, center, hands, checked(int, data["hints"]))
