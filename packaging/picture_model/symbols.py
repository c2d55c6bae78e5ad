"""The outlines and the shadings of symbols. An outline is a list of points, with the symbol's length along y."""

import cv2
import numpy as np
from drawing import noise, rounded_box

LENGTH = 112  # of a symbol, in pixels of a card's face


def outline(rng, form, printed):
    """A symbol of one of `views.FORMS`."""
    forms = {
        "diamond": _diamond,
        "oval": _oval,
        "squiggle": _squiggle,
        "rectangle": _rectangle,
        "triangle": _triangle,
        "other": _other,
    }
    return forms[form](rng, printed)


def european_outline(rng, form):
    if form == "rectangle":
        return rounded_box(1, 2.6, 0.02)
    if form == "oval":
        x, y = _ring(48).T
        return np.column_stack([x * (1 - rng.uniform(0, 0.15) * y**2), y])
    half = np.array([[-1.25, -0.95], [-0.2, -1.05], [0.9, -0.8], [0.95, -0.3], [0.45, 0.2], [0.65, 0.6]])
    half += rng.normal(0, 1, half.shape) * (0.07, 0.025)
    return _smoothed(np.vstack([half, -half]), 3) * (rng.choice([-1, 1]), 1)


def _ring(corners, start=0):
    angles = start + np.arange(corners) * 2 * np.pi / corners
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _smoothed(points, rounds):
    for _ in range(rounds):
        following = np.roll(points, -1, 0)
        points = np.stack([0.75 * points + 0.25 * following, 0.25 * points + 0.75 * following], 1).reshape(-1, 2)
    return points


def _diamond(rng, printed):
    corners = np.array([[0, -1], [1, 0], [0, 1], [-1, 0]], float)
    cut = 0 if printed or rng.random() < 0.7 else rng.uniform(0.03, 0.12)
    return np.stack([corners + cut * (np.roll(corners, step, 0) - corners) for step in (1, -1)], 1).reshape(-1, 2)


def _oval(rng, printed):
    if printed or rng.random() < 0.6:
        return rounded_box(1, rng.uniform(1.8, 2.3), 1)
    return _ring(48) if rng.random() < 0.7 else rounded_box(1, 2, rng.uniform(0.75, 1))


def _rectangle(rng, _printed):
    return rounded_box(1, 2, rng.choice([0.02, rng.uniform(0.02, 0.45)]))


def _triangle(rng, _printed):
    corners = np.array([[-1, 1], [1, 1], [0, -1]], float)
    return corners if rng.random() < 0.5 else corners[:, ::-1]


def _other(rng, _printed):
    """A star, a polygon, a cross, a heart, an hourglass, a crescent, a half disc, an arrowhead or a blot."""
    u, kind = rng.uniform, rng.integers(9)
    if kind == 0:
        tips = rng.choice([4, 5, 5, 5, 6, 8])
        points = _ring(2 * tips) * np.tile([1, u(0.35, 0.6)], tips)[:, None]
    elif kind == 1:
        points = _ring(rng.choice([5, 6]))
    elif kind == 2:
        arm = u(0.25, 0.45)
        half = np.array([[1, -arm], [1, arm], [arm, arm], [arm, 1], [-arm, 1], [-arm, arm]])
        points = np.vstack([half, -half]) @ rng.choice([np.eye(2), [[1, 1], [-1, 1]]])
    elif kind == 3:
        half = np.array([[0, 1], [0, 1], [1.1, -0.1], [1, -0.9], [0.3, -1], [0, -0.45], [0, -0.45]])
        points = _smoothed(np.vstack([half, half[::-1] * (-1, 1)]), 2)
    elif kind == 4:
        half = np.array([[1, -1], [u(0.05, 0.45), 0], [1, 1]])
        points = np.vstack([half, -half])
    elif kind in (5, 6):
        arc = _ring(40, -np.pi / 2)[:21]
        points = np.vstack([arc, arc[::-1] * (u(0.3, 0.5) if kind == 5 else 0, 1)])
    elif kind == 7:
        notch = u(0.5, 0.9)
        points = np.array([[-1, -1], [1 - notch, -1], [1, 0], [1 - notch, 1], [-1, 1], [notch - 1, 0]])
    else:
        lobes = rng.integers(3, 7)
        points = _ring(60) * (1 + u(0.2, 0.4) * np.cos(np.arange(60) * lobes * np.pi / 30))[:, None]
    return points if rng.random() < 0.5 else points[:, ::-1]


def _flag(rng):
    """A wave with square ends."""
    along = np.linspace(-1, 1, 24)
    middle = rng.uniform(0.2, 0.55) * np.sin(along * np.pi * rng.uniform(0.8, 1.5)) + along * rng.uniform(-0.3, 0.3)
    girth = rng.uniform(0.45, 0.8)
    return np.vstack([np.column_stack([middle + girth, along]), np.column_stack([middle - girth, along])[::-1]])


def _squiggle(rng, printed):
    if not printed and rng.random() < 0.22:
        return _flag(rng)
    if printed or rng.random() < 0.55:
        # Half of the outline: a horn, a shoulder, a waist and a heel. The other half is the same, turned.
        half = np.array([[-1.2, -0.88], [-0.3, -1.05], [0.85, -0.75], [0.85, -0.25], [0.35, 0.2], [0.6, 0.6]])
        half += rng.normal(0, 1 if printed else 2, half.shape) * (0.07, 0.025)
        points = np.vstack([half, -half])
        if not printed:
            points += rng.normal(0, 1, points.shape) * (0.06, 0.02)
            points[:, 0] += points[:, 1] * rng.normal(0, 0.25)
        rounds = 3
    else:
        along = np.linspace(-1, 1, rng.choice([4, 7, 16, 16, 16]))
        middle = rng.uniform(0.3, 0.65) * np.sin(along * np.pi * rng.uniform(0.8, 1.45) + rng.normal(0, 0.3))
        middle += along * rng.uniform(-0.3, 0.3)
        girth = rng.uniform(0.35, 0.7) * (1 - rng.choice([0, 0.4, 0.9]) * along**4)
        points = np.vstack([np.column_stack([middle + girth, along]), np.column_stack([middle - girth, along])[::-1]])
        rounds = rng.choice([0, 2, 2])
    return _smoothed(points, rounds) * (rng.choice([-1, 1]), 1)


def hatching(rng, printed, size):
    """How much ink covers each pixel of a striped symbol."""
    y, x = np.mgrid[: size[0], : size[1]] / LENGTH
    if printed:
        count, cover, angle = rng.uniform(17, 34), rng.uniform(0.1, 0.42), 0
    else:
        count, cover = np.exp(rng.uniform(np.log(5), np.log(28))), rng.uniform(0.15, 0.58)
        angle = rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)], p=[0.6, 0.15, 0.25])
        count = max(count, 8) if angle else count

    def lines(angle, cover):
        phase = ((y * np.cos(angle) + x * np.sin(angle)) * count + rng.random()) % 1
        return np.clip((cover / 2 - np.abs(phase - 0.5)) * LENGTH / count + 0.5, 0, 1)

    kind = 1 if printed else rng.random()
    if kind < 0.22:
        return np.full(size, rng.uniform(0.12, 0.55))
    if kind < 0.26:
        return np.maximum(lines(angle, cover / 2), lines(angle + np.pi / 2, cover / 2))
    if kind < 0.3:
        return lines(angle, 0.55) * lines(angle + np.pi / 2, 0.55)
    if kind < 0.32:
        return stipple(rng, size)
    return lines(angle, cover)


def stipple(rng, size):
    """How much ink covers each pixel of a speckled symbol."""
    grain = rng.uniform(1.1, 2.2)
    specks = noise(rng, size[1] / grain, size[0] / grain, size[::-1])
    specks -= cv2.blur(specks, (5, 5))
    return np.clip((specks - np.quantile(specks, rng.uniform(0.52, 0.86))) * 1.5 + 0.5, 0, 1)
