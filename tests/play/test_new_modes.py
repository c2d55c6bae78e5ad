"""Modes that are unlike today's need no code but their own."""

from itertools import combinations, product

import pytest

from setgui.errors import UserError
from setgui.play import modes, moves
from setgui.play.dobble.mode import CENTER, hand_of, moved
from setgui.play.modes.tower import Tower
from setgui.play.results import review_of
from setgui.play.set.mode import Fault, SetMode
from setgui.set.card import Card
from tests.games import dealt, from_text, to_text
from tests.play.dobble.test_rules import dealt as dobble
from tests.play.test_host import Hosted, play_by_hints


class Gift(Tower):
    name = "gift"
    least_players = 2
    lowest_wins = True

    def pairs(self, piles, player):
        return [(CENTER, pile) for pile in range(1, len(piles)) if pile != hand_of(player)]

    def after(self, piles, player, pair):
        return moved(piles, *pair)

    def scores(self, piles):
        return [len(hand) for hand in piles[1:]]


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
    monkeypatch.setitem(modes.DOBBLE_MODES, "gift", Gift())
    for mode in (Fours(), Puzzles()):
        monkeypatch.setitem(modes.SET_MODES, mode.name, mode)
        monkeypatch.setitem(modes.DEALT, mode.name, mode)


@pytest.mark.parametrize(("deal", "mode"), [(dobble, "gift"), (dealt, "fours"), (dealt, "puzzles")])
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


def test_a_match_may_be_on_another_players_card_and_the_lowest_score_may_win():
    game = dobble("gift", "ann bob cy")
    on_cy = next(claim for claim, pair in game.position.matches(0).items() if pair == (CENTER, hand_of(2)))
    game = moves.resign(moves.claim(game, 0, on_cy, 0), 0)
    assert (game.scores, [each.name for each in game.winners]) == ([1, 1, 2], ["ann", "bob"])
    with pytest.raises(UserError, match="at least 2 players"):
        dobble("gift")
