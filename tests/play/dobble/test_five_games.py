"""Each game against the rules on the leaflet, which are stated here apart from the product's."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from setgui.play import moves
from setgui.play.dobble.game_deck import built_in_deck
from setgui.play.dobble.mode import BUILT_IN_SIZES
from setgui.play.dobble.position import claim_on, symbol_of
from setgui.play.modes import DOBBLE_MODES
from setgui.play.players import people
from setgui.play.results import review_of
from tests.games import from_text, to_text
from tests.play.dobble.test_rules import dealt


class Tower:
    """A pile is a list of cards with the top one last. `others` are the piles that a game has besides."""

    def __init__(self, center, hands, others):
        self.center, self.hands, self.others = center, hands, others

    def check_deal(self, deck):
        assert [len(self.center), *map(len, self.hands)] == [deck - len(self.hands), *[1] * len(self.hands)]

    def pairs(self, player):
        """The player's pairs of cards, by the number of the pile that a claim names."""
        return {1 + player: (self.center[-1], self.hands[player][-1])}

    def match(self, player, pile):
        self.hands[player].append(self.center.pop())

    def scores(self):
        return [len(hand) - 1 for hand in self.hands]

    def winners(self):
        return [] if self.center else self.those_with(max(self.scores()))

    def those_with(self, wanted):
        return [player for player, score in enumerate(self.scores()) if score == wanted]


class Well(Tower):
    def check_deal(self, deck):
        self.each = (deck - 1) // len(self.hands)
        assert {len(hand) for hand in self.hands} == {self.each}

    def match(self, player, pile):
        self.center.append(self.hands[player].pop())

    def scores(self):
        return [self.each - len(hand) for hand in self.hands]

    def winners(self):
        return self.those_with(self.each)


class Gift(Tower):
    def pairs(self, player):
        return {1 + other: (self.center[-1], hand[-1]) for other, hand in enumerate(self.hands) if other != player}

    def match(self, player, pile):
        self.hands[pile - 1].append(self.center.pop())

    def scores(self):
        return [len(hand) for hand in self.hands]

    def winners(self):
        return [] if self.center else self.those_with(min(self.scores()))


class Potato(Tower):
    def check_deal(self, deck):
        super().check_deal(min(5, deck // len(self.hands)) * len(self.hands))

    def pairs(self, player):
        own = self.hands[player]
        rivals = {1 + other: hand for other, hand in enumerate(self.hands) if hand and own and other != player}
        return {pile: (own[-1], hand[-1]) for pile, hand in rivals.items()}

    def match(self, player, pile):
        self.hands[pile - 1] += self.hands[player]
        self.hands[player] = []
        if sum(map(bool, self.hands)) == 1:
            self.others[pile - 1] += self.hands[pile - 1]
            self.hands = [[self.center.pop()] if self.center else [] for _ in self.hands]

    def scores(self):
        return [len(hand + kept) for hand, kept in zip(self.hands, self.others, strict=True)]

    def winners(self):
        return [] if any(self.hands) else self.those_with(min(self.scores()))


class Catch(Tower):
    def check_deal(self, deck):
        assert (len(self.center), any(self.hands)) == (deck - len(self.hands), False)
        assert [len(place) for place in self.others] == [1] * len(self.hands)

    def pairs(self, player):
        first = 1 + len(self.hands)
        return {pile: (self.center[-1], place[-1]) for pile, place in enumerate(self.others, first) if place}

    def match(self, player, pile):
        self.hands[player].append(self.others[pile - 1 - len(self.hands)].pop())
        if not any(self.others):
            self.center.insert(0, self.center.pop())
            self.others = [[self.center.pop()] if len(self.center) >= 2 else [] for _ in self.others]

    def scores(self):
        return [len(hand) for hand in self.hands]

    def winners(self):
        return [] if any(self.others) else self.those_with(max(self.scores()))


REFEREES = {"tower": Tower, "well": Well, "potato": Potato, "catch": Catch, "gift": Gift}
SIZES, SEEDS = st.sampled_from(BUILT_IN_SIZES), st.integers(0, 10**9)
RIVALS = st.lists(st.sampled_from(["person", "easy", "hard", "person:younger"]), max_size=7)


def piles(position):
    lists = [[frozenset(position.deck.cards[place]) for place in pile] for pile in position.piles]
    return lists[0], lists[1 : 1 + position.players], lists[1 + position.players :]


def game_of(mode, rivals, size, seed, length=None):
    names = [name.replace("person", f"p{number}") for number, name in enumerate(["person", *rivals])]
    deck, rules = built_in_deck(size), DOBBLE_MODES[mode]
    assume(rules.least_players <= len(names) <= len(deck.cards) - rules.spare_cards)
    return dealt(mode, " ".join(names), deck, seed, length)


@pytest.mark.parametrize("mode", DOBBLE_MODES)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(RIVALS, SIZES, SEEDS)
def test_a_bot_plays_by_the_rules_with_no_card_lost_or_doubled(mode, rivals, size, seed):
    game, random = game_of(mode, rivals, size, seed), Random(seed)
    referee = REFEREES[mode](*piles(game.position))
    referee.check_deal(len(game.position.deck.cards))
    while not referee.winners():
        assert not game.over
        player = random.choice([each for each in range(len(game.players)) if referee.pairs(each)])
        if player in people(game.players):
            pile, (one, other) = random.choice(list(referee.pairs(player).items()))
            symbol = random.choice(sorted(one & other if random.random() < 0.7 else one | other))
            game = moves.claim(game, 0, claim_on(symbol, pile), player)
        else:
            game = moves.wait_for_computer(game, 0)
            player, (symbol, _, named) = game.last.player, game.last.claim.partition("\n")
            pile = int(named or next(iter(referee.pairs(player))))
        one, other = referee.pairs(player)[pile]
        assert (game.last.event == "found") == (symbol in one & other)
        if symbol in one & other:
            referee.match(player, pile)
        assert piles(game.position) == (referee.center, referee.hands, referee.others)
        assert (game.scores, from_text(to_text(game))) == (referee.scores(), game)
    assert (game.outcome, game.winners) == ("finished", [game.players[player] for player in referee.winners()])
    assert None not in review_of(game, []).positions


@pytest.mark.parametrize("mode", DOBBLE_MODES)
@settings(max_examples=15, derandomize=True, deadline=None)
@given(RIVALS, st.sampled_from([3, 4]), SEEDS, st.sampled_from(["short", "usual", "long"]))
def test_a_small_deck_is_reshuffled_and_never_shows_a_card_twice(mode, rivals, size, seed, length):
    game, random = game_of(mode, rivals, size, seed, length), Random(seed)
    while not game.over:
        position = game.position
        showing = [position.top(pile) for pile in position.face_up]
        assert len(set(showing)) == len(showing)
        for younger in filter(position.match, position.younger):
            assert position.match(younger) in position.own_symbols(younger)
            assert len(position.own_symbols(younger)) == 2
        player = random.choice([each for each in range(position.players) if position.match(each)])
        claim = random.choice(list(position.matches(player)))
        game = moves.claim(game, 0, claim, player)
        assert (game.last.event, from_text(to_text(game))) == ("found", game)
        if mode in ("tower", "well", "gift"):  # the card that was seen to move is the one that arrives
            assert any(symbol_of(claim) in game.position.top(pile) for pile in position.matches(player)[claim])
    assert len(game.finds) >= {"short": 2, "usual": 5, "long": 9}[length]
    assert None not in review_of(game, []).positions


@pytest.mark.parametrize("mode", DOBBLE_MODES)
def test_with_the_whole_deck_a_usual_game_is_the_one_that_its_seed_deals(mode):
    once, usual = (dealt(mode, "a b c", length=length).position for length in (None, "usual"))
    assert (usual.piles, usual.labels) == (once.piles, once.labels)
    sizes = [sum(map(len, dealt(mode, "a b c", length=each).position.piles)) for each in ("short", "usual", "long")]
    assert sizes == sorted(set(sizes))
