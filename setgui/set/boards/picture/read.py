"""From a picture's bytes to a board, with a sentence for each thing that may be wrong."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import PurePath

import numpy as np
from PIL import Image

from setgui.errors import UserError
from setgui.files.pictures import PICTURE_SUFFIXES, decode_picture
from setgui.progress import Progress
from setgui.set.boards.board import Board, Origin, puzzle_name
from setgui.set.boards.picture import networks
from setgui.set.boards.picture.board_choice import CLEAR, choose_board, fills_a_grid, is_board, trust
from setgui.set.boards.picture.candidates import Candidate, find_candidates, look
from setgui.set.boards.picture.crops import Pyramid
from setgui.set.boards.picture.layout import reading_order
from setgui.set.boards.picture.missing_cards import with_hidden
from setgui.set.boards.picture.naming import NamedCard, board_chances, is_unknown, name_cards, shape_chances
from setgui.set.boards.picture.networks import Array
from setgui.set.boards.picture.reading import CardInPicture, Outline, PicturePreview, PictureReading, Point, outline_at
from setgui.set.boards.picture.relighting import by_its_rims, without_glare, without_shadow
from setgui.set.boards.picture.screenshots import has_no_gap, is_drawn, leveled, with_every_cell
from setgui.set.card import DECK, FEATURES, Card
from setgui.wording import counted, listed, listed_as

_WORKING_SIDE = 2000
_PREVIEW_SIDE = 1600

_MOST_CARDS = 21
_SMALLEST_CLEAR_SYMBOL = 15  # pixels
_COVERED = "It is partly covered."


def read_picture(data: bytes, name: str, progress: Progress) -> Board:
    """The cards in a picture, in reading order. `name` is the file's name, or `pasted picture`."""
    progress.report("Opening the picture", 0)
    image = decode_picture(data, name, _WORKING_SIDE)
    picture = Pyramid(np.asarray(image))
    candidates = find_candidates(picture, progress)
    drawn = is_drawn(picture, candidates)
    if drawn:
        candidates = leveled(candidates)
    choice = choose_board(picture, candidates, drawn)
    cards, passed_over = choice.cards, choice.passed_over
    if not is_board(cards):
        raise UserError(
            f"No Set cards were found in {name}. Use a sharp screenshot, or a photo from above in which the cards "
            "lie face up and fill most of the picture."
        )
    cards, hidden = (with_every_cell(picture, cards, progress), []) if drawn else with_hidden(picture, cards, progress)
    cards = cards[: len(DECK)]
    cards = [cards[index] for index in reading_order([each.outline() for each in cards])]
    if not drawn:
        cards = [by_its_rims(picture, without_glare(picture, without_shadow(picture, each))) for each in cards]
    names = name_cards(board_chances(picture, cards, drawn))
    preview = _preview(image)
    found = tuple(
        CardInPicture(
            named.card, each.outline(preview.width / image.width), card_doubt(each, named, picture, cards, drawn)
        )
        for each, named in zip(cards, names, strict=True)
    )
    reading = PictureReading(preview, found, count_doubt(picture, cards, hidden, passed_over, drawn))
    return Board(reading.cards, _puzzle_name(name), Origin("picture", name), tuple(_warnings(reading)), reading)


def add_card(reading: PictureReading, point: Point) -> tuple[PictureReading, int]:
    """Adds the best guess at the card that lies at `point`, and gives its place in reading order."""
    free = [card for card in DECK if card not in reading.cards]
    card, outline = _guess_card(reading.preview, outline_at(reading, point), free)
    found = [*reading.found, CardInPicture(card, outline, "A guess: check it against the picture.")]
    order = reading_order([each.outline for each in found])
    return PictureReading(reading.preview, tuple(found[index] for index in order)), order.index(len(found) - 1)


def _guess_card(preview: PicturePreview, outline: Outline, among: Sequence[Card]) -> tuple[Card, Outline]:
    """The likeliest of these cards to lie at about this outline, and the outline that fits it best."""
    picture = Pyramid(np.frombuffer(preview.rgb, np.uint8).reshape(preview.height, preview.width, 3))
    first, second, third, _ = corners = np.array(outline)
    sides = np.column_stack([second - first, third - second]) / networks.USUAL_EXTENT
    pose = np.column_stack([sides, corners.mean(0)])
    # A click is seldom on the card's very middle.
    poses = [networks.compose(pose, np.array([[1, 0, x], [0, 1, y]])) for x in (0, -1, 1) for y in (0, -0.35, 0.35)]
    for _ in range(3):
        best = max(look(picture, poses, Progress()), key=lambda candidate: candidate.belief)
        poses = [best.pose]
    chances = np.vstack([best.chances, shape_chances(best.forms[None])])
    card = max(among, key=lambda card: chances[range(len(FEATURES)), card.values].prod())
    return card, best.outline() if best.belief > 0.5 else outline


def _puzzle_name(name: str) -> str:
    path = PurePath(name)
    stem = path.stem if path.suffix.lower() in PICTURE_SUFFIXES else name
    return puzzle_name(stem)


def _preview(image: Image.Image) -> PicturePreview:
    small = image.copy()
    small.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE), Image.Resampling.BILINEAR)
    return PicturePreview(small.width, small.height, small.tobytes())


def _warnings(reading: PictureReading) -> Iterator[str]:
    if unsure := [f"{place} ({found.card.code})" for place, found in enumerate(reading.found, 1) if found.doubt]:
        yield f"Unsure of {listed_as('card', unsure, most=8)}: compare with the picture."
    if reading.doubt:
        yield reading.doubt


def card_doubt(
    candidate: Candidate, named: NamedCard, picture: Pyramid, board: Sequence[Candidate], drawn: bool
) -> str:
    """What may be wrong with one card of the board. Empty when it is sure."""
    in_a_heap = any(candidate.lies_over(other) for other in board if other is not candidate)
    if trust(candidate) < CLEAR:
        return _COVERED if in_a_heap and not drawn else "This may not be a card."
    if is_unknown(candidate.forms):
        return "Its shape is unknown. Compare it with the others."
    if named.unsure:
        return f"Check its {listed(feature.name for feature in named.unsure)}."
    if candidate.covered > (0.2 if in_a_heap else 0.5) or (in_a_heap and not drawn and candidate.heat < 0.6):
        return _COVERED
    if drawn and not 0.7 < candidate.size / np.median([each.size for each in board]) < 1.3:
        return "It is an odd size. Check its number."
    reach = np.abs(candidate.pose[:, :2]) @ (1.3, 0.2)
    if not (picture.holds(candidate.center - reach) and picture.holds(candidate.center + reach)):
        return "It runs off the edge of the picture."
    if networks.symbol_length(candidate.pose) < _SMALLEST_CLEAR_SYMBOL:
        return "It is very small in the picture."
    return ""


def count_doubt(
    picture: Pyramid, cards: Sequence[Candidate], hidden: Sequence[Array], passed_over: bool, drawn: bool
) -> str:
    """Why the cards may be too few or too many. Empty when nothing suggests it.

    `hidden` has the places where part of a card shows that could not be read.
    """
    count = len(cards)
    if count > _MOST_CARDS:
        return f"Found {count} cards, and a board has at most {_MOST_CARDS}. Check that they all belong to it."
    if hidden:
        nearest = {1 + int(np.argmin([np.hypot(*(each.center - place)) for each in cards])) for place in hidden}
        beside = listed_as("card", [str(number) for number in sorted(nearest)])
        return f"A card may lie hidden beside {beside}. Uncover it, or add it by hand."
    if count < 3 or (count % 3 and not (has_no_gap(cards, picture) if drawn else fills_a_grid(cards))):
        return f"Found {counted(count, 'card')}, but boards come in threes. Check for a missing or extra card."
    if drawn and any(each.is_compact for each in cards) and not has_no_gap(cards, picture):
        return "The rows have gaps, and symbols as round or square as these can be missed. Check for a missing card."
    if passed_over:
        return "Something that looks like a card was left out. Check that no card is missing."
    if not drawn and any(first.lies_over(second) for first, second in combinations(cards, 2)):
        return "Some cards lie over others. Check that no card is missing."
    return ""
