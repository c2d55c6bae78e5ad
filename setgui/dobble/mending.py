"""Finding the mistakes behind a deck's bad pairs, and the smallest fixes for them.

A mistake spoils only the pairs that its card is in. So a few suspects are set aside, until the other cards play;
then each suspect gets the fewest changes that let it back in.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import zip_longest

from setgui.dobble.bits import lowest, mask_of, members, overlap
from setgui.dobble.check import Check, plain
from setgui.dobble.deck import Deck
from setgui.language import tr
from setgui.progress import Progress

MAX_SUSPECTS = 100
TYPO_LIKENESS = 0.6  # above this `likeness`, one symbol is taken for a misspelling of the other
_MAX_CHANGES = 4  # on one card
_MAX_PER_CARD = 100
_MAX_SECOND_OPINIONS = 12


@dataclass(frozen=True)
class Fix:
    """With neither symbol, the card is dropped."""

    card: int  # its number before any fix
    remove: str | None = None
    add: str | None = None
    certain: bool = True  # false if another fix would do as well

    @property
    def drops_card(self) -> bool:
        return self.remove is None and self.add is None


@dataclass(frozen=True)
class _Repair:
    cost: float  # the number of changes, and a fraction for how unlikely they are as slips
    fixes: list[Fix]


def apply_fixes(deck: Deck, fixes: Iterable[Fix]) -> Deck:
    cards = [list(card) for card in deck.cards]
    for fix in fixes:
        card = cards[fix.card - 1]
        if fix.remove is not None:
            place = len(card) - 1 - card[::-1].index(fix.remove)
            card[place : place + 1] = [] if fix.add is None else [fix.add]
        elif fix.add is not None:
            card.append(fix.add)
        else:
            card.clear()
    return Deck(tuple(tuple(card) for card in cards if card))


def likeness(first: str, second: str) -> float:
    """From 0 to 1: how easily one is typed for the other."""
    return SequenceMatcher(None, plain(first)[:60], plain(second)[:60]).ratio()


def find_fixes(check: Check, progress: Progress | None = None) -> list[Fix]:
    """Fixes that together make the deck playable, or none if no few mistakes explain its faults."""
    fixes = [] if check.complete else _mistakes(check, progress or Progress())
    for number, symbol in check.repeats:
        own = [place for place, fix in enumerate(fixes) if fix.card == number]
        if any(fixes[place].drops_card for place in own):
            continue
        for _ in range(check.deck.cards[number - 1].count(symbol) - 1):
            # The repeat probably stands where a symbol is lacking.
            if (gap := next((place for place in own if fixes[place].remove is None), None)) is not None:
                fixes[gap] = replace(fixes[gap], remove=symbol)
            else:
                fixes.append(Fix(number, symbol))
    return sorted(fixes, key=lambda fix: fix.card)


def _mistakes(check: Check, progress: Progress) -> list[Fix]:
    deck = check.deck
    if not 2 <= deck.per_card <= _MAX_PER_CARD:
        return []
    progress.report(tr("Looking for mistakes"))
    suspects = _suspects(check)
    best = _Mender(deck, progress).mend(suspects) if suspects is not None else None
    if suspects is None or len(deck) > 200:
        return best.fixes if best else []
    # Where a card is in few bad pairs, the fault may as well be the other cards'.
    doubtful = [place for place in suspects if 0 < check.pairs.bad_with(place).bit_count() <= 3]
    for place in doubtful[:_MAX_SECOND_OPINIONS]:
        others = _suspects(check, cleared=place)
        other = _Mender(deck, progress).mend(others) if others is not None else None
        if other and (not best or other.cost < best.cost):
            best, other = other, best
        if best and other and other.cost - best.cost < 0.1:
            best = replace(
                best,
                fixes=[
                    replace(fix, certain=fix.certain and (fix in other.fixes or fix.drops_card)) for fix in best.fixes
                ],
            )
    return best.fixes if best else []


def _suspects(check: Check, cleared: int | None = None) -> list[int] | None:
    """The places of a few cards that are in all the bad pairs, or None if it takes too many."""
    deck, pairs = check.deck, check.pairs
    most = min(MAX_SUSPECTS, max(1, (len(deck) + 1) // 3))
    suspects = [] if cleared is None else list(members(pairs.bad_with(cleared)))
    trusted = (1 << len(deck)) - 1 - mask_of(suspects)
    bad = {place: mask for place in members(trusted) if (mask := pairs.bad_with(place) & trusted)}
    while bad and len(suspects) <= most:
        worst = max(bad, key=lambda place: (bad[place].bit_count(), len(deck.faces[place]) != deck.per_card, place))
        suspects.append(worst)
        trusted ^= 1 << worst
        bad = {place: left for place, mask in bad.items() if place != worst and (left := mask & trusted)}
    if len(suspects) > most:
        return None
    # A symbol too many that is on no other card spoils no pair, but is a mistake all the same.
    long = [number - 1 for number in check.odd_cards if len(deck.card(number)) == deck.per_card + 1]
    if len(deck) > 2 * deck.per_card and len(check.odd_cards) <= most:
        suspects += [place for place in long if place not in suspects]
    return suspects


class _Mender:
    def __init__(self, deck: Deck, progress: Progress) -> None:
        self._deck, self._progress = deck, progress
        self._faces = list(deck.faces)
        self._holders = dict(deck.holders)
        self._most = max(1, min(_MAX_CHANGES, deck.per_card // 2))
        self._trusted = self._waiting = 0

    def mend(self, suspects: list[int]) -> _Repair | None:
        self._waiting = mask_of(suspects)
        self._trusted = (1 << len(self._deck)) - 1 - self._waiting
        cost, fixes, strangers = 0.0, [], 0  # strangers are cards that no small change mends
        most_strangers = 1 + len(self._deck) // 12 if len(self._deck) > 6 else 0
        for place in sorted(suspects):
            self._waiting ^= 1 << place
            repair = self._repair(place)
            if repair is None:
                strangers += 1
                if strangers > most_strangers:
                    return None
                repair = _Repair(self._most + 1, [Fix(place + 1, certain=False)])
            cost += repair.cost
            fixes += repair.fixes
            self._admit(place, repair.fixes)
        return _Repair(cost, fixes)

    def _admit(self, place: int, fixes: list[Fix]) -> None:
        face = set(self._faces[place])
        for fix in fixes:
            if fix.drops_card:
                return
            if fix.remove is not None:
                face.remove(fix.remove)
                self._holders[fix.remove] ^= 1 << place
            if fix.add is not None:
                face.add(fix.add)
                self._holders[fix.add] = self._holders.get(fix.add, 0) | 1 << place
        self._faces[place] = tuple(sorted(face))
        self._trusted |= 1 << place

    def _on(self, symbol: str) -> int:
        return self._holders[symbol] & self._trusted

    def _repair(self, place: int) -> _Repair | None:
        face = frozenset(self._faces[place])
        twice = overlap(map(self._on, face))[1]
        shared = max((len(face.intersection(self._faces[other])) for other in members(twice)), default=0)
        if shared == len(face) >= self._deck.per_card:
            return _Repair(1, [Fix(place + 1)])
        for most in range(1, self._most + 1):
            if found := set(self._fitting(face, face, most)):
                repairs = (self._as_repair(place, face, fitting) for fitting in sorted(found, key=sorted))
                best, *others = sorted(repairs, key=lambda repair: repair.cost)
                if others and others[0].cost - best.cost < 0.1:
                    return replace(best, fixes=[replace(fix, certain=False) for fix in best.fixes])
                return best
        return _Repair(2, [Fix(place + 1)]) if 2 * shared > len(face) else None

    def _fitting(self, typed: frozenset[str], face: frozenset[str], most: int) -> Iterator[frozenset[str]]:
        """Cards that meet each trusted card once, and have at most `most` symbols added and as many removed."""
        self._progress.check()
        if len(typed - face) > most or len(face - typed) > most:
            return
        met, twice = overlap(map(self._on, face))
        if unmet := self._trusted & ~met:
            for symbol in self._faces[lowest(unmet)]:
                cards = self._on(symbol)
                clashing = {own for own in face if self._holders[own] & cards}
                if symbol not in typed and clashing <= typed:
                    yield from self._fitting(typed, face - clashing | {symbol}, most)
        elif twice:
            for symbol in face.intersection(typed, self._faces[lowest(twice)]):
                yield from self._fitting(typed, face - {symbol}, most)
        else:
            yield face

    def _as_repair(self, place: int, typed: frozenset[str], face: frozenset[str]) -> _Repair:
        size, added, doubt = self._deck.per_card, sorted(face - typed), False
        if len(face) > size:
            # Symbols on no trusted card do no harm, but the card has no room for them all.
            loose = sorted(
                (symbol for symbol in face if not self._on(symbol)),
                key=lambda s: (self._holders[s].bit_count(), -max((likeness(s, new) for new in added), default=0), s),
            )
            alone = [symbol for symbol in loose if self._holders[symbol].bit_count() == 1]
            doubt = len(alone) > len(face) - size and not any(likeness(alone[0], new) > TYPO_LIKENESS for new in added)
            face -= set(loose[: len(face) - size])
        removed = sorted(typed - face)
        if len(face) < size and (filler := self._filler(face, removed)):
            face, added = face | {filler}, [*added, filler]
        pairs: list[tuple[str | None, str | None]] = []
        cost = 0.0
        while removed and added:
            alike, old, new = max((likeness(old, new), old, new) for old in removed for new in added)
            discount = 0.2 if alike > TYPO_LIKENESS else 0
            if self._holders[old].bit_count() == 1:
                discount += 0.02
            cost -= discount
            pairs.append((old, new))
            removed.remove(old)
            added.remove(new)
        pairs += zip_longest(removed, added)
        met, twice = overlap(self._holders.get(symbol, 0) & self._waiting for symbol in face)
        clashes = (self._waiting & ~met | twice).bit_count()
        cost += len(pairs) + 0.6 * abs(len(face) - size) + 0.2 * clashes / (1 + self._waiting.bit_count())
        return _Repair(cost, [Fix(place + 1, old, new, not doubt) for old, new in pairs])

    def _filler(self, face: frozenset[str], removed: list[str]) -> str | None:
        """A symbol that is on no trusted card but that this card needs, to meet the suspects still waiting."""
        unmet = self._waiting & ~overlap(self._holders[symbol] for symbol in face)[0]
        if not unmet:
            return None
        if free := [symbol for symbol in self._faces[lowest(unmet)] if not self._on(symbol)]:
            return max(free, key=lambda symbol: (self._holders[symbol] & unmet).bit_count())
        if any(self._holders[symbol] & unmet for symbol in removed):  # two symbols were given one name
            return next(name for name in self._deck.spare_placeholders(MAX_SUSPECTS) if name not in self._holders)
        return None
