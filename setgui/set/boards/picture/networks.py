"""The two networks, run on numpy: how a picture is shown to them, and what their outputs mean.

The finder points at rows of symbols, and the namer reads one card closely. `packaging/picture_model/` trains both.

A pose is a 2×3 matrix from a card's own units to the picture's pixels. Its origin is the card's middle, x runs
along the row of symbols in symbol widths, and y runs along a symbol in symbol lengths. Cards are measured by their
symbols because a card's edge can vanish into a pale table, while its symbols cannot.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from setgui.files.places import resource

Array = NDArray[Any]

# The finder answers once for each square of this many pixels.
STRIDE = 8
# The symbol lengths, in pixels, that it finds. Other sizes are found on other scales of the picture.
SHORTEST, USUAL, LONGEST = 12, 19, 30

# The namer sees this much of a card, in the card's units, as a square crop.
SPAN = np.array([5.6, 1.45])
CROP = 96
FINE_CROP = 2 * CROP  # for measuring a symbol
# The outlines that it tells apart. The first three are the card game's own shapes, in their order.
FORMS = ("diamond", "oval", "squiggle", "rectangle", "triangle", "other")
# Its outputs: is this a card, its features, a better pose, its size, its ink's RGB, and is a symbol partly covered.
IS_CARD, NUMBER, COLOR, SHADING, FORM = 0, slice(1, 4), slice(4, 7), slice(7, 10), [10, 11, 12, 24, 25, 26]
NUDGE, EXTENT, INK, IS_COVERED = slice(13, 19), slice(19, 21), slice(21, 24), 27
OUTPUTS = 28
NUDGE_UNITS = np.array([[0.2, 0.5, 0.5], [0.1, 0.2, 0.2]])
USUAL_EXTENT = np.array([4.8, 1.45])

# On a log scale, a shadow or a color cast is an offset, and subtracting the surroundings removes it.
_LOG = np.log(np.arange(256, dtype=np.float32) + 24)


def finder_input(rgb: Array) -> Array:
    levels = cv2.LUT(rgb, _LOG)
    return _contrast(levels - cv2.blur(levels, (31, 31)))


def namer_input(crop: Array) -> Array:
    levels = cv2.LUT(crop, _LOG)
    paper = np.sort(levels[8:-8:4, 8:-8:4].reshape(-1, 3), axis=0)
    return _contrast(levels - paper[len(paper) // 2])


def _contrast(levels: Array) -> Array:
    """Lifts faint differences, such as fine stripes seen from afar."""
    lifted: Array = 4 * levels / (1 + 1.5 * np.abs(levels))
    return lifted


def crop_card(rgb: Array, pose: Array, size: int = CROP) -> Array:
    from_crop = np.column_stack([np.diag(SPAN / size), -SPAN / 2 * (size - 1) / size])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(rgb, compose(pose, from_crop), (size, size), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def compose(outer: Array, inner: Array) -> Array:
    """The 2×3 map that applies `inner`, then `outer`."""
    both: Array = outer[:, :2] @ inner
    both[:, 2] += outer[:, 2]
    return both


def scaled(pose: Array, factor: float) -> Array:
    """The same card in a resized picture. A pixel's position is that of its middle."""
    shift = (factor - 1) / 2
    return compose(np.array([[factor, 0, shift], [0, factor, shift]]), pose)


def symbol_length(pose: Array) -> float:
    return float(np.hypot(*pose[:, 1]))


def encode_pose(pose: Array) -> list[float]:
    """A pose as the finder gives it in its first square. The angle is doubled: half a turn leaves a card the same."""
    across, along = pose[:, 0], pose[:, 1]
    angle, width = np.arctan2(across[1], across[0]), np.hypot(*across)
    height = abs(across[0] * along[1] - across[1] * along[0]) / width
    lean = across @ along / (width * height) * np.sign(np.linalg.det(pose[:, :2]))
    x, y = pose[:, 2] / STRIDE
    return [x, y, np.cos(2 * angle), np.sin(2 * angle), 2 * np.log(2 * width / USUAL), 2 * np.log(height / USUAL), lean]


def decode_pose(code: Array, column: int, row: int) -> Array:
    x, y, cosine, sine, log_width, log_height, lean = code
    angle = np.arctan2(sine, cosine) / 2
    across, down = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])
    width, height = np.exp(log_width / 2) * USUAL / 2, np.exp(log_height / 2) * USUAL
    middle = (column + x) * STRIDE, (row + y) * STRIDE
    return np.column_stack([across * width, (down + lean * across) * height, middle])


@dataclass(frozen=True)
class _Layer:
    kernel: Array  # row, column, input, output
    bias: Array
    stride: int


def run(name: str, batch: Array) -> Array:
    """`batch` and the result are indexed by picture, row, column and channel."""
    *hidden, last = _layers(name)
    for layer in hidden:
        batch = _convolve(batch, layer)
        np.maximum(batch, 0, out=batch)
    return _convolve(batch, last)


@cache
def _layers(name: str) -> list[_Layer]:
    with np.load(resource(f"models/{name}.npz")) as stored:
        return [
            _Layer(stored[f"kernel{index}"].astype(np.float32), stored[f"bias{index}"], int(stride))
            for index, stride in enumerate(stored["strides"])
        ]


def _convolve(batch: Array, layer: _Layer) -> Array:
    size = len(layer.kernel)
    if size == 3:
        count, rows, columns, channels = batch.shape
        framed = np.zeros((count, rows + 2, columns + 2, channels), batch.dtype)  # np.pad takes twice as long
        framed[:, 1:-1, 1:-1] = batch
        batch = framed
    windows = sliding_window_view(batch, (size, size), axis=(1, 2))[:, :: layer.stride, :: layer.stride]
    weights = layer.kernel.reshape(-1, len(layer.bias))
    result: Array = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(weights)) @ weights
    result += layer.bias
    return result.reshape(*windows.shape[:3], -1)
