"""Made-up decks, in styles from printed cards to anything an app might draw."""

import colorsys
from dataclasses import dataclass

import cv2
import numpy as np

LENGTH = 112  # of a symbol, in pixels of a card's face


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


def _diamond(rng, printed):
    corners = np.array([[0, -1], [1, 0], [0, 1], [-1, 0]], float)
    cut = 0 if printed or rng.random() < 0.7 else rng.uniform(0.03, 0.12)
    return np.stack([corners + cut * (np.roll(corners, step, 0) - corners) for step in (1, -1)], 1).reshape(-1, 2)


def _oval(rng, printed):
    if printed or rng.random() < 0.6:
        return rounded_box(1, rng.uniform(1.8, 2.3), 1)
    return rounded_box(1, 1, 1) if rng.random() < 0.6 else rounded_box(1, 2, rng.uniform(0.2, 0.9))


def _squiggle(rng, printed):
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
    for _ in range(rounds):
        following = np.roll(points, -1, 0)
        points = np.stack([0.75 * points + 0.25 * following, 0.25 * points + 0.75 * following], 1).reshape(-1, 2)
    return points * (rng.choice([-1, 1]), 1)


def _hatching(rng, printed, size):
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
    if kind < 0.09:
        return np.full(size, rng.uniform(0.2, 0.5))
    if kind < 0.13:
        return np.maximum(lines(angle, cover / 2), lines(angle + np.pi / 2, cover / 2))
    if kind < 0.16:
        return lines(angle, 0.55) * lines(angle + np.pi / 2, 0.55)
    return lines(angle, cover)


def _inks(rng, printed, dark):
    """Green, purple and red, and whether they deserve those names."""
    u = rng.uniform
    if printed:
        green = hsv(u(115, 165), u(0.6, 1), u(0.45, 0.8))
        return [green, hsv(u(255, 328), u(0.3, 0.85), u(0.25, 0.62)), hsv(u(-12, 16), u(0.7, 0.95), u(0.72, 1))], True
    named = rng.random() < 0.9
    hues = (
        [u(85, 175), rng.choice([u(255, 315), u(200, 315)]), rng.choice([u(-15, 10), u(-22, 45)])]
        if named
        else u(0, 360, 3)
    )
    if dark:
        return [hsv(hue, u(0.4, 1), u(0.7, 1)) for hue in hues], named
    return [hsv(hue, u(0.5, 1), u(low, 1)) for hue, low in zip(hues, (0.35, 0.4, 0.6), strict=True)], named


@dataclass
class Face:
    rgba: np.ndarray
    pose: np.ndarray
    extent: np.ndarray  # the card's size, in the pose's units


class Deck:
    def __init__(self, rng, printed):
        u = rng.uniform
        self.rng, self.printed = rng, printed
        self.dark = not printed and rng.random() < 0.25
        self.inks, self.named = _inks(rng, printed, self.dark)
        if self.dark:
            self.paper = hsv(u(0, 360), u(0, 0.4), u(0, 0.3))
        else:
            self.paper = hsv(u(0, 360), u(0, 0.2) * (rng.random() < 0.2), min(1, u(0.92, 1.1)))
        self.width = LENGTH * (u(0.43, 0.53) if printed else np.clip(rng.normal(0.48, 0.09), 0.3, 0.75))
        if not printed and rng.random() < 0.06:
            self.width = LENGTH * u(0.6, 0.9)
        self.pitch = u(1.15, 1.45) if printed else rng.choice([u(1.08, 1.5), u(1.03, 1.85)])
        spread = 1 if printed else rng.choice([1, u(1, 1.4), 2], p=[0.68, 0.16, 0.16])
        self.pair_pitch = min(self.pitch * spread, 3.2)
        margin = u(0.7, 1.5) if printed else u(0.25, 2)
        height = u(1.3, 1.65) if printed else rng.choice([u(1.12, 1.9), u(1.5, 2.8)], p=[0.88, 0.12])
        self.extent = np.array([2 * self.pitch + 1 + margin, height])
        self.size = self.extent * (self.width, LENGTH)
        self.radius = LENGTH * (u(0.06, 0.14) if printed else max(0, u(-0.08, 0.28)))
        self.border = 0 if printed or rng.random() < 0.35 else int(rng.integers(1, 6))
        self.border_color = hsv(u(0, 360), u(0, 1) ** 4, u(0, 0.9))
        self.stroke = int(
            rng.choice([2, 2, 3, 3, 4, 5]) if printed else rng.choice([2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10, 11])
        )
        self.embossed = not printed and rng.random() < 0.12
        self.black_line = not printed and rng.random() < 0.04
        box = LENGTH + 16, int(self.width) + 16
        hatching = _hatching(rng, printed, box)
        self.symbols = [self._symbol(shape(rng, printed), box, hatching) for shape in (_diamond, _oval, _squiggle)]

    def _symbol(self, points, box, hatching):
        """Ink cover for the filled, open and striped symbol."""
        points = (points - (points.max(0) + points.min(0)) / 2) / np.ptp(points, axis=0)
        size = np.array([self.width, LENGTH]) * self.rng.uniform(0.94, 1.06, 2) - self.stroke
        points = points * size + (np.array(box[::-1]) - 1) / 2
        inside, line = np.zeros((2, *box), np.uint8)
        polygon(inside, points, 255)
        polygon(line, points, 255, self.stroke)
        thinner = np.zeros(box, np.uint8)
        polygon(thinner, points, 255, max(1, self.stroke - int(self.rng.integers(0, 3))))
        covers = np.maximum(inside, line), line, np.maximum(inside * hatching, thinner)
        return [(cover / 255).astype(np.float32) for cover in covers]

    def blank(self):
        rng = self.rng
        width, height = (self.size + 8).astype(int)
        paper, border, border_color = self.paper, self.border, self.border_color
        if not self.printed and rng.random() < 0.15:  # selected
            glow = hsv(rng.uniform(0, 360), rng.uniform(0.3, 1), rng.uniform(0.5, 1))
            paper = paper + (glow - paper) * rng.choice([0, rng.uniform(0.1, 0.5)])
            border, border_color = int(rng.integers(3, 14)), glow
        edge = rounded_box(*self.size / 2, self.radius) + np.array([width - 1, height - 1]) / 2
        rgb, alpha = np.zeros((height, width, 3), np.uint8), np.zeros((height, width), np.uint8)
        cv2.rectangle(rgb, (0, 0), (int(width), int(height)), paper.tolist(), -1)
        polygon(alpha, edge, 255)
        if border:
            polygon(rgb, edge, border_color.tolist(), 2 * border)
        middle = (width - 1) / 2, (height - 1) / 2
        return rgb, alpha, np.column_stack([np.diag([self.width, LENGTH]), middle])

    def face(self, number, color, shading, shape):
        rgb, alpha, pose = self.blank()
        cover = self.symbols[shape][shading]
        rows, columns = cover.shape
        pitch = self.pair_pitch if number == 1 else self.pitch
        layers = [(cover, self.inks[color])]
        if self.embossed:
            layers.insert(0, (0.5 * np.roll(cv2.blur(cover, (5, 5)), (3, 3), (0, 1)), np.zeros(3)))
        if self.black_line and shading != 1:
            layers.append((self.symbols[shape][1] ** 4 * 0.7, np.zeros(3)))
        for place in np.arange(number + 1) - number / 2:
            left = int(np.clip(pose[0, 2] + place * pitch * self.width - columns / 2 + 1, 0, rgb.shape[1] - columns))
            top = max(0, (len(rgb) - rows) // 2)
            spot = rgb[top : top + rows, left : left + columns]
            for amount, ink in layers:
                spot[:] = cv2.blendLinear(np.full_like(spot, ink), spot, amount, 1 - amount)
        if not self.printed and self.rng.random() < 0.15:  # a key to press, or the card's place in the list
            label, gray = str(self.rng.choice(list("123456789QWEASD"))), [int(self.rng.integers(60, 180))] * 3
            cv2.putText(rgb, label, (12, int(self.rng.choice([28, len(rgb) - 12]))), 0, 0.7, gray, 2, cv2.LINE_AA)
        if not self.printed and self.rng.random() < 0.05:  # selected or dimmed, by a veil over the whole card
            veil, amount = hsv(self.rng.uniform(0, 360), self.rng.random(), self.rng.random()), self.rng.uniform(0, 0.3)
            rgb = cv2.addWeighted(rgb, 1 - amount, np.full_like(rgb, veil), amount, 0)
        return Face(cv2.merge([rgb, alpha]), pose, self.extent)
