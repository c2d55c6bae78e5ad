"""Runs a small convolutional network on numpy. `packaging/picture_model/` trains them."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from setgui.files.places import resource
from setgui.set.boards.picture.network_format import Array


class _Layer(NamedTuple):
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
        batch = np.pad(batch, ((0, 0), (1, 1), (1, 1), (0, 0)))
    windows = sliding_window_view(batch, (size, size), axis=(1, 2))[:, :: layer.stride, :: layer.stride]
    weights = layer.kernel.reshape(-1, len(layer.bias))
    result: Array = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(weights)) @ weights
    result += layer.bias
    return result.reshape(*windows.shape[:3], -1)
