import cv2
import numpy as np
import pytest

from setgui.errors import CancelledError, UserError
from setgui.paint.set.board_picture import board_image
from setgui.progress import Progress
from setgui.set.boards.board import Origin
from setgui.set.boards.picture.read import read_picture
from setgui.set.card import DECK
from setgui.set.deal import deal
from tests.pictures import encoded, lay, photo, pixels, screenshot

pytestmark = pytest.mark.usefixtures("qapp")
CARDS = deal(12, 1)


def read(rgb, kind="PNG"):
    return read_picture(encoded(rgb, kind), "my table.png", Progress())


def test_a_screenshot_gives_its_cards_in_order_and_where_they_lie():
    canvas = np.full((400, 720, 3), 230, np.uint8)
    middles = lay(canvas, CARDS, 4, (20, 30), 96)
    board = read(canvas)
    assert (board.cards, board.warnings, board.reading.unsure) == (CARDS, (), ())
    assert (board.name, board.origin) == ("my-table", Origin("picture", "my table.png"))
    assert np.abs(np.array([found.center for found in board.reading.found]) - middles).max() < 8


@pytest.mark.parametrize(
    "cards",
    [*(deal(count, count) for count in (3, 4, 7, 13, 21)), DECK[:9], DECK[9:27], DECK[18::27]],
    ids=lambda cards: f"{len(cards)} cards, {len({card.values[1] for card in cards})} inks",
)
def test_a_saved_board_reads_back_exactly(cards):
    board = read(pixels(board_image(cards)))
    assert (board.cards, board.warnings) == (tuple(cards), ())


@pytest.mark.parametrize(
    "scene",
    [
        {},
        {"table": (250, 250, 250), "light": (0.9, 0.9, 0.9), "upright": True},
        {"table": (20, 20, 25), "light": (0.7, 0.8, 1), "turn": 20},
    ],
    ids=["warm wood", "white table", "dark and turned"],
)
def test_a_photo_is_read_in_order(scene):
    assert read(photo(CARDS, **scene), "JPEG").cards == CARDS


def test_a_dark_theme_is_read():
    levels = screenshot(CARDS).astype(int)
    flipped = levels + 255 - levels.max(2, keepdims=True) - levels.min(2, keepdims=True)  # lightness only
    assert read((30 + 0.88 * flipped).astype(np.uint8)).cards == CARDS


@pytest.mark.parametrize("tint", [(255, 240, 150), (170, 215, 255)])
def test_selected_cards_keep_their_colors(tint):
    canvas = screenshot(CARDS)
    top_row = canvas[50:146]
    top_row[top_row.min(axis=2) > 245] = tint
    assert read(canvas).cards == CARDS


def test_cards_that_are_mostly_ink_keep_their_colors():
    canvas = np.full((400, 720, 3), 48, np.uint8)
    cards = DECK[54::3]
    middles = lay(canvas, cards, 3, (20, 30), 96)
    for card, (x, y) in zip(cards, np.int32(middles), strict=True):
        ink = [(10, 170, 20), (0, 125, 195), (255, 0, 55)][card.values[1]]
        face = canvas[y - 48 : y + 48, x - 74 : x + 74]
        face[np.ptp(face, axis=2) > 50] = ink
        cv2.rectangle(face, (0, 0), (147, 95), ink, 18)
    assert read(canvas).cards == cards


def test_an_app_with_other_inks_still_gets_three_colors():
    canvas = screenshot(CARDS)
    hsv = cv2.cvtColor(canvas, cv2.COLOR_RGB2HSV)
    hsv[..., 0][abs(hsv[..., 0].astype(int) - 132) < 15] = 108  # purple to blue
    assert read(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB)).cards == CARDS


@pytest.mark.parametrize("height", [36, 66, 96])
def test_a_panel_of_found_sets_is_left_out(height):
    canvas = np.full((620, 1300, 3), 235, np.uint8)
    lay(canvas, CARDS, 4, (20, 30), 96)
    lay(canvas, CARDS[2:8] if height == 96 else [*CARDS, *CARDS[:3]], 3, (780, 20), height)
    assert read(canvas).cards == CARDS


@pytest.mark.parametrize("picture", [screenshot, photo])
def test_a_board_short_of_a_card_warns(picture):
    board = read(picture([*CARDS[:5], None, *CARDS[6:]]))
    assert board.cards == CARDS[:5] + CARDS[6:]
    assert "Found 11 cards" in board.warnings[0]


def test_a_card_seen_twice_is_named_once_and_marked():
    board = read(screenshot([*CARDS[:11], CARDS[0]]))
    assert len(set(board.cards)) == 12
    assert set(board.reading.unsure) == {board.cards[0], board.cards[11]}
    assert board.warnings[1].startswith(f"Card 12 (row 3, column 4) was read as {board.cards[11].words}. ")
    assert not any(card.code in warning for card in DECK for warning in board.warnings)


@pytest.mark.parametrize(
    "rgb",
    [
        lambda: screenshot([]),
        lambda: photo([]),
        lambda: np.zeros((1, 1, 3), np.uint8),
        lambda: np.zeros((3, 9000, 3), np.uint8),
        lambda: np.random.default_rng(0).integers(256, size=(300, 300, 3), dtype=np.uint8),
    ],
    ids=["page", "table", "dot", "sliver", "noise"],
)
def test_a_picture_without_cards_is_an_error(rgb):
    with pytest.raises(UserError, match=r"No Set cards were found in my table\.png"):
        read(rgb())


def test_reading_can_be_cancelled():
    progress = Progress(lambda doing, fraction: fraction and progress.cancel())
    with pytest.raises(CancelledError):
        read_picture(encoded(screenshot(CARDS)), "board.png", progress)
