"""Screenshots and photos of boards. They use the app's own card art, which the networks never trained on."""

import io

import cv2
import numpy as np
from PIL import Image
from PySide6.QtGui import QImage

from setgui.paint.set.board_picture import board_image


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].copy()


def encoded(rgb, kind="PNG", **options):
    buffer = io.BytesIO()
    picture = rgb if isinstance(rgb, Image.Image) else Image.fromarray(rgb)
    picture.save(buffer, kind, **({"compress_level": 1} if kind == "PNG" else {}), **options)
    return buffer.getvalue()


def face(card):
    return pixels(board_image([card]))[24:-24, 24:-24]


def lay(canvas, cards, columns, corner, height, *, upright=False, art=face):
    """Puts cards on the canvas in a grid, leaving a gap for each None. Gives their middles."""
    size = round(1.55 * height), height
    width, height = size[::-1] if upright else size
    middles = []
    for place, card in enumerate(cards):
        left, top = (corner + np.array([place % columns * width, place // columns * height]) * 1.12).astype(int)
        if card:
            small = cv2.resize(art(card), size, interpolation=cv2.INTER_AREA)
            canvas[top : top + height, left : left + width] = np.rot90(small) if upright else small
        middles.append((left + width / 2, top + height / 2))
    return middles


def screenshot(cards, columns=4, page=(236, 238, 240), *, art=face):
    canvas = np.full((440, 720, 3), page, np.uint8)
    lay(canvas, cards, columns, (20, 50), 96, art=art)
    cv2.putText(canvas, "Daily puzzle 1000   00:08", (20, 32), 0, 0.8, (90, 90, 90), 2, cv2.LINE_AA)
    return canvas


def photo(cards, table=(150, 100, 55), light=(1, 0.85, 0.65), *, upright=False, turn=0, seed=0, art=face):
    """Twelve cards in perspective, under colored light and a shadow, with blur and noise."""
    rng = np.random.default_rng(seed)
    grain = cv2.resize(rng.normal(1, 0.07, (90, 9)), (900, 900))[..., None]
    canvas = np.clip(grain * table, 0, 255).astype(np.uint8)
    lay(canvas, cards, 4, (200, 170) if upright else (80, 260), 110, upright=upright, art=art)
    square = np.float32([[0, 0], [900, 0], [900, 900], [0, 900]])
    view = cv2.getPerspectiveTransform(square, np.float32([[150, 120], [760, 130], [900, 820], [0, 800]]))
    view = np.vstack([cv2.getRotationMatrix2D((450, 450), turn, 1), [0, 0, 1]]) @ view
    seen = cv2.GaussianBlur(cv2.warpPerspective(canvas, view, (900, 900), borderValue=table), (0, 0), 0.8)
    y, x = np.mgrid[:900, :900]
    shadow = 1 - 0.4 * np.clip((x + 0.4 * y - 650) / 30, 0, 1)[..., None]
    return np.clip(seen * shadow * light + rng.normal(0, 4, seen.shape), 0, 255).astype(np.uint8)
