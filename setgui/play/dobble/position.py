"""The cards of a game of Dobble: how a match moves them, who sees which, and what a move is told as."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from setgui.chance import Chance
from setgui.dobble.check import plain
from setgui.dobble.deck import MAX_SYMBOL_LENGTH, Card, quoted, tidy_symbol
from setgui.errors import UserError
from setgui.play.dobble.game_deck import GameDeck, check_enough_cards
from setgui.play.dobble.mode import CENTER, DobbleMode, Pair, Pile, Piles, hand_of
from setgui.play.game import Game
from setgui.play.modes import DOBBLE_MODES
from setgui.play.position import CardGroup, Choice, Claim, Find, Judgement, Labels, Message, VisibleCard
from setgui.play.results import seconds_text
from setgui.wording import counted, excerpt, listed

_EFFORT_OF_A_SYMBOL = 0.04  # with eight on a card, the easy computer takes about ten seconds
_SLOW = 1.2  # times the median
_SLOWEST_NAMED = 5


def claim_on(symbol: str, pile: int) -> Claim:
    """A claim that says on which pile's card the symbol was picked, for a mode that gives a player several."""
    return f"{symbol}\n{pile}"


def symbol_of(claim: Claim) -> str:
    return claim.partition("\n")[0]


class DobblePosition(Struct, frozen=True, dict=True, tag_field="game", tag="dobble"):
    """The `Position` of Dobble."""

    mode_name: str
    deck: GameDeck
    players: int
    piles: Piles

    @property
    def mode(self) -> DobbleMode:
        return DOBBLE_MODES[self.mode_name]

    @property
    def center(self) -> Pile:
        return self.piles[CENTER]

    @property
    def hands(self) -> Piles:
        """By player."""
        return self.piles[hand_of(0) : hand_of(self.players)]

    @property
    def face_up(self) -> Mapping[int, int | None]:
        """The numbers of the piles whose top card shows, each with the player whose pile it is."""
        return self.mode.face_up(self.piles, self.players)

    def top(self, pile: int) -> Card:
        """The symbols on the top card of the pile of this number, or none if it is empty."""
        return self.deck.cards[self.piles[pile][-1]] if self.piles[pile] else ()

    @cached_property
    def labels(self) -> Labels:
        deck = self.deck
        which = f"{deck.name}, {counted(len(deck.cards), 'card')}" if deck.name else f"{len(deck.cards[0])} symbols"
        return Labels(f"{self.mode.title} ({which})", deck.name)

    # Rules

    @property
    def in_play(self) -> Hashable:
        return self.piles

    @property
    def finished(self) -> bool:
        return self.mode.finished(self.piles)

    @property
    def scores(self) -> Sequence[int] | None:
        return self.mode.scores(self.piles)

    def matches(self, player: int) -> dict[Claim, Pair]:
        """The player's right claims, each with the piles whose match it is. None once the game is finished."""
        pairs = self._pairs(player)
        return {
            _claim(self.deck.match(self.piles[first][-1], self.piles[second][-1]), second, pairs): (first, second)
            for first, second in pairs
        }

    def match(self, player: int) -> str:
        """The symbol of the player's first right claim, or nothing if they have none."""
        return symbol_of(next(iter(self.matches(player)), ""))

    def efforts(self, player: int) -> Mapping[Claim, float]:
        matches = self.matches(player)
        return {
            claim: _EFFORT_OF_A_SYMBOL * ((len(self.top(first)) + len(self.top(second))) / 2)
            for claim, (first, second) in matches.items()
        }

    def choices(self, player: int) -> Mapping[str, Claim]:
        """A symbol may be picked on either card of a pair."""
        pairs = self._pairs(player)
        either = {claim_on(symbol, pile): symbol for pile, _ in pairs for symbol in self.top(pile)}
        return either | {
            claim_on(symbol, pile): _claim(symbol, pile, pairs) for _, pile in pairs for symbol in self.top(pile)
        }

    def judge(self, claim: Claim, player: int) -> Judgement:
        """A claim that names no pile is right if it is the match of any of the player's pairs."""
        typed, _, pile = claim.partition("\n")
        matches = {right: pair for right, pair in self.matches(player).items() if pile in ("", str(pair[1]))}
        shown = {symbol for number in chain(*matches.values()) for symbol in self.top(number)}
        symbol = self._symbol_meant(tidy_symbol(typed), shown)
        if not 0 < len(symbol) <= MAX_SYMBOL_LENGTH:
            raise UserError(f"“{excerpt(typed, 30)}” cannot be a symbol. Name one that is on both cards.")
        if right := next((each for each in matches if symbol_of(each) == symbol), None):
            return Judgement("found", right)
        return Judgement("wrong", symbol)

    def after(self, claim: Claim, player: int) -> DobblePosition:
        return replace(self, piles=self.mode.after(self.piles, player, self.matches(player)[claim]))

    def opening(self, seed: int) -> DobblePosition:
        return dealt_position(self.mode, self.deck, self.players, seed)

    def _pairs(self, player: int) -> Sequence[Pair]:
        return () if self.finished else self.mode.pairs(self.piles, player)

    def _symbol_meant(self, typed: str, shown: Collection[str]) -> str:
        """A symbol that shows may be named by its twin or, if no symbol is spelt so, in another case."""
        if typed in shown:
            return typed
        meant = [symbol for symbol in shown if self.deck.twins.get(symbol) == typed]
        if not meant and not any(typed in card for card in self.deck.cards):
            spellings = {symbol: (symbol, self.deck.twins.get(symbol, symbol)) for symbol in shown}
            meant = [symbol for symbol in shown if plain(typed) in map(plain, spellings[symbol])]
        return meant[0] if len(meant) == 1 else typed

    def is_sound(self, players: int, claims: Collection[Claim]) -> bool:
        cards = tuple(range(len(self.deck.cards)))
        return (
            self.mode_name in DOBBLE_MODES
            and self.deck.playable
            and self.players == players < len(cards)
            and len(self.piles) == len(self.mode.deal(cards, players))
            and tuple(sorted(chain(*self.piles))) == cards
            and all(claims)
        )

    # What players see and read

    def seen_by(self, game: DobbleGame, player: int, picks: Collection[str]) -> tuple[CardGroup, ...]:
        """Only the cards that the player compares. The choices are on the second of each pair."""
        pairs, rings, groups = self._pairs(player), ringed_symbols(game, [player]), []
        for pile, owner in self.face_up.items():
            if pile in chain(*pairs):
                symbols, twins = self.top(pile), pile == CENTER and bool(self.deck.twins)
                words = ", ".join(self.deck.twins.get(symbol, symbol) if twins else symbol for symbol in symbols)
                pickable = symbols if any(pile == second for _, second in pairs) else ()
                choices = tuple(Choice(claim_on(symbol, pile), symbol) for symbol in pickable)
                card = VisibleCard(symbols, words, choices, ringed=tuple(rings.get(pile, ())), twins=twins)
                groups.append(CardGroup(pile_title(game, pile), ((card,),), owner))
        return tuple(groups)

    @property
    def progress(self) -> str:
        return self.mode.progress(self.piles)

    def news(self, game: DobbleGame, players: Sequence[int]) -> Message:
        symbol, player = symbol_of(game.last.claim), game.last.player
        for_whom = "" if game.solo else f" for {game.players[player].mention}"
        match game.last.event:
            case "found":
                return Message(f"{excerpt(self.deck.full_name(symbol))}!", f"A match{for_whom}.", "good")
            case "wrong":
                return Message(f"{quoted(symbol)} is not the match{for_whom}", self._why_wrong(symbol, player), "error")
            case "hint" if hinted := [each for each in players if game.hint_of(each)]:
                return Message(f"Look for {self._matches_text(game, hinted)}")
            case "resign" if still_in := [each for each in players if self.match(each)]:
                return Message(f"The match was {self._matches_text(game, still_in)}")
            case _:
                return Message(self.mode.task, self.mode.summary)

    def _why_wrong(self, symbol: str, player: int) -> str:
        pairs = self._pairs(player)
        if list(pairs) != [(CENTER, hand_of(player))]:
            return "It is not on both cards."
        if symbol in self.top(hand_of(player)):
            return "It is not on the center card."
        return "It is only on the center card." if symbol in self.top(CENTER) else "It is on neither card."

    def _matches_text(self, game: DobbleGame, players: Sequence[int]) -> str:
        names = {player: quoted(self.deck.full_name(self.match(player))) for player in players}
        if len(different := set(names.values())) == 1:
            return different.pop()
        return listed(f"{name} ({game.players[player].title})" for player, name in names.items())

    def claim_text(self, claim: Claim) -> str:
        return symbol_of(claim)

    def slowdown(self, finds: Sequence[tuple[Find, DobblePosition]]) -> str:
        """Names the symbol that took longest, and any others that took clearly longer than usual."""
        if not finds:
            return ""
        ranked = sorted((find for find, _ in finds), key=lambda find: -find.seconds)
        slow = _SLOW * median(find.seconds for find in ranked)
        times = {symbol_of(ranked[0].claim): ranked[0].seconds}
        for find in ranked:
            if find.seconds > slow:
                times.setdefault(symbol_of(find.claim), find.seconds)
        named = [f"{excerpt(self.deck.full_name(symbol))} ({seconds_text(time)})" for symbol, time in times.items()]
        return f"Slowest to spot: {listed(named[:_SLOWEST_NAMED])}."


DobbleGame = Game[DobblePosition]


def dealt_position(mode: DobbleMode, deck: GameDeck, players: int, seed: int) -> DobblePosition:
    """People race on a seed, and a review replays from it, so it must give the same deal in every release."""
    mode.check_players(players)
    check_enough_cards(deck, players)
    cards = tuple(Chance(seed).shuffled(range(len(deck.cards))))
    return DobblePosition(mode.name, deck, players, mode.deal(cards, players))


def pile_title(game: DobbleGame, pile: int) -> str:
    """`Center`, the name of the pile's player, or nothing."""
    owner = game.position.face_up[pile]
    if owner is None:
        return "Center" if pile == CENTER else ""
    return game.players[owner].title


def ringed_symbols(game: DobbleGame, players: Sequence[int]) -> dict[int, list[str]]:
    """By pile, the symbols that hints have shown to these players."""
    rings: dict[int, list[str]] = {}
    for player in players:
        if hint := game.hint_of(player):
            for pile in game.position.matches(player)[hint.claim][: hint.steps]:
                rings.setdefault(pile, []).append(symbol_of(hint.claim))
    return rings


def _claim(symbol: str, pile: int, pairs: Sequence[Pair]) -> Claim:
    return claim_on(symbol, pile) if len(pairs) > 1 else symbol
