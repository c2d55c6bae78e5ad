"""Choosing among the guesses at a file, by how well each would play and how the file looks."""

from collections.abc import Sequence
from functools import cached_property

from setgui.dobble.deck import Deck
from setgui.dobble.pairs import card_pairs
from setgui.dobble.planes import full_size
from setgui.dobble.reading.guess import Guess, sample

_NEARLY = 0.25  # the share of bad pairs up to which a deck is nearly playable


class Trial:
    """A guess, tried on a sample of its cards."""

    def __init__(self, guess: Guess) -> None:
        self.guess = guess
        self.deck = deck = Deck.of(card[:300] for card in sample(guess.cards))
        self.faults = card_pairs(deck).bad_count / max(1, len(deck) * (len(deck) - 1) // 2)
        if len(deck) == len(deck.holders) == full_size(deck.per_card) > 7 and len(set(map(len, deck.cards))) == 1:
            self.faults /= 10  # faulty generators get the counts right, and a wrong reading does not

    @cached_property
    def plays(self) -> bool:
        """Playable or nearly so, and not just by the luck that a few cards or a word on every line can have."""
        deck = self.deck
        return (
            self.faults <= _NEARLY
            and deck.per_card >= 3
            and len(deck) >= (3 if self.guess.weight > 0 and not self.faults else 5 if self.guess.weight >= 0 else 7)
            and max(map(int.bit_count, deck.holders.values())) <= 2 * deck.per_card
        )

    @property
    def rank(self) -> tuple[object, ...]:
        """The lowest is the best."""
        if self.plays:
            return 0, len(self.deck) < 6, self.faults, -self.guess.weight, len(self.deck) != len(self.deck.holders)
        return 1, self.deck.per_card < 3, 0, -self.guess.weight

    @cached_property
    def pattern(self) -> list[int]:
        """Which cards each symbol is on. It is equal for decks that differ only in their symbols' names."""
        return sorted(self.deck.holders.values())


def choose(trials: Sequence[Trial], literal: Trial | None) -> Trial:
    """`trials` are in order of rank. The literal reading, which only text has, wins unless there is a good reason."""
    open_to_us = [trial for trial in trials if not trial.guess.offered_only]
    best = open_to_us[0]
    if literal is None or best is literal:
        return best
    if literal.deck.per_card == 1 and 10 * sum(len(card) > 1 for card in literal.deck.cards[1:]) <= len(literal.deck):
        # Cutting words into letters, or at their hyphens, is only right if the result plays.
        if best.plays or (best.deck.per_card >= 3 and best.guess.weight >= 0):
            return best
    elif best.plays and (best.faults < literal.faults or (best.guess.weight > 0 and len(best.deck) >= 6)):
        return best
    return next((trial for trial in open_to_us if trial.guess.sure), literal)


def rival(chosen: Trial, trials: Sequence[Trial], literal: Trial | None) -> Trial | None:
    """Another reading that is as plausible as the chosen one."""
    for trial in trials:
        if trial.pattern == chosen.pattern or 3 * len(trial.deck) < len(chosen.deck):
            continue
        lead = trial.guess.weight - chosen.guess.weight
        if trial.plays and chosen.plays and trial.faults == chosen.faults:
            if trial is literal or lead > 0 or (lead >= -1 and trial.guess.kind != chosen.guess.kind):
                return trial
            continue
        plays_better = trial.plays and (not chosen.plays or trial.faults < chosen.faults)
        looks_better = chosen is literal and not chosen.plays and lead > 1 and len(trial.deck) >= 5
        if plays_better or (looks_better and trial.deck.per_card >= 3):
            return trial
    return None


def other_deck(chosen: Trial, trials: Sequence[Trial]) -> Trial | None:
    """A different deck that plays, on another sheet or under another key."""
    here = chosen.guess.part
    for trial in trials:
        there = trial.guess.part
        apart = not (f"{here}/".startswith(f"{there}/") or f"{there}/".startswith(f"{here}/"))
        if here and there and apart and trial.plays and len(trial.deck) >= 5 and trial.deck != chosen.deck:
            return trial
    return None
