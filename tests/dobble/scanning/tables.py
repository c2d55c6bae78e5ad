"""Photos of cards on a table, made up from pictures of the cards."""

from dataclasses import dataclass

import cv2
import numpy as np

DARK, WOOD, WHITE = (50, 48, 52), (150, 105, 60), (246, 246, 243)
RED, BLUE = (190, 50, 55), (60, 90, 160)


@dataclass(frozen=True)
class Scene:
    table: tuple = DARK
    cloth: str = ""  # one of the patterns in `_cloth`, in the table's color and a pale one
    shape: str = "round"  # or square, hexagon, oblong
    across: int = 300  # pixels, of a card's picture
    pitch: float = 1.12  # from a card's center to the next, in card widths: at 1 round ones touch
    margin: float = 0.2  # around the cards, in card widths: below 0 the edge clips them
    overlap: float = 0.0  # how far the second card is pushed onto the first, in card widths
    slant: float = 0.0  # degrees between the camera's axis and straight down
    light: tuple = (0.92, 0.92, 0.92)
    shade: float = 0.0  # the share of the light that is lacking outside the patches of sun
    penumbra: float = 0.05  # the width of a shadow's edge, in card widths
    blur: float = 0.6
    noise: float = 2.0


def photo(cards, scene=Scene(), seed=0):
    """RGB pixels of these cards in rows, each turned at random."""
    chance = np.random.default_rng(seed)
    columns = int(np.ceil(np.sqrt(len(cards) * 1.3))) if len(cards) > 1 else 1
    rows = -(-len(cards) // columns)
    side, pad = scene.across, scene.across
    width, height = (round(side * ((count - 1) * scene.pitch + 1)) + 2 * pad for count in (columns, rows))
    grain = cv2.resize(chance.normal(0, 1, (height // 3, width // 40)).astype(np.float32), (width, height))
    pixels = np.float32(scene.table) + grain[..., None] * (1 if scene.table == WHITE else 7)
    if scene.cloth:
        pixels += (np.float32((225, 218, 205)) - scene.table) * _cloth(scene, width, height, chance)[..., None]
    for place, card in enumerate(cards):
        top, left = (pad + round(side * scene.pitch * step) for step in divmod(place, columns))
        if place == 1 and scene.overlap:
            left = pad + round(side * (1 - scene.overlap))
        _lay(pixels[top - side // 4 :, left - side // 4 :], card, scene, chance.uniform(0, 360))
    return _photographed(pixels, round(pad - scene.margin * side), scene, chance)


def jpeg(pixels):
    return cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()


def coin(side=200):
    face = np.full((side, side, 3), (190, 160, 80), np.uint8)
    cv2.circle(face, (side // 2,) * 2, side * 2 // 5, (120, 100, 50), 3)
    return cv2.putText(face, "50", (side // 4, side * 5 // 8), cv2.FONT_HERSHEY_SIMPLEX, side / 80, (90, 70, 30), 6)


def _lay(table, card, scene, degrees):
    """Puts a card with its shadow a quarter of its width from the top left corner."""
    side, border = scene.across, scene.across // 4
    size = side + 2 * border
    turn = cv2.getRotationMatrix2D(((size - 1) / 2,) * 2, degrees, 1)
    face = cv2.resize(card, (side, side), interpolation=cv2.INTER_AREA)
    face = cv2.warpAffine(cv2.copyMakeBorder(face, *[border] * 4, cv2.BORDER_REPLICATE), turn, (size, size))
    x, y = np.meshgrid(*[abs(np.arange(size, dtype=np.float32) - (size - 1) / 2)] * 2)
    half, rounding = side / 2 - 2, 0.05 * side
    if scene.shape == "round":
        outside = np.hypot(x, y) - half
    elif scene.shape == "hexagon":
        outside = np.maximum(y, 0.866 * x + 0.5 * y) - 0.866 * half
    else:
        high = half * (0.65 if scene.shape == "oblong" else 1)
        outside = np.hypot(np.maximum(x - half + rounding, 0), np.maximum(y - high + rounding, 0)) - rounding
    covered = cv2.warpAffine(np.clip(0.5 - outside, 0, 1), turn, (size, size))[..., None]
    table[2 : size + 2, 1 : size + 1] *= 1 - 0.15 * covered
    spot = table[:size, :size]
    spot += (face * np.float32(0.93) + 14 - spot) * covered


def _cloth(scene, width, height, chance):
    """How pale the pattern is at each place, from 0 to 1."""
    step, turn = scene.across * chance.uniform(0.1, 0.3), chance.uniform(0, np.pi)
    across, down = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    x = (across * np.cos(turn) + down * np.sin(turn)) / step
    y = (down * np.cos(turn) - across * np.sin(turn)) / step
    if scene.cloth == "checks":
        pale = ((x % 1 < 0.5) * 1 + (y % 1 < 0.5)) / 2
    elif scene.cloth == "stripes":
        pale = x % 1 < 0.5
    elif scene.cloth == "weave":
        pale = 0.8 * ((2 * x + np.floor(5 * y) / 2) % 1 < 0.62) * np.sin(5 * y % 1 * np.pi) ** 0.5
    elif scene.cloth == "dots":
        pale = np.hypot(x % 1 - 0.5, y % 1 - 0.5) < 0.27
    elif scene.cloth == "tartan":
        pale = 0.35 * (x / 2 % 1 < 0.4) + 0.35 * (y / 2 % 1 < 0.4) + 0.3 * ((x % 1 < 0.08) | (y % 1 < 0.08))
    elif scene.cloth == "flowers":
        offset = x / 1.5 % 1 - 0.5 + 1j * (y / 1.5 % 1 - 0.5)
        pale = abs(offset) > 0.25 + 0.1 * np.cos(5 * np.angle(offset))
    else:
        pale = _blotches(width, height, step, chance) > 0
    return cv2.GaussianBlur(pale.astype(np.float32), (0, 0), 0.7)


def _blotches(width, height, step, chance):
    coarse = chance.normal(0, 1, (int(height / step) + 2, int(width / step) + 2)).astype(np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def _photographed(pixels, border, scene, chance):
    """`border` is how much of the table around the cards is out of view."""
    height, width = pixels.shape[:2]
    pixels *= cv2.resize(chance.uniform(0.8, 1, (2, 2)).astype(np.float32), (width, height))[..., None]
    if scene.shade:
        shaded = (_blotches(width, height, 1.6 * scene.across, chance) > 0).astype(np.float32)
        shaded = cv2.GaussianBlur(shaded, (0, 0), scene.penumbra * scene.across / 2)
        pixels *= 1 - shaded[..., None] * np.float32((1.1, 1, 0.8)) * scene.shade  # the sky lights it, in blue
    tilt, distance = np.radians(scene.slant), 1.1 * (max(width, height) - 2 * border)
    camera = np.array([[1, 0, 0], [0, np.cos(tilt), 0], [0, -np.sin(tilt) / distance, 1]])
    camera = camera @ [[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]]
    corners = np.float32([[(x, y) for x in (border, width - border) for y in (border, height - border)]])
    left, top, *size = cv2.boundingRect(cv2.perspectiveTransform(corners, camera))
    view = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ camera
    pixels = cv2.warpPerspective(pixels, view, size, borderValue=scene.table)
    pixels = cv2.GaussianBlur(pixels * np.float32(scene.light), (0, 0), scene.blur)
    return np.clip(pixels + chance.standard_normal(pixels.shape, np.float32) * scene.noise, 0, 255).astype(np.uint8)
