"""Made-up decks, in styles from printed cards to anything an app might draw."""

from dataclasses import dataclass

import cv2
import numpy as np
import symbols
from drawing import hsv, polygon, rounded_box, sometimes
from symbols import LENGTH

from setgui.set.boards.picture.networks import FORMS

_APP_FORMS = [0.21, 0.23, 0.18, 0.15, 0.07, 0.16]  # how often an app that chooses freely takes each form


def _inks(rng, printed, dark):
    """Green, purple and red, and whether they deserve those names."""
    u = rng.uniform
    if printed:
        green = hsv(u(115, 165), u(0.6, 1), u(0.45, 0.8))
        return [green, hsv(u(255, 328), u(0.3, 0.85), u(0.25, 0.62)), hsv(u(-12, 16), u(0.7, 0.95), u(0.72, 1))], True
    named = rng.random() < 0.86
    hues = (
        [u(85, 175), rng.choice([u(255, 315), u(200, 315)]), rng.choice([u(-15, 10), u(-22, 45)])]
        if named
        else u(0, 360, 3)
    )
    if dark:
        return [hsv(hue, u(0.4, 1), u(0.7, 1)) for hue in hues], named
    inks = [hsv(hue, u(0.5, 1), u(low, 1)) for hue, low in zip(hues, (0.35, 0.4, 0.6), strict=True)]
    if not named and rng.random() < 0.4:
        inks[0] = hsv(0, 0, u(0, 0.3))
    return inks, named


@dataclass
class Face:
    rgba: np.ndarray
    pose: np.ndarray
    extent: np.ndarray  # the card's size, in the pose's units


class Deck:
    def __init__(self, rng, printed):
        u = rng.uniform
        self.rng, self.printed = rng, printed
        european = printed and rng.random() < 0.33
        if european:
            self.forms = ["rectangle", "oval", "squiggle"]
        elif printed or rng.random() < 0.3:
            self.forms = FORMS[:3]
        else:
            self.forms = rng.choice(FORMS, 3, replace=False, p=_APP_FORMS).tolist()
        self.dark = not printed and rng.random() < 0.25
        self.inks, self.named = _inks(rng, printed, self.dark)
        if self.dark:
            self.paper = hsv(u(0, 360), u(0, 0.4), u(0, 0.3))
        else:
            self.paper = hsv(u(0, 360), sometimes(rng, 0.2, u(0, 0.2)), min(1, u(0.92, 1.1)))
        self.width = LENGTH * (u(0.43, 0.53) if printed else np.clip(rng.normal(0.48, 0.09), 0.3, 0.75))
        if european:
            self.width = LENGTH * u(0.4, 0.48)
        compact = not printed and rng.random() < (0.06 if "squiggle" in self.forms else 0.55)
        if compact:
            self.width = LENGTH * min(1, u(0.65, 1.5))
        self.pitch = u(1.15, 1.45) if printed else rng.choice([u(1.08, 1.5), u(1.03, 1.85)])
        spread = 1 if printed else rng.choice([1, u(1, 1.4), 2], p=[0.68, 0.16, 0.16])
        self.pair_pitch = min(self.pitch * spread, 3.2)
        margin = u(0.7, 1.5) if printed else u(0.25, 2)
        if european:
            margin = u(1.3, 2.3)
        height = u(1.3, 1.65) if printed else rng.choice([u(1.12, 1.9), u(1.5, 2.8)], p=[0.88, 0.12])
        if compact and rng.random() < 0.75:  # the card keeps its usual proportions
            height = max(1.2, (2 * self.pitch + 1 + margin) * self.width / LENGTH / u(1.35, 1.7))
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
        if european:
            hatching = symbols.stipple(rng, box)
            outlines = [symbols.european_outline(rng, form) for form in self.forms]
        else:
            hatching = symbols.hatching(rng, printed, box)
            outlines = [symbols.outline(rng, form, printed) for form in self.forms]
        self.bare_tint = np.ptp(hatching) == 0 and rng.random() < 0.25  # a tinted symbol has no line around it
        self.symbols = [self._symbol(points, box, hatching) for points in outlines]

    def _symbol(self, points, box, hatching):
        """Ink cover for the filled, open and striped symbol."""
        points = (points - (points.max(0) + points.min(0)) / 2) / np.ptp(points, axis=0)
        size = np.array([self.width, LENGTH]) * self.rng.uniform((0.89, 0.93), 1.06) - self.stroke
        points = points * size + (np.array(box[::-1]) - 1) / 2
        inside, line = np.zeros((2, *box), np.uint8)
        polygon(inside, points, 255)
        polygon(line, points, 255, self.stroke)
        thinner = np.zeros(box, np.uint8)
        polygon(thinner, points, 255, max(1, self.stroke - int(self.rng.integers(0, 3))))
        if self.bare_tint:
            thinner[:] = 0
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

    def places(self, number):
        """Where the symbols lie along their row, in symbol widths. `number` counts from 0."""
        return (np.arange(number + 1) - number / 2) * (self.pair_pitch if number == 1 else self.pitch)

    def face(self, number, color, shading, shape):
        rgb, alpha, pose = self.blank()
        cover = self.symbols[shape][shading]
        rows, columns = cover.shape
        layers = [(cover, self.inks[color])]
        if self.embossed:
            layers.insert(0, (0.5 * np.roll(cv2.blur(cover, (5, 5)), (3, 3), (0, 1)), np.zeros(3)))
        if self.black_line and shading != 1:
            layers.append((self.symbols[shape][1] ** 4 * 0.7, np.zeros(3)))
        for place in self.places(number):
            left = int(np.clip(pose[0, 2] + place * self.width - columns / 2 + 1, 0, rgb.shape[1] - columns))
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
