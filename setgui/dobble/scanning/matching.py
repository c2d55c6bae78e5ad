"""Which sightings, on different cards, are the same symbol.

Looks come first. The rule that two cards share one symbol decides between symbols that look about equally alike, and
never outweighs a clear likeness: a misprinted card is read as it is printed.
"""

from collections.abc import Sequence

import numpy as np

from setgui.dobble.bits import members
from setgui.dobble.scanning.figures import Array
from setgui.progress import Progress

LEAST_LIKENESS = 0.85  # of two sightings of one symbol
_RULE = 0.9  # the most likeness that the rule outweighs
_STRONG_CALL = 3  # cards that lack a symbol in common with one, and all show the same symbol


def likeness_to_symbols(alike: Array, symbols: Array, count: int) -> Array:
    """From each row's likeness to sightings, that to each symbol: mostly to its nearest, partly to the next."""
    result = np.zeros((len(alike), count), np.float32)
    for symbol in np.unique(symbols):
        ranked = np.sort(alike[:, symbols == symbol], axis=1)
        nearest = ranked[:, -1]
        next_nearest = ranked[:, -2] if ranked.shape[1] > 1 else nearest
        result[:, symbol] = np.where(next_nearest > 0, 0.6 * nearest + 0.4 * next_nearest, nearest)
    return result


def match(alike: Array, cards: Array, progress: Progress) -> Array:
    """A symbol's number for each sighting, given the card of each, and their likenesses with 0 within a card."""
    symbols = _joined(alike, cards, progress)
    for _ in range(4):
        progress.check()
        if not _reconsider(alike, cards, symbols):
            break
    return np.unique(symbols, return_inverse=True)[1]


def shared_counts(cards: Sequence[Sequence[int]]) -> Array:
    """How many symbols each two cards share. A card counts as sharing one with itself."""
    shows = np.zeros((len(cards), 1 + max((max(card, default=0) for card in cards), default=0)), np.float32)
    for place, card in enumerate(cards):
        shows[place, list(card)] = 1
    shared = (shows @ shows.T).astype(int)
    np.fill_diagonal(shared, 1)
    return shared


def _joined(alike: Array, cards: Array, progress: Progress) -> Array:
    """Joins the most alike first, on average, but never so that two cards get a second symbol in common."""
    between = alike.copy()
    symbols = np.arange(len(cards))
    sizes = np.ones(len(cards))
    holders = [1 << int(card) for card in cards]
    met = [1 << card for card in range(int(cards.max()) + 1)]
    best = between.max(axis=1)
    while best[first := int(best.argmax())] > LEAST_LIKENESS:
        progress.check()
        second = int(between[first].argmax())
        if between[first, second] < best[first]:  # out of date
            best[first] = between[first, second]
        elif any(met[card] & holders[second] for card in members(holders[first])):
            between[first, second] = between[second, first] = 0
        else:
            mean = (between[first] * sizes[first] + between[second] * sizes[second]) / (sizes[first] + sizes[second])
            between[first] = between[:, first] = mean * (np.minimum(between[first], between[second]) > 0)
            between[second] = between[:, second] = 0
            sizes[first] += sizes[second]
            symbols[symbols == second] = first
            holders[first] |= holders[second]
            for card in members(holders[first]):
                met[card] |= holders[first]
    return symbols


def _reconsider(alike: Array, cards: Array, symbols: Array) -> bool:
    """Gives each sighting in turn the symbol that suits its looks and the rule best. Says whether any changed."""
    symbols[:] = np.unique(symbols, return_inverse=True)[1]
    count = int(symbols.max()) + 1
    looks = likeness_to_symbols(alike, symbols, count)
    shows = np.zeros((int(cards.max()) + 1, count), int)
    np.add.at(shows, (cards, symbols), 1)
    changed = False
    for sighting in np.argsort(looks[np.arange(len(cards)), symbols]):
        card, old = cards[sighting], symbols[sighting]
        shows[card, old] -= 1
        shared = shows[:, shows[card] > 0].sum(axis=1)
        gain = np.where(shared == 0, 1, -1)
        gain[card] = 0
        favored = gain @ shows
        worth = looks[sighting] + np.clip(favored, -1, 1) * _RULE / 2
        worth[(shows[card] > 0) | (looks[sighting] < LEAST_LIKENESS / 2) | ~shows.any(axis=0)] = 0
        if not shows[:, old].any():
            likeliest = np.argsort(-looks[sighting])[:3]
            called_for = (favored[likeliest] >= _STRONG_CALL) & (worth[likeliest] > 0)
            worth[old] = 0 if called_for.any() else _alone(looks, symbols)
        new = int(worth.argmax()) if worth.max() > worth[old] + 0.01 else old
        shows[card, new] += 1
        symbols[sighting] = new
        changed |= new != old
    return changed


def _alone(looks: Array, symbols: Array) -> float:
    """The worth of staying a symbol that is on no other card: it takes a likeness that is usual in these photos."""
    own = looks[np.arange(len(symbols)), symbols]
    return float(np.median(own[own > 0])) - _RULE if own.any() else LEAST_LIKENESS
