"""Card art of other editions and of apps, drawn apart from the scenes that the networks trained on."""

from dataclasses import dataclass

import cv2
import numpy as np

_TURN = np.linspace(0, 2 * np.pi, 60, endpoint=False)
_ALONG = np.linspace(-1, 1, 30)
_WAVE = 0.35 * np.sin(np.pi * _ALONG)
_TIPS = np.arange(10) * np.pi / 5

# Each outline spans -1 to 1 both ways, and lies along y.
DIAMOND = np.array([[0, -1], [1, 0], [0, 1], [-1, 0]])
RECTANGLE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
TRIANGLE = np.array([[0, -1], [1, 1], [-1, 1]])
HOURGLASS = np.array([[-1, -1], [1, -1], [0.25, 0], [1, 1], [-1, 1], [-0.25, 0]])
ELLIPSE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])
SQUIGGLE = np.column_stack([0.68 * np.cos(_TURN) + 0.45 * np.sin(3.6 * np.sin(_TURN)), np.sin(_TURN)])
FLAG = np.vstack([np.column_stack([_WAVE + 0.65, _ALONG]), np.column_stack([_WAVE - 0.65, _ALONG])[::-1]])
STAR = np.column_stack([np.sin(_TIPS), -np.cos(_TIPS)]) * np.tile([1, 0.45], 5)[:, None]

_HEIGHT, _WIDTH = 200, 310
STIPPLE = cv2.resize(np.random.default_rng(0).random((_HEIGHT // 2, _WIDTH // 2)), (_WIDTH, _HEIGHT)) > 0.56


@dataclass(frozen=True)
class Edition:
    """Call it with a card to get that card's face. Its tuples are in the order of each feature's values."""

    shapes: tuple = (DIAMOND, ELLIPSE, SQUIGGLE)
    fills: tuple = (1, 0, 0.3)  # how much ink covers a symbol's inside
    inks: tuple = ((20, 140, 60), (90, 35, 140), (225, 35, 45))
    symbol_size: tuple = (56, 124)
    gap: float = 0.3  # between symbols, in symbol widths
    paper: int = 255

    def __call__(self, card):
        number, color, shading, shape = card.values
        inside, line = np.zeros((2, _HEIGHT, _WIDTH), np.uint8)
        for place in np.arange(number + 1) - number / 2:
            middle = _WIDTH / 2 + (1 + self.gap) * place * self.symbol_size[0], _HEIGHT / 2
            points = [np.int32(self.shapes[shape] * self.symbol_size / 2 + middle)]
            cv2.fillPoly(inside, points, 255)
            cv2.polylines(line, points, True, 255, 3, cv2.LINE_AA)
        cover = np.maximum(inside / 255 * self.fills[shading], line / 255)[..., None]
        return (self.paper + cover * (np.array(self.inks[color]) - self.paper)).astype(np.uint8)


EUROPEAN = Edition((RECTANGLE, ELLIPSE, SQUIGGLE), (1, 0, STIPPLE))


def back():
    """The back of a card, as it lies on the draw pile."""
    rgb = np.full((_HEIGHT, _WIDTH, 3), (105, 70, 160), np.uint8)
    for place, letter in enumerate("SET"):
        left, top = 62 + 64 * place, 44 + 12 * place
        cv2.rectangle(rgb, (left, top), (left + 56, top + 90), (245, 245, 250), -1)
        cv2.putText(rgb, letter, (left + 8, top + 68), cv2.FONT_HERSHEY_DUPLEX, 2, (60, 30, 110), 5, cv2.LINE_AA)
    return rgb
