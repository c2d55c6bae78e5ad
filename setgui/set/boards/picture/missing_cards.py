"""Cards that the finder missed. They leave a gap in the board's grid, or their paper shows from under another card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from setgui.progress import Progress
from setgui.set.boards.picture import networks
from setgui.set.boards.picture.board_choice import NO_DOUBT
from setgui.set.boards.picture.candidates import Candidate, look
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.grid import CardGrid, GridView, fit_grid
from setgui.set.boards.picture.networks import Array
from setgui.set.boards.picture.relighting import without_shadow
from setgui.set.boards.picture.screenshots import leveled

_HEAT_OF_A_CELL = 0.5  # a place in the grid speaks for a card about as much as this trust of the finder

# A view shows what lies around a card, straightened, with that card in its middle.
_VIEW, _CARD = 240, np.array([78, 50])
_PAPER = (88, 119, 119), (190, 137, 137)  # the range of its Y, Cr and Cb in a view, where the middle card's are 128
_LEAST_PAPER = 0.08  # of a card
_LEAST_INK = 6  # pixels of a view


@dataclass(frozen=True)
class PaperPatch:
    """The part of a card that shows."""

    center: Array
    poses: list[Array]  # how the whole card might lie


@dataclass(frozen=True)
class WholeBoard:
    cards: list[Candidate]
    hidden: list[Array]  # places where a card may lie that could not be read
    is_full: bool  # the cards fill their grid; a screenshot's last row may end early


def complete_board(picture: Pyramid, board: Sequence[Candidate], drawn: bool, progress: Progress) -> WholeBoard:
    """The board with any further cards that can be read, and the places of those that cannot."""
    cards, hidden = (list(board), []) if drawn else _with_hidden(picture, board, progress)
    grid = fit_grid(cards, drawn)
    if grid and (strays := _strays(grid, cards, drawn)):
        cards = [each for each in cards if each not in strays]
        grid = fit_grid(cards, drawn)
    if not grid:
        return WholeBoard(cards, hidden, drawn and _is_one_even_line(cards))
    view = GridView(picture, grid)
    if found := _in_cells(picture, grid, view, cards, drawn, progress):
        cards = [each for each in cards if not any(map(each.overlaps, found))] + found
        hidden = [place for place in hidden if not _is_near(place, [each.center for each in found], found[0].size)]
        grid = fit_grid(cards, drawn) or grid
        view = GridView(picture, grid)
    for cell in view.taken_cells(drawn):
        place = grid.pose(cell)[:, 2]
        if not _is_near(place, hidden + [each.center for each in cards], cards[0].size):
            hidden.append(place)
    at_the_end = drawn and _gaps_come_last(grid)
    is_full = len(grid.cards) == len(cards) and (at_the_end or not grid.gaps)
    if is_full:
        cards = [replace(each, heat=max(each.heat, _HEAT_OF_A_CELL)) for each in cards]
    return WholeBoard(cards, hidden, is_full)


def _strays(grid: CardGrid, cards: Sequence[Candidate], drawn: bool) -> list[Candidate]:
    """A card too many that stands apart from the rows and columns, and is a poor one: a logo or a button, say."""
    columns, rows = (Counter(numbers) for numbers in zip(*grid.cards, strict=True))
    in_line = [card for (x, y), card in grid.cards.items() if columns[x] > 1 and rows[y] > 1]
    apart = [card for card in cards if card not in in_line]
    if len(apart) != 1 or len(in_line) % 3 or apart[0].is_plain or not in_line:
        return []
    card = apart[0]
    is_faint = card.heat < 0.6 and (drawn or (card.belief < NO_DOUBT and card.covered < 0.2))
    return apart if is_faint or card.size < 0.92 * min(each.size for each in in_line) else []


def _in_cells(
    picture: Pyramid, grid: CardGrid, view: GridView, board: Sequence[Candidate], drawn: bool, progress: Progress
) -> list[Candidate]:
    """The cards that the namer sees in the grid's empty cells, and in a screenshot's whose card fits badly.

    The finder is poor at circles, squares and stars. The namer is better, once it is told where to look.
    """
    cells = grid.gaps
    if drawn:
        cells += [cell for cell, card in grid.cards.items() if not _sits_well(card, grid.pose(cell))]
    poses = [grid.pose(cell) for cell in cells if not view.is_blank(cell)]
    least = 0.9 if len(board) % 3 else 0.99
    found = _cards_at(picture, poses, 0.6 if drawn else least, drawn, progress)
    for line in grid.next_lines if drawn else []:
        # A button can look like a card, but a whole row of them does not.
        if not any(map(view.is_blank, line)) and _cards_at(picture, [grid.pose(line[0])], 0.9, drawn, progress):
            more = _cards_at(picture, [grid.pose(cell) for cell in line], 0.9, drawn, progress)
            found += more if len(more) == len(line) else []
    staying = [card for cell, card in grid.cards.items() if cell not in cells] if drawn else board
    return [each for each in found if not any(map(each.overlaps, staying))]


def _cards_at(picture: Pyramid, poses: list[Array], least: float, drawn: bool, progress: Progress) -> list[Candidate]:
    """The cards of about the size and at about the place of these poses, that the namer believes in this much."""
    seen = look(picture, poses, progress, mirrors=2)
    if not drawn:
        seen = [without_shadow(picture.crop(each.pose), each) for each in seen]
    found = [
        replace(each, heat=_HEAT_OF_A_CELL)
        for each, pose in zip(seen, poses, strict=True)
        if each.belief > least and _sits_well(each, pose, slack=1.5)
    ]
    return leveled(found) if drawn else found


def _sits_well(card: Candidate, pose: Array, slack: float = 1) -> bool:
    relative = np.linalg.solve(pose[:, :2], card.pose - pose * (0, 0, 1))
    larger = np.log(np.abs(np.linalg.det(relative[:, :2]))) / 2
    return bool(np.abs([larger, relative[0, 2], relative[1, 2], relative[1, 0]]).max() < 0.26 * slack)


def _gaps_come_last(grid: CardGrid) -> bool:
    """Whether a screenshot's empty cells all follow its last card, as the rows are read."""
    cards = [grid.pose(cell)[:, 2] for cell in grid.cards]
    size = min(each.size for each in grid.cards.values())
    gaps = [grid.pose(cell)[:, 2] for cell in grid.gaps]
    return not any(y > gap[1] + size or (y > gap[1] - size and x > gap[0]) for gap in gaps for x, y in cards)


def _is_near(place: Array, others: Sequence[Array], size: float) -> bool:
    return any(np.hypot(*(place - other)) < 1.5 * size for other in others)


def _is_one_even_line(cards: Sequence[Candidate]) -> bool:
    centers = np.array([each.center for each in cards])
    steps = np.diff(np.sort(centers[:, 0]))
    return bool(len(cards) >= 3 and np.ptp(centers[:, 1]) < cards[0].size and steps.max() < 1.5 * steps.min())


def _with_hidden(
    picture: Pyramid, board: Sequence[Candidate], progress: Progress
) -> tuple[list[Candidate], list[Array]]:
    """A photo's board with the cards that show from under others, and the places of those that cannot be read."""
    cards = list(board)
    places: list[Array] = []
    for card in board:
        for patch in _paper_patches(picture, card, cards):
            if any(np.hypot(*(patch.center - place)) < 2 * card.size for place in places):
                continue
            if found := _read(picture, patch, card, cards, progress):
                cards.append(found)
            else:
                places.append(patch.center)
    return cards, places


def _paper_patches(picture: Pyramid, card: Candidate, board: Sequence[Candidate]) -> Iterator[PaperPatch]:
    """Pieces of paper like this card's, near it, that belong to no card of the board."""
    axes = card.pose[:, :2] * card.extent / _CARD
    to_picture = np.column_stack([axes, card.center - axes @ (_VIEW / 2, _VIEW / 2)])
    view = _by_its_paper(picture.view(to_picture, _VIEW))
    free = np.full((_VIEW, _VIEW), 255, np.uint8)
    to_view = cv2.invertAffineTransform(to_picture)
    for other in board:
        corners = other.box(1.1 * other.extent) @ to_view[:, :2].T + to_view[:, 2]
        cv2.fillConvexPoly(free, corners.round().astype(np.int32), (0,))
    paper = cv2.inRange(view, *map(np.array, _PAPER))
    paper[free == 0] = 0
    paper[cv2.morphologyEx(view[..., 0], cv2.MORPH_GRADIENT, _square(2)) > 10] = 0  # parts it from a pale table
    paper = cv2.morphologyEx(paper, cv2.MORPH_OPEN, _square(3))
    for contour in cv2.findContours(paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if cv2.contourArea(contour) > _LEAST_PAPER * _CARD.prod() and _is_part_of_a_card(contour, view, paper, free):
            poses = [networks.compose(to_picture, pose) for pose in _poses(contour, card.extent)]
            yield PaperPatch(to_picture @ (*cv2.minAreaRect(contour)[0], 1), poses)


def _by_its_paper(view: Array) -> Array:
    """A view in Y, Cr and Cb, lit so that the paper of the card in its middle is a middle gray."""
    (left, top), (right, bottom) = (_VIEW - _CARD) // 2 + 3, (_VIEW + _CARD) // 2 - 3
    face = view[top:bottom:3, left:right:3].reshape(-1, 3)
    paper = face[face.min(1).argsort()[len(face) // 2 : -len(face) // 10]].mean(0)
    return cv2.cvtColor(cv2.transform(view, np.diag(128 / (paper + 1))), cv2.COLOR_RGB2YCrCb)


def _is_part_of_a_card(contour: Array, view: Array, paper: Array, free: Array) -> bool:
    """It is no larger than a card, has clean edges wherever no other card lies on it, and has ink inside them."""
    leaves_the_view = contour.min() == 0 or contour.max() == _VIEW - 1
    if leaves_the_view or (np.sort(cv2.minAreaRect(contour)[1]) > 1.3 * np.sort(_CARD)).any():
        return False
    hull = np.zeros_like(paper)
    cv2.fillConvexPoly(hull, cv2.convexHull(contour), (255,))
    shown, uncovered = hull > 0, free > 0
    inner = cv2.erode((shown | ~uncovered).astype(np.uint8), _square(5)) > 0
    edge, inside = shown & uncovered & ~inner, shown & uncovered & inner
    around = uncovered & (cv2.dilate(hull, _square(9)) > cv2.dilate(hull, _square(5)))
    if not edge.any() or not around.any() or np.mean(paper[edge] > 0) < 0.75:
        return False
    color = np.median(view[shown & (paper > 0)], axis=0)
    stands_out = (np.abs(view[around] - color) > (10, 5, 5)).any(1).mean() > 0.85
    light, red, blue = (view[inside] - color).T
    tint = np.hypot(red, blue)
    return bool(stands_out and np.count_nonzero((tint > 3) & (4 * tint - light > 55)) >= _LEAST_INK)


def _poses(contour: Array, extent: Array) -> Iterator[Array]:
    """A card in each corner of the box around a contour, either way round."""
    corners = cv2.boxPoints(cv2.minAreaRect(contour))
    for at, corner in enumerate(corners):
        sides = corners[[at - 1, at - 3]] - corner
        sides /= np.hypot(*sides.T)[:, None]
        for axes in (sides.T * _CARD, sides[::-1].T * _CARD):
            yield np.column_stack([axes / extent, corner + axes.sum(1) / 2])


def _read(
    picture: Pyramid, patch: PaperPatch, beside: Candidate, board: Sequence[Candidate], progress: Progress
) -> Candidate | None:
    poses = patch.poses
    for mirrors in (1, 1, 4):
        candidates = [each for each in look(picture, poses, progress, mirrors) if not any(map(each.overlaps, board))]
        candidates.sort(key=lambda each: -each.belief)
        poses = [each.pose for each in candidates[:2]]
    fitting = (each for each in candidates if each.is_legible and 0.8 < each.size / beside.size < 1.25)
    return next((each for each in fitting if each.belief > 0.99), None)


def _square(side: int) -> Array:
    return np.ones((side, side), np.uint8)
