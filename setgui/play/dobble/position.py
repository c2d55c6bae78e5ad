"""The cards of a game of Dobble, and how a match moves them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import ClassVar

from setgui.chance import Chance
from setgui.dobble.check import plain
from setgui.dobble.deck import MAX_SYMBOL_LENGTH, Card, tidy_symbol
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.play.dobble.game_deck import GameDeck, check_enough_cards
from setgui.play.dobble.modes import TOWER, Mode
from setgui.play.game import Game
from setgui.play.position import Claim, Find, Judgement, Labels
from setgui.play.stopwatch import seconds_text
from setgui.wording import counted, excerpt, listed

MOST_HINTS = 2  # the first shows the match on the center card, and the second on the player's own too

_EFFORT_OF_A_SYMBOL = 0.04  # with eight on a card, the easy computer takes about ten seconds
_SLOW = 1.2  # times the median
_SLOWEST_NAMED = 5

Pile = tuple[int, ...]  # places in the deck, with the top card last


@dataclass(frozen=True)
class DobblePosition:
    """The `Position` of Dobble: the center pile and each player's pile."""

    mode: Mode
    deck: GameDeck
    center: Pile
    hands: tuple[Pile, ...]  # by player
    hints: int = 0  # how many are on show

    kind: ClassVar[str] = "dobble"
    penalty: ClassVar[int] = 0  # the window freezes the player's card instead
    call_seconds: ClassVar[float] = 0

    @property
    def labels(self) -> Labels:
        mode, deck = self.mode, self.deck
        which = f"{deck.name}, {counted(len(deck.cards), 'card')}" if deck.name else f"{len(deck.cards[0])} symbols"
        return Labels(mode.name, mode.title, f"{mode.title} ({which})", "match", "matches", deck.name)

    @property
    def pictures(self) -> Collection[StoredPicture]:
        return self.deck.pictures.values()

    @property
    def finished(self) -> bool:
        return not (self.center and all(self.hands))

    @property
    def has_hint(self) -> bool:
        return bool(self.hints)

    def top(self, pile: Pile) -> Card:
        """The symbols on the top card of a pile, or none if the pile is empty."""
        return self.deck.cards[pile[-1]] if pile else ()

    def match(self, player: int) -> str:
        """The player's right claim. Empty once the game is finished."""
        return "" if self.finished else self.deck.match(self.center[-1], self.hands[player][-1])

    def efforts(self, player: int) -> Mapping[Claim, float]:
        if self.finished:
            return {}
        symbols = (len(self.top(self.center)) + len(self.top(self.hands[player]))) / 2
        return {self.match(player): _EFFORT_OF_A_SYMBOL * symbols}

    def is_for(self, players: int) -> bool:
        return players == len(self.hands)

    def could_be_claim(self, claim: Claim) -> bool:
        return bool(claim)

    def judge(self, claim: Claim, player: int) -> Judgement:
        symbol = self._symbol_meant(tidy_symbol(claim), player)
        if not 0 < len(symbol) <= MAX_SYMBOL_LENGTH:
            raise UserError(f"“{excerpt(claim, 30)}” cannot be a symbol. Name one that is on both cards.")
        return Judgement("found" if symbol == self.match(player) else "wrong", symbol)

    def after(self, claim: Claim, player: int) -> DobblePosition:
        center, hand = self.center, self.hands[player]
        if self.mode == TOWER:
            center, hand = center[:-1], (*hand, center[-1])
        else:
            center, hand = (*center, hand[-1]), hand[:-1]
        return replace(self, center=center, hands=(*self.hands[:player], hand, *self.hands[player + 1 :]), hints=0)

    def last_pair(self, player: int) -> tuple[int, int]:
        """The places of the center card and of the player's card in the match that this player has just made."""
        hand = self.hands[player]
        return (hand[-1], hand[-2]) if self.mode == TOWER else (self.center[-2], self.center[-1])

    def with_hint(self, player: int) -> DobblePosition:
        return replace(self, hints=min(self.hints + 1, MOST_HINTS))

    def opening(self, seed: int) -> DobblePosition:
        return dealt_position(self.mode, self.deck, len(self.hands), seed)

    def slowdown(self, finds: Sequence[tuple[Find, DobblePosition]]) -> str:
        """Names the symbol that took longest, and any others that took clearly longer than usual."""
        if not finds:
            return ""
        ranked = sorted((find for find, _ in finds), key=lambda find: -find.seconds)
        slow = _SLOW * median(find.seconds for find in ranked)
        times = {ranked[0].claim: ranked[0].seconds}
        for find in ranked:
            if find.seconds > slow:
                times.setdefault(find.claim, find.seconds)
        named = [f"{excerpt(self.deck.full_name(symbol))} ({seconds_text(time)})" for symbol, time in times.items()]
        return f"Slowest to spot: {listed(named[:_SLOWEST_NAMED])}."

    def to_data(self) -> dict[str, object]:
        return {
            "mode": self.mode.name,
            "deck": self.deck.text,
            "center": self.center,
            "hands": self.hands,
            "hints": self.hints,
        }

    def _symbol_meant(self, typed: str, player: int) -> str:
        """A symbol on the two cards may be named by its twin or, if no symbol is spelt so, in another case."""
        shown = {*self.top(self.center), *self.top(self.hands[player])}
        if typed in shown:
            return typed
        meant = [symbol for symbol in shown if self.deck.twins.get(symbol) == typed]
        if not meant and not any(typed in card for card in self.deck.cards):
            spellings = {symbol: (symbol, self.deck.twins.get(symbol, symbol)) for symbol in shown}
            meant = [symbol for symbol in shown if plain(typed) in map(plain, spellings[symbol])]
        return meant[0] if len(meant) == 1 else typed


DobbleGame = Game[DobblePosition]


def dealt_position(mode: Mode, deck: GameDeck, players: int, seed: int) -> DobblePosition:
    """People race on a seed, and a review replays from it, so it must give the same deal in every release.

    In Well, the cards that cannot be dealt evenly lie under the center card.
    """
    check_enough_cards(deck, players)
    order = tuple(Chance(seed).shuffled(range(len(deck.cards))))
    each = 1 if mode == TOWER else (len(order) - 1) // players
    hands = tuple(order[player * each : (player + 1) * each] for player in range(players))
    return DobblePosition(mode, deck, order[players * each :], hands)
