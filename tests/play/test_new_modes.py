"""Modes that are unlike today's need no code but their own."""

from itertools import combinations, product

import pytest

from setgui.play import modes, moves
from setgui.play.results import review_of
from setgui.play.set.mode import Fault, SetMode
from setgui.set.card import Card
from tests.games import dealt, from_text, to_text
from tests.play.test_host import Hosted, play_by_hints


class CardOfFour(Card):
    values = property(lambda self: _VALUES[self.index])
    code = words = property(lambda self: "".join(map(str, self.values)))


_VALUES = list(product(range(4), repeat=4))


class Fours(SetMode):
    name = title = summary = "fours"
    deck = tuple(map(CardOfFour, range(256)))
    table_size = 15
    claim_size = hint_steps = 4

    def claims(self, table, previous):
        return [
            four for four in combinations(table, 4) if four[0].index ^ four[1].index == four[2].index ^ four[3].index
        ]

    def fault(self, cards, previous):
        return Fault("Wrong", "")

    def why_right(self, claim):
        return ""

    def hint(self, claim, shown):
        return ""


class Puzzles(SetMode):
    name = title = summary = "puzzles"
    keeps_cards = True


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    for mode in (Fours(), Puzzles()):
        monkeypatch.setitem(modes.SET_MODES, mode.name, mode)
        monkeypatch.setitem(modes.DEALT, mode.name, mode)


@pytest.mark.parametrize(("deal", "mode"), [(dealt, "fours"), (dealt, "puzzles")])
def test_a_new_mode_is_played_stored_and_reviewed(deal, mode):
    host = Hosted(deal(mode, players="ann bob easy"), own_screen=[0, 1])
    while not host.game.over:
        if len(host.game.finds) % 2:
            host.move(moves.wait_for_computer)
        else:
            assert play_by_hints(host.at(host.now + 1.5), 0) == "found"
        assert from_text(to_text(host.game)) == host.game
    assert len(host.game.finds) > 8
    assert None not in review_of(host.game, []).positions
