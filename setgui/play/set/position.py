"""The cards of a game of Set, and how claims and dealing change them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

from setgui.chance import Chance
from setgui.errors import UserError
from setgui.play.game import Game
from setgui.play.position import Claim, Find, Judgement, Labels
from setgui.play.set.daily_puzzles import DAILY_TITLES, daily_of
from setgui.play.set.modes import FIND_ALL
from setgui.play.set.modes.mode import Cards, Mode
from setgui.set.board_rows import Columns, Rows
from setgui.set.boards.board import Origin
from setgui.set.card import BY_CODE, Card
from setgui.wording import counted, listed

_EXTRA = 3  # cards dealt at a time to a table with no claim


class Source(NamedTuple):
    """The puzzle that a game began from. The game has its own cards, so the puzzle may change or go."""

    id: int = 0
    name: str = ""
    origin: Origin = Origin()
    rows: Rows = ()  # how its cards lie, if not in the usual rows
    columns: Columns = ()


@dataclass(frozen=True)
class SetPosition:
    """A `Position`. All players see the same cards, so the player never matters."""

    mode: Mode
    table: Cards = ()
    deck: Cards = ()
    previous: Cards = ()  # the last claim, in a mode that builds on it
    found: tuple[Cards, ...] = ()  # the claims made, in a mode whose cards stay
    hinted: Cards = ()  # the start of one of the claims
    extra: int = 0  # cards just dealt past the table's size, for want of a claim
    source: Source = Source()  # noqa: RUF009 - a tuple cannot change

    kind: ClassVar[str] = "set"
    penalty: ClassVar[int] = 1
    pictures: ClassVar[tuple[()]] = ()

    @property
    def labels(self) -> Labels:
        mode, name, origin = self.mode, self.source.name, self.source.origin
        daily, day = daily_of(name, origin, self.table)
        category = DAILY_TITLES.get(daily, mode.title)
        return Labels(mode.name, mode.title, category, mode.noun, f"{mode.noun}s", name, origin.label, daily, day)

    @property
    def call_seconds(self) -> float:
        return self.mode.call_seconds

    @cached_property
    def claims(self) -> list[Cards]:
        """Every claim that would be accepted now."""
        found = set(self.found)
        return [claim for claim in self.mode.claims(self.table, self.previous) if claim not in found]

    @property
    def finished(self) -> bool:
        return not self.claims

    @property
    def has_hint(self) -> bool:
        return bool(self.hinted)

    @property
    def hinted_claim(self) -> Cards:
        """The claim that the hints lead to."""
        return next((claim for claim in self.claims if claim[: len(self.hinted)] == self.hinted), ())

    def efforts(self, player: int) -> Mapping[Claim, float]:
        return {claim_of(claim): self.mode.effort(claim, len(self.claims)) for claim in self.claims}

    def is_for(self, players: int) -> bool:
        return True

    def could_be_claim(self, claim: Claim) -> bool:
        codes = claim.split()
        return len(codes) == len(BY_CODE.keys() & codes) == self.mode.claim_size

    def judge(self, claim: Claim, player: int) -> Judgement:
        cards = cards_of(claim)
        self._check(cards)
        wanted = set(cards)
        if right := next((each for each in self.claims if wanted == set(each)), None):
            return Judgement("found", claim_of(right))
        if again := next((each for each in self.found if wanted == set(each)), None):
            return Judgement("repeat", claim_of(again))
        return Judgement("wrong", claim, self.mode.fault(cards, self.previous).features)

    def after(self, claim: Claim, player: int) -> SetPosition:
        cards = cards_of(claim)
        if self.mode.keeps_cards:
            hint_is_used = set(self.hinted) <= set(cards)
            return replace(self, found=(*self.found, cards), hinted=() if hint_is_used else self.hinted)
        previous: Cards = ()
        if self.mode.builds_on_last:
            # The cards that link the two claims keep their places.
            fresh = (card for card in cards if card not in self.previous)
            previous = tuple(old if old in cards else next(fresh) for old in self.previous) or cards
        position = replace(self, previous=previous, hinted=())._refilled(cards)
        return replace(position, table=self.mode.rearranged(position.table))

    def with_hint(self, player: int) -> SetPosition:
        return replace(self, hinted=self.hinted_claim[: len(self.hinted) + 1])

    def opening(self, seed: int) -> SetPosition:
        return puzzle_position(self.table, self.source) if self.mode.keeps_cards else dealt_position(self.mode, seed)

    def slowdown(self, finds: Sequence[tuple[Find, SetPosition]]) -> str:
        from setgui.play.set.habits import slowdown

        if len({find.player for find, _ in finds}) > 1:  # a habit is one person's
            return ""
        return slowdown([(find, position) for find, position in finds if not find.hinted])

    def to_data(self) -> dict[str, object]:
        return {
            "mode": self.mode.name,
            "table": claim_of(self.table),
            "deck": claim_of(self.deck),
            "previous": claim_of(self.previous),
            "found": [claim_of(cards) for cards in self.found],
            "hinted": claim_of(self.hinted),
            "extra": self.extra,
            "puzzle": self.source._asdict(),
        }

    def _check(self, cards: Cards) -> None:
        size = self.mode.claim_size
        if len(cards) != size:
            raise UserError(f"A claim in {self.mode.title} is {size} cards, and this is {counted(len(cards), 'card')}.")
        if twice := next((card for card in cards if cards.count(card) > 1), None):
            raise UserError(f"{twice} is given more than once. Claim {size} different cards.")
        if absent := [card for card in cards if card not in self.table + self.previous]:
            verb = "is" if len(absent) == 1 else "are"
            place = f"on the table or in the last {self.mode.noun}" if self.previous else "on the table"
            raise UserError(f"{listed(absent)} {verb} not {place}. Type resume to see the cards.")

    def _refilled(self, taken: Cards = ()) -> SetPosition:
        """Take cards off the table, deal it up to its size, and deal on for as long as it has no claim."""
        kept = tuple(card for card in self.table if card not in taken)
        count = refill = max(0, self.mode.table_size - len(kept))
        while count < len(self.deck) and not self.mode.claims(kept + self.deck[:count], self.previous):
            count += _EXTRA
        new = self.deck[:count]
        table = _laid(self.table, taken, new)
        return replace(self, table=table, deck=self.deck[count:], extra=max(0, len(new) - refill))


SetGame = Game[SetPosition]


def dealt_position(mode: Mode, seed: int) -> SetPosition:
    """A dealt game's first position. Races and reviews rely on a seed giving the same deck in every release."""
    return SetPosition(mode, deck=tuple(Chance(seed).shuffled(mode.deck)))._refilled()


def puzzle_position(cards: Cards, source: Source) -> SetPosition:
    return SetPosition(FIND_ALL, cards, source=source)


def claim_of(cards: Iterable[Card]) -> Claim:
    return " ".join(card.code for card in cards)


def cards_of(claim: Claim) -> Cards:
    return tuple(map(BY_CODE.__getitem__, claim.split()))


def _laid(table: Cards, taken: Cards, new: Cards) -> Cards:
    """New cards take the gaps, then go at the end. If the table shrinks, its last cards fill the gaps."""
    size = sum(card not in taken for card in table) + len(new)
    fillers = iter([*new, *(card for card in table[size:] if card not in taken)])
    return (*[next(fillers) if card in taken else card for card in table[:size]], *fillers)
