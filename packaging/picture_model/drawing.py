"""Colors, outlines and noise, from which the scenes are made."""

import colorsys

import cv2
import numpy as np


def hsv(hue, saturation, value):
    return 255 * np.array(colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value))


def polygon(canvas, points, color, thickness=None):
    fine = [np.round(points * 16).astype(np.int32)]
    if thickness:
        cv2.polylines(canvas, fine, True, color, thickness, cv2.LINE_AA, 4)
    else:
        cv2.fillPoly(canvas, fine, color, cv2.LINE_AA, 4)


def rounded_box(half_width, half_height, radius):
    turn = np.linspace(0, np.pi / 2, 9)
    corner = np.column_stack([half_width - radius * (1 - np.cos(turn)), half_height - radius * (1 - np.sin(turn))])
    half = np.vstack([corner, corner[::-1] * (-1, 1)])
    return np.vstack([half, -half])


def sometimes(rng, chance, value):
    """The value with this chance, and otherwise 0."""
    return value if rng.random() < chance else 0


def any_color(rng):
    return hsv(rng.uniform(0, 360), rng.random() ** 1.5, rng.random() ** 0.7)


def noise(rng, columns, rows, size):
    """Smooth noise with this many bumps each way. `size` is its width and height."""
    grid = rng.standard_normal((int(rows), int(columns)), np.float32)
    return cv2.resize(grid, size, interpolation=cv2.INTER_CUBIC)


def turned(angle):
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
