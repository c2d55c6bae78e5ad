"""Which of the cards in a picture make its board. Sites show found sets and examples too, mostly smaller."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from setgui.set.boards.picture.candidates import CLEAR_HEAT, Candidate
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.naming import board_chances

CLEAR = 0.9  # the trust above which a card needs no support from its place
NO_DOUBT = 0.997  # the namer believes this much in nearly every real card, and in little else
_SAME_SIZE = 1.13
# How far a card's size may be from its neighbors'. Perspective needs more room than a screenshot does.
_DRAWN_RATIO, _PHOTO_RATIO, _NEXT_ROW_RATIO = 1.22, 1.55, 2.1


@dataclass(frozen=True)
class BoardChoice:
    cards: list[Candidate]
    passed_over: int  # how many things were left out that may well belong to the board


def choose_board(picture: Pyramid, candidates: Sequence[Candidate], drawn: bool) -> BoardChoice:
    """`drawn` tells a screenshot from a photo."""
    clear = [each for each in candidates if trust(each) > CLEAR and (each.is_legible or each.heat > 0.65)]
    if len(clear) < 3:
        clear = [each for each in candidates if trust(each) > 0.5]
    if not clear:
        return BoardChoice([], 0)
    ratio = _DRAWN_RATIO if drawn else _PHOTO_RATIO
    groups = [[other for other in clear if _ratio(other.size, each.size) < _SAME_SIZE] for each in clear]
    board = max(groups, key=lambda group: (min(len(group), 3), sum(each.size**2 for each in group)))
    while joining := [each for each in clear if each not in board and _joins(each, board, drawn)]:
        board = [*board, min(joining, key=lambda each: _distance(each, _nearest(each, board)[0]))]
    if drawn:
        board = _without_strays(board)
        board += [each for each in clear if each not in board and _fills_a_cell(each, board)]
    tidy = drawn or sum(_is_in_line(each, board, drawn) for each in board) >= 0.75 * len(board)
    if tidy and not drawn:
        board = [each for each in board if each.heat > 0.6 or _is_in_line(each, board, drawn)]
    faint = []
    if not drawn:
        board += [each for each in candidates if each not in board and _is_like(each, board)]
        faint = _faint(board)
        board = [each for each in board if each not in faint]
    kept = _without_copies(picture, board, drawn)
    copies = len(board) - len(kept)
    doubtful = [each for each in candidates if each not in board and _fits(each, kept, ratio)]
    for each in sorted(doubtful, key=trust, reverse=True):
        # A place in the grid makes up for a poor look, the more so when the board is short of a card.
        will_do = trust(each) > 0.02 if len(kept) % 3 else trust(each) > 0.75 and each.is_legible and each.covered < 0.3
        if tidy and will_do and _is_in_line(each, kept, drawn):
            kept = [*kept, each]
    left_out = [each for each in doubtful if each not in kept]
    if drawn:
        left_out = [each for each in left_out if each.belief > 0.97 and _is_in_line(each, kept, drawn)]
    else:
        left_out += [each for each in clear if each not in board and each.is_legible and each.heat > CLEAR_HEAT]
    missed = {each for each in left_out if trust(each) > 0.25 and (each.is_legible or _is_in_line(each, kept, drawn))}
    return BoardChoice(kept, len(missed.union(faint).difference(kept)) + copies)


def is_board(cards: Sequence[Candidate]) -> bool:
    """Lettering such as "000" can pass for a card, but seldom for a plain one, and it has few different looks."""
    if len(cards) < 3:
        return bool(cards) and all(each.is_plain for each in cards)
    different = {each.likeliest for each in cards if each.is_legible and trust(each) > CLEAR}
    in_line = sum(trust(each) > 0.99 and _is_in_line(each, cards, drawn=False) for each in cards)
    return (
        2 * sum(each.is_plain for each in cards) > len(cards)
        or in_line >= 5
        or len(different) >= max(4, len(cards) / 2)
    )


def trust(candidate: Candidate) -> float:
    """The two networks' joint word on whether this is a card, from 0 to 1."""
    belief, heat = np.clip(candidate.belief, 0.01, 0.99), np.clip(candidate.heat, 0.05, 0.95)
    # Clutter is vague in every feature, where a hard card is vague in one.
    clarity = np.sort(candidate.sureness)[1:].prod()
    odds = belief / (1 - belief) * (heat / (1 - heat)) ** 2 * clarity**4 / 4
    return float(odds / (1 + odds))


def _ratio(first: float, second: float) -> float:
    return max(first / second, second / first)


def _distance(first: Candidate, second: Candidate) -> float:
    return float(np.hypot(*(first.center - second.center)))


def _nearest(candidate: Candidate, board: Sequence[Candidate]) -> list[Candidate]:
    return sorted(board, key=lambda other: _distance(candidate, other))


def _fits(candidate: Candidate, board: Sequence[Candidate], ratio: float) -> bool:
    neighbors = _nearest(candidate, board)[:3]
    return _ratio(candidate.size, float(np.median([each.size for each in neighbors]))) < ratio


def _is_like(candidate: Candidate, board: Sequence[Candidate]) -> bool:
    """The namer has no doubt of it, and its symbols have the size and the proportions of its neighbors'."""
    if candidate.belief < NO_DOUBT or not candidate.is_legible or not _fits(candidate, board, _DRAWN_RATIO):
        return False
    return _ratio(candidate.breadth, float(np.median([each.breadth for each in board]))) < 1.4


def _faint(board: Sequence[Candidate]) -> list[Candidate]:
    """What the namer doubts, among cards that it does not, with no card on it to explain why.

    It is mostly a box, a wrapper or the pattern of a cloth.
    """
    weak = [each for each in board if each.belief < (0.9 if each.heat > CLEAR_HEAT else NO_DOUBT)]
    firm = [each for each in board if each not in weak]
    if sum(each.belief > NO_DOUBT for each in firm) < 6:
        return []
    return [each for each in weak if not (each.covered > 0.3 and each.belief > 0.95 and any(map(each.lies_over, firm)))]


def _joins(candidate: Candidate, board: Sequence[Candidate], drawn: bool) -> bool:
    """Whether a clear card belongs with these. In a photo from a low angle, the very next row can be half the size."""
    if drawn:
        return _fits(candidate, board, _DRAWN_RATIO)
    nearest = _nearest(candidate, board)[0]
    beside = _distance(candidate, nearest) < 4 * max(candidate.size, nearest.size)
    return _fits(candidate, board, _NEXT_ROW_RATIO if beside and candidate.is_plain else _PHOTO_RATIO)


def _is_in_line(candidate: Candidate, board: Sequence[Candidate], drawn: bool) -> bool:
    """Whether it lies next to a card of the board, the same way round, and in that card's row or column."""
    slack = 0.08 if drawn else 0.45
    for other in _nearest(candidate, board)[:4]:
        relative = np.linalg.solve(other.pose[:, :2], candidate.pose - other.pose * (0, 0, 1))
        # Compact symbols leave much of a card's height empty.
        extent = np.maximum(other.extent, other.extent[0] / 2) if other.is_compact else other.extent
        aside, away = sorted(np.abs(relative[:, 2]) / extent)
        if aside < slack and 0.8 < away < 1.9 and abs(relative[1, 0]) < slack / 2:
            return True
    return False


def _fills_a_cell(candidate: Candidate, board: Sequence[Candidate]) -> bool:
    """Whether it lies in a row and in a column of a screenshot's board. Some apps draw a lone symbol larger."""
    lined_up = np.abs([each.center - candidate.center for each in board]) < 0.15 * candidate.size
    return candidate.is_legible and bool(lined_up.any(0).all()) and _fits(candidate, board, _NEXT_ROW_RATIO)


def _without_strays(board: list[Candidate]) -> list[Candidate]:
    """On a page, a logo or an example can look like a card, but stands apart from the grid."""
    in_line = [each for each in board if _is_in_line(each, board, drawn=True)]
    if not in_line:
        return board
    board = [each for each in board if each in in_line or each.heat > CLEAR_HEAT]
    return in_line if len(board) % 3 and len(in_line) % 3 == 0 else board


def _without_copies(picture: Pyramid, board: list[Candidate], drawn: bool) -> list[Candidate]:
    """One or two cards read twice are misreadings. Three or more are a found set, shown again beside the board."""
    if len({each.likeliest for each in board}) > len(board) - 3:
        return board
    twins: dict[tuple[int, ...], list[Candidate]] = {}
    for each, chances in zip(board, board_chances(picture, board, drawn), strict=True):
        if each.sureness.min() > 0.9:
            twins.setdefault(tuple(chances.argmax(1)), []).append(each)
    repeated = [group for group in twins.values() if len(group) > 1]
    if sum(len(group) - 1 for group in repeated) < 3:
        return board
    single = [each for each in board if not any(each in group for group in repeated)] or board[:1]
    middle = np.mean([each.center for each in single], axis=0)
    by_distance = (sorted(group, key=lambda each: float(np.hypot(*(each.center - middle)))) for group in repeated)
    copies = [each for group in by_distance for each in group[1:]]
    return [each for each in board if each not in copies]
