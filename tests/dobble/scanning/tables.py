"""Photos of round cards on a table, made up from pictures of the cards."""

from dataclasses import dataclass

import cv2
import numpy as np

DARK, WOOD, WHITE = (50, 48, 52), (150, 105, 60), (246, 246, 243)


@dataclass(frozen=True)
class Scene:
    table: tuple = DARK
    across: int = 300  # pixels, of a card
    pitch: float = 1.12  # from a card's center to the next, in card widths: at 1 they touch
    margin: float = 0.2  # around the cards, in card widths: below 0 the edge clips them
    slant: float = 0.0
    light: tuple = (0.92, 0.92, 0.92)
    shadow: float = 0.0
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
    disc = cv2.circle(np.zeros((side * 4,) * 2, np.float32), (side * 2,) * 2, side * 2 - 8, 1, -1)
    disc = cv2.resize(disc, (side, side), interpolation=cv2.INTER_AREA)[..., None]
    for place, card in enumerate(cards):
        top, left = (pad + round(side * scene.pitch * step) for step in divmod(place, columns))
        turn = cv2.getRotationMatrix2D(((side - 1) / 2,) * 2, chance.uniform(0, 360), 1)
        face = cv2.warpAffine(cv2.resize(card, (side, side), interpolation=cv2.INTER_AREA), turn, (side, side))
        pixels[top + 2 : top + side + 2, left + 1 : left + side + 1] *= 1 - 0.15 * disc
        spot = pixels[top : top + side, left : left + side]
        spot += (face * np.float32(0.93) + 14 - spot) * disc
    cut = round(pad - scene.margin * side)
    return _photographed(pixels[cut : height - cut, cut : width - cut], scene, chance)


def jpeg(pixels):
    return cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()


def coin(side=200):
    face = np.full((side, side, 3), (190, 160, 80), np.uint8)
    cv2.circle(face, (side // 2,) * 2, side * 2 // 5, (120, 100, 50), 3)
    return cv2.putText(face, "50", (side // 4, side * 5 // 8), cv2.FONT_HERSHEY_SIMPLEX, side / 80, (90, 70, 30), 6)


def _photographed(pixels, scene, chance):
    height, width = pixels.shape[:2]
    if scene.slant:
        inset, low = scene.slant * width / 4, round(height * (1 - scene.slant * 0.7))
        corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
        seen = np.float32([(inset, 0), (width - inset, 0), (width, low), (0, low)])
        warp = cv2.getPerspectiveTransform(corners, seen)
        pixels, height = cv2.warpPerspective(pixels, warp, (width, low), borderValue=scene.table), low
    light = cv2.resize(chance.uniform(0.8, 1, (2, 2)).astype(np.float32), (width, height))
    if scene.shadow:
        x, y = np.meshgrid(np.arange(width) - width / 2, np.arange(height) - height / 2)
        light *= 1 - scene.shadow * (1 + np.tanh((x + chance.uniform(-1, 1) * y) / (0.08 * scene.across))) / 2
    pixels = cv2.GaussianBlur(pixels * light[..., None] * np.float32(scene.light), (0, 0), scene.blur)
    return np.clip(pixels + chance.standard_normal(pixels.shape, np.float32) * scene.noise, 0, 255).astype(np.uint8)
