"""From a picture's bytes to a board."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

import numpy as np
from PIL import Image

from setgui.errors import UserError
from setgui.files.pictures import PICTURE_SUFFIXES, decode_picture
from setgui.progress import Progress
from setgui.set.boards.board import Board, Origin, puzzle_name
from setgui.set.boards.picture import network_format
from setgui.set.boards.picture.board_choice import choose_board, is_board
from setgui.set.boards.picture.doubts import card_doubt, count_doubt
from setgui.set.boards.picture.found import Found, Outline, Preview, Reading
from setgui.set.boards.picture.hidden_cards import with_hidden
from setgui.set.boards.picture.naming import board_chances, name_cards
from setgui.set.boards.picture.order import reading_order
from setgui.set.boards.picture.relighting import by_its_rims, without_glare, without_shadow
from setgui.set.boards.picture.screenshots import is_drawn, leveled, with_every_cell
from setgui.set.boards.picture.shape_names import shape_chances
from setgui.set.boards.picture.sighting import Picture, look, sight_cards
from setgui.set.card import DECK, FEATURES, Card
from setgui.wording import listed_as

_WORKING_SIDE = 2000
_PREVIEW_SIDE = 1600


def read_picture(data: bytes, name: str, progress: Progress) -> Board:
    """The cards in a picture, in reading order. `name` is the file's name, or `pasted picture`."""
    progress.report("Opening the picture", 0)
    image = decode_picture(data, name, _WORKING_SIDE)
    picture = Picture(np.asarray(image))
    sightings = sight_cards(picture, progress)
    drawn = is_drawn(picture, sightings)
    if drawn:
        sightings = leveled(sightings)
    cards, passed_over = choose_board(picture, sightings, drawn)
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
        Found(named.card, each.outline(preview.width / image.width), card_doubt(each, named, picture, cards, drawn))
        for each, named in zip(cards, names, strict=True)
    )
    reading = Reading(preview, found, count_doubt(picture, cards, hidden, passed_over, drawn))
    return Board(reading.cards, _puzzle_name(name), Origin("picture", name), tuple(_warnings(reading)), reading)


def guess_card(preview: Preview, outline: Outline, among: Sequence[Card]) -> tuple[Card, Outline]:
    """The likeliest of these cards to lie at about this outline, and the outline that fits it best."""
    picture = Picture(np.frombuffer(preview.rgb, np.uint8).reshape(preview.height, preview.width, 3))
    first, second, third, _ = corners = np.array(outline)
    sides = np.column_stack([second - first, third - second]) / network_format.USUAL_EXTENT
    pose = np.column_stack([sides, corners.mean(0)])
    # A click is seldom on the card's very middle.
    poses = [
        network_format.compose(pose, np.array([[1, 0, x], [0, 1, y]])) for x in (0, -1, 1) for y in (0, -0.35, 0.35)
    ]
    for _ in range(3):
        best = max(look(picture, poses, Progress()), key=lambda sighting: sighting.belief)
        poses = [best.pose]
    chances = np.vstack([best.chances, shape_chances(best.forms[None])])
    card = max(among, key=lambda card: chances[range(len(FEATURES)), card.values].prod())
    return card, best.outline() if best.belief > 0.5 else outline


def _puzzle_name(name: str) -> str:
    path = PurePath(name)
    stem = path.stem if path.suffix.lower() in PICTURE_SUFFIXES else name
    return puzzle_name(stem)


def _preview(image: Image.Image) -> Preview:
    small = image.copy()
    small.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE), Image.Resampling.BILINEAR)
    return Preview(small.width, small.height, small.tobytes())


def _warnings(reading: Reading) -> Iterator[str]:
    if unsure := [f"{place} ({found.card.code})" for place, found in enumerate(reading.found, 1) if found.doubt]:
        yield f"Unsure of {listed_as('card', unsure, most=8)}: compare with the picture."
    if reading.doubt:
        yield reading.doubt
