"""Names a board's cards together: they share three inks, shadings and shapes, and no two are the same.

Only sameness matters to a set. So when an app has three inks, shapes or shadings, they need three names, even if two
of them are nearest to the same one of the game's.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

import numpy as np

from setgui.set.boards.picture.candidates import Candidate
from setgui.set.boards.picture.crops import Pyramid, TracedSymbol, paper_of, plain_ink, trace_symbol
from setgui.set.boards.picture.networks import FORMS, Array
from setgui.set.card import DECK, FEATURES, SHADING, Card, Feature

_VALUES = np.array([card.values for card in DECK])
_FLOOR = 1e-4  # no reading is so sure that the rest of the board cannot overrule it
_SURE_ODDS = 6

_USUAL_HUES, _HUE_REACHES = np.radians([125, 258, 12]), np.radians([52, 60, 36])
_INK_SPREAD = 0.1  # how far one ink strays over a photo, in RGB from 0 to 1
_INK_GAP = np.radians(35)  # between two inks in a photo
_SAME_HUE = np.radians(18)  # in a screenshot
_VIVID, _GRAY = 0.15, 0.06  # how far apart an ink's red, green and blue are

_OPEN, _STRIPED, _FILLED = _LIGHT_TO_DARK = tuple(SHADING.letters.index(letter) for letter in "OSF")
_SAME_TINT = 0.055  # as a share of the full ink
_TINT_SLACK = 0.13  # more room for darker tints, since the full ink is known only roughly

_DIAMOND, _OVAL, _SQUIGGLE, _RECTANGLE, _TRIANGLE, _OTHER = range(len(FORMS))
_Edition = tuple[int, ...]  # the forms that stand for diamond, oval and squiggle
# How common an edition is: the American, the European, and that of apps whose makers found a squiggle hard to draw.
_COMMON_EDITIONS: dict[_Edition, float] = {
    (_DIAMOND, _OVAL, _SQUIGGLE): 1,
    (_RECTANGLE, _OVAL, _SQUIGGLE): 0.3,
    (_DIAMOND, _OVAL, _RECTANGLE): 0.05,
}
_RARE_EDITION = 0.01
_STRAY_CHANCE = 0.003  # that a card is misread as a form that its edition lacks
_SAME_SILHOUETTE = 0.075  # two silhouettes are alike when they differ in less than this share of their square

_LEAST_CHANCE = 0.02


@dataclass(frozen=True)
class NamedCard:
    card: Card
    unsure: tuple[Feature, ...]


def board_chances(picture: Pyramid, cards: Sequence[Candidate], drawn: bool) -> Array:
    """By card, feature and value: what each card is, going by its own looks and by those of the others."""
    numbers, colors, shadings = np.array([each.chances for each in cards]).transpose(1, 0, 2)
    forms = np.array([each.forms for each in cards])
    if drawn:
        crops = [picture.crop(each.pose) for each in cards]
        inks = np.array([plain_ink(crop) for crop in crops])
        papers = np.array([paper_of(crop) for crop in crops])
        colors = _with_veils_in_doubt(drawn_color_chances(colors, inks), inks, papers)
    else:
        colors = photo_color_chances(colors, np.array([each.ink for each in cards]))
    symbols = []
    repeats = len(cards) - len({each.likeliest for each in cards})
    if drawn or repeats > 1 or any(map(is_unknown, forms)):  # an app, or a photo of one
        symbols = [trace_symbol(picture.fine_crop(each.pose)) for each in cards]
        if drawn and _draws_stripes(shadings, symbols):
            shadings = _by_hatching(shadings, symbols)
        else:
            shadings = _by_tints(shadings, symbols, colors.argmax(1))
    return np.stack([numbers, colors, shadings, shape_chances(forms, symbols)], axis=1)


def name_cards(chances: Array) -> list[NamedCard]:
    """A different card of the deck for each in the picture. `chances` is by card, feature and value."""
    chances = chances / chances.sum(-1, keepdims=True) + _FLOOR
    scores = chances[:, np.arange(len(FEATURES)), _VALUES].prod(-1)  # by card in the picture, and card of the deck
    chosen: dict[int, int] = {}
    for place, index in zip(*np.unravel_index(np.argsort(-scores, axis=None), scores.shape), strict=True):
        if place not in chosen and index not in chosen.values():
            chosen[int(place)] = int(index)
    picks = [chosen[place] for place in range(len(scores))]
    return [NamedCard(DECK[index], _unsure(scores, picks, place)) for place, index in enumerate(picks)]


def _unsure(scores: Array, picks: Sequence[int], place: int) -> tuple[Feature, ...]:
    """The features in which a nearly as good reading of the whole board differs for this card."""
    mine = picks[place]
    rivals = scores[place] / scores[place, mine]
    free = np.ones(len(DECK), bool)
    free[list(picks)] = False
    free[mine] = True
    for other, theirs in enumerate(picks):
        if other != place and rivals[theirs] < _SURE_ODDS:  # a clear reading that had to give way stays a rival
            rivals[theirs] *= scores[other, free].max() / scores[other, theirs]
    differs = (_VALUES[rivals > 1 / _SURE_ODDS] != _VALUES[mine]).any(0)
    return tuple(feature for feature, differing in zip(FEATURES, differs, strict=True) if differing)


def photo_color_chances(chances: Array, inks: Array) -> Array:
    """Each card's chances of the three colors, given every card's own chances and its ink's RGB.

    Cards of like ink vote on each other's color. Three clear inks get three names, whatever their hues.
    """
    groups = _three_inks(_hues(inks))
    if len({int(chances[group].mean(0).argmax()) for group in groups}) < len(groups):
        return _named_apart(chances, inks, groups)
    chances = chances + _FLOOR
    likeness = np.exp(-((np.linalg.norm(inks[:, None] - inks, axis=-1) / _INK_SPREAD) ** 2) / 2)
    np.fill_diagonal(likeness, 0)
    # Dividing by the other cards of each color makes a color unlikely when they all look unlike this card.
    voted: Array = chances * (likeness @ chances + 0.1) / (1 + chances.sum(0) - chances)
    return voted


def drawn_color_chances(chances: Array, inks: Array) -> Array:
    """The same for a screenshot. It shows its inks as they are, so a hue says more than the namer does."""
    hues, vivid, gray = _hues(inks), np.ptp(inks, axis=1) > _VIVID, _is_gray(inks)
    beyond = np.maximum(0, _apart(hues[:, None], _USUAL_HUES) - _HUE_REACHES)
    by_hue = (np.exp(-((beyond / np.radians(8)) ** 2)) + _FLOOR) * (chances + 0.05)
    chances = np.where(vivid[:, None], by_hue / by_hue.sum(1, keepdims=True), chances)
    chances[gray] = 1 / 3
    alike = np.where(gray[:, None] | gray, gray[:, None] & gray, _apart(hues[:, None], hues) < _SAME_HUE)
    groups = sort_into_groups(alike)
    return _named_apart(chances, inks, groups) if groups else photo_color_chances(chances, inks)


def _with_veils_in_doubt(chances: Array, inks: Array, papers: Array) -> Array:
    """A selected card's tint can lie over its ink too. It is in doubt if its hue is then unlike its color's others."""
    tinted = np.abs(papers - np.median(papers, axis=0)).max(1) > 12
    names, hues = chances.argmax(1), _hues(inks)
    doubted: Array = chances / chances.sum(1, keepdims=True)
    for place in np.flatnonzero(tinted & ~_is_gray(inks)):
        others = hues[~tinted & (names == names[place])]
        if len(others) and _apart(others, hues[place]).min() > _SAME_HUE:
            doubted[place] += 0.4
    return doubted


def _named_apart(chances: Array, inks: Array, groups: list[Array]) -> Array:
    """Of two inks that want one name, the one whose hue is nearer to the usual gets it."""
    nearness = np.exp(-_apart(_hues(inks)[:, None], _USUAL_HUES))
    nearness[_is_gray(inks)] = 1
    return with_names(chances, groups, best_names((chances + 0.02) * nearness * 10, groups))


def _is_gray(inks: Array) -> Array:
    """A pale tint has little room for color, so less will do."""
    gray: Array = np.ptp(inks, axis=1) < _GRAY * np.clip(1.5 * (1 - inks.min(1)), 0.25, 1)
    return gray


def _hues(inks: Array) -> Array:
    red, green, blue = inks.T
    hues: Array = np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue)
    return hues


def _apart(first: Array, second: Array) -> Array:
    angle: Array = np.abs((first - second + np.pi) % (2 * np.pi) - np.pi)
    return angle


def _three_inks(hues: Array) -> list[Array]:
    """The cards in three groups, if their hues fall into three tight and well-parted ones."""
    if len(hues) < 6:
        return []
    order = np.argsort(hues)
    gaps = np.diff(hues[order], append=hues[order[0]] + 2 * np.pi)
    fourth, *widest = np.argsort(gaps)[-4:]
    if gaps[widest[0]] < max(_INK_GAP, 2 * gaps[fourth]):
        return []
    cuts = np.sort(widest) + 1
    return np.split(np.roll(order, -cuts[0]), cuts[1:] - cuts[0])


def _draws_stripes(chances: Array, symbols: Sequence[TracedSymbol | None]) -> bool:
    """Whether an app's striped cards have stripes, as against a tint."""
    traced = [(symbol, own) for symbol, own in zip(symbols, chances, strict=True) if symbol]
    striped = [symbol for symbol, own in traced if own[_STRIPED] > 0.9]
    uneven = [symbol.depth(symbol.fill) for symbol in striped if not symbol.is_even]
    # An even fill that is far deeper than the stripes is a filled symbol in a dark outline.
    tinted = [symbol for symbol in striped if symbol.is_even and symbol.depth(symbol.fill) < 2 * max(uneven, default=1)]
    return sum(symbol.is_hatched for symbol, _ in traced) >= 2 or len(uneven) > max(1, len(tinted))


def _by_hatching(chances: Array, symbols: Sequence[TracedSymbol | None]) -> Array:
    """Each card's chances of the three shadings, in an app that draws stripes.

    The namer can take a few broad stripes for none, and a dimmed or outlined fill for fine ones.
    """
    chances = chances + 0.003
    for place, symbol in enumerate(symbols):
        if symbol and symbol.is_hatched:
            chances[place, _STRIPED] *= 1000
        elif symbol and symbol.is_even and symbol.depth(symbol.fill) > min(0.4, 0.85 * symbol.depth(symbol.ink)):
            chances[place, _FILLED] += chances[place, _STRIPED]
            chances[place, _STRIPED] *= 0.05
        elif symbol and symbol.is_even and symbol.depth(symbol.fill) < 0.03:
            chances[place, _STRIPED] /= 4
    weighed: Array = chances / chances.sum(1, keepdims=True)
    return weighed


def _by_tints(chances: Array, symbols: Sequence[TracedSymbol | None], colors: Array) -> Array:
    """Each card's chances of the three shadings, once the board's tints are ranked. `colors` has each card's color.

    A half tone alone could be called striped or filled. Beside a lighter tint, it is filled.
    """
    usable = {at: symbol for at, symbol in enumerate(symbols) if symbol and _shows_a_tint(symbol, chances[at])}
    traced, measured = np.array(list(usable)), list(usable.values())
    if not measured:
        return chances
    tints = _tints(measured, colors[traced])
    alike = np.abs(tints[:, None] - tints) < _SAME_TINT + _TINT_SLACK * np.maximum(tints[:, None], tints)
    ranked = sorted(sort_into_groups(alike), key=lambda group: tints[group].mean())
    groups = [traced[group] for group in ranked]
    if len(groups) < 2:
        return chances
    names = best_names(chances, groups, combinations(_LIGHT_TO_DARK, len(groups)))
    named = with_names(chances, groups, names)
    if len(groups) == 3:  # their order leaves no doubt
        named[traced] = np.eye(3)[named[traced].argmax(1)]
    for group, name in zip(groups, names, strict=True):
        # The namer is heard when it objects to a tint that it reads well on other cards, or sees no tint at all.
        knows = np.median(chances[group, name]) > 0.9
        odd = group[(chances[group, name] < 0.05) & (knows | (chances[group, _OPEN] > 0.9))]
        named[odd] = 0.6 * named[odd] + 0.4 * chances[odd]
    return named


def _tints(symbols: Sequence[TracedSymbol], colors: Array) -> Array:
    """How much of the full ink fills each symbol, from 0 to 1. A selected card has its own paper under the same ink."""
    depths = np.array([[each.depth(other.ink) for other in symbols] for each in symbols])
    on_own_paper = depths.diagonal()
    fullest = [np.argmax(on_own_paper * (colors == color)) for color in colors]
    full = depths[range(len(symbols)), fullest]
    # A color that shows only as a pale tint with no outline has to be measured by the others.
    full[on_own_paper[fullest] < 0.4 * on_own_paper.max()] = on_own_paper.max()
    tints: Array = np.array([each.depth(each.fill) for each in symbols]) / np.maximum(full, on_own_paper)
    return tints


def _shows_a_tint(symbol: TracedSymbol, chances: Array) -> bool:
    """Stripes are no tint. Nor is ink that tracing took for paper, as it can on a card that is nearly all ink."""
    looks_filled = chances.argmax() == _FILLED
    return symbol.is_even and not (looks_filled and symbol.depth(symbol.fill) < 0.1)


def shape_chances(forms: Array, symbols: Sequence[TracedSymbol | None] = ()) -> Array:
    """Each card's chances of the three shapes, from its chances of the `FORMS` and from its symbol, where traced."""
    groups = _silhouette_groups(symbols)
    forms = forms.copy()
    for group in groups:
        forms[group] = forms[group].mean(0)
    own = forms[:, _likeliest_edition(forms)]
    chances: Array = own + (1 - own.sum(1, keepdims=True)) / 3
    return with_names(chances, groups, best_names(chances, groups)) if groups else chances


def is_unknown(forms: Array) -> bool:
    """Whether a card with these chances of the `FORMS` may well have a shape that no printed edition has."""
    return bool(forms[_TRIANGLE] + forms[_OTHER] > 0.3)


def _likeliest_edition(forms: Array) -> _Edition:
    def merit(edition: _Edition) -> float:
        fits = forms[:, edition].sum(1) + _STRAY_CHANCE
        return float(np.log(fits).sum() + np.log(_COMMON_EDITIONS.get(edition, _RARE_EDITION)))

    return max(map(_edition_of, combinations(range(len(FORMS)), 3)), key=merit)


def _edition_of(forms: Sequence[int]) -> _Edition:
    """The game's own shapes keep their names, and the others take the names that are left, in order."""
    foreign = (form for form in forms if form > _SQUIGGLE)
    return tuple(shape if shape in forms else next(foreign) for shape in (_DIAMOND, _OVAL, _SQUIGGLE))


def _silhouette_groups(symbols: Sequence[TracedSymbol | None]) -> list[Array]:
    traced = np.flatnonzero([symbol is not None for symbol in symbols])
    if not len(traced):
        return []
    silhouettes = np.array([symbol.silhouette for symbol in symbols if symbol])
    # A card can lie either way up, and a lone symbol that is as wide as it is long can be taken sideways.
    sides = [silhouettes, silhouettes.transpose(0, 2, 1)]
    turned = [side[:, ::down, ::across] for side in sides for down in (1, -1) for across in (1, -1)]
    differences = np.min([np.abs(silhouettes[:, None] - each).mean((2, 3)) for each in turned], axis=0)
    differences = np.minimum(differences, differences.T)
    return [traced[group] for group in sort_into_groups(differences < _SAME_SILHOUETTE)]


def sort_into_groups(alike: Array) -> list[Array]:
    """The indexes of each group's cards, given whether each two cards look alike.

    There are no groups unless the cards fall cleanly into three groups at most.
    """
    rows = np.unique(alike, axis=0)
    if len(rows) > 3 or (rows.sum(0) != 1).any():
        return []
    return [np.flatnonzero(row) for row in rows]


def best_names(
    chances: Array, groups: Sequence[Array], choices: Iterable[tuple[int, ...]] | None = None
) -> tuple[int, ...]:
    """A different value for each group: the likeliest way to give them, of all ways or of the `choices`."""
    merits = np.log([chances[group].mean(0) + _LEAST_CHANCE for group in groups])
    if choices is None:
        choices = permutations(range(3), len(groups))
    return max(choices, key=lambda names: merits[range(len(groups)), names].sum())


def with_names(chances: Array, groups: Sequence[Array], names: Sequence[int]) -> Array:
    """The chances once each group has its name. What looks more like another value is left in doubt."""
    named = chances.copy()
    for group, name in zip(groups, names, strict=True):
        named[group] = 0.6 * np.eye(3)[name] + 0.2 * chances[group].mean(0) + 0.2 * chances[group]
    return named
