"""What lies among the cards and is not one: lettering, buttons, draw piles, and the cards of other games."""

import string

import cv2
import numpy as np
from card_faces import Face
from drawing import any_color, hsv, noise, polygon, rounded_box, turned


def thing(rng, canvas, middle, size, upright):
    """Draws something that is not a card: lettering, a button, a scribble or a blob.

    Gives the poses at which its letters, if any, lie as a card's symbols do.
    """
    color, kind = any_color(rng).tolist(), rng.integers(6)
    turn = np.eye(2) if upright else turned(rng.uniform(0, np.pi))
    thickness = int(rng.choice([0, 0, 1, 2, 4]))
    if kind < 2:
        text = "".join(rng.choice(list(string.ascii_letters + string.digits * 3 + " :"), rng.integers(2, 12)))
        at = int(middle[0] - len(text) * size * 0.2), int(middle[1] + size * 0.25)
        font, weight = int(rng.integers(5)), 1 + int(size / 25)
        cv2.putText(canvas, text, at, font, size / 45, color, weight, cv2.LINE_AA)
        width = cv2.getTextSize(text, font, size / 45, weight)[0][0]
        step, height = width / len(text), 0.42 * size
        return [
            np.array([[0.85 * step, 0, at[0] + (place + 0.5) * step], [0, height, at[1] - height / 2]])
            for place in range(len(text))
        ]
    if kind == 2:
        half = size * rng.uniform(0.2, 1.2, 2) * (1.5, 0.6)
        polygon(canvas, rounded_box(*half, min(half) * rng.random() * 0.7) @ turn + middle, color, thickness)
    elif kind == 3:
        polygon(canvas, rounded_box(*[size * 0.4] * 3) + middle, color, thickness)
    else:
        corners = np.sort(rng.uniform(0, 2 * np.pi, rng.integers(3, 12)))
        points = np.column_stack([np.cos(corners), np.sin(corners)]) * rng.uniform(0.3, 1, (len(corners), 1))
        polygon(canvas, points * size * (1, rng.uniform(0.1, 1)) @ turn + middle, color, thickness)
    return []


def small_object(rng):
    """A paper clip, a pen, a finger or a scrap, which may lie on top of a card."""
    u, kind, middle = rng.uniform, rng.integers(4), np.array([100, 100])
    alpha = np.zeros((200, 200), np.uint8)
    color = any_color(rng)
    if kind == 0:
        length, width = u(30, 55), u(9, 15)
        polygon(alpha, rounded_box(length, width, width) + middle, 255, 3)
        polygon(alpha, rounded_box(0.7 * length, 0.6 * width, 0.6 * width) + middle + (8, 0), 255, 3)
    elif kind == 1:
        polygon(alpha, rounded_box(95, u(3, 11), 3) + middle, 255)
    elif kind == 2:
        color = hsv(u(10, 30), u(0.25, 0.6), u(0.4, 0.95))
        polygon(alpha, rounded_box(95, 20, 20) + middle, 255)
    else:
        polygon(alpha, rng.normal(0, 22, (6, 2)) + middle, 255)
    rgb = np.full((200, 200, 3), color, np.uint8)
    return Face(cv2.merge([rgb, alpha]), np.column_stack([np.diag([40, 85]), middle]), np.ones(2))


def not_a_card(rng, deck):
    """An empty place, a card's back, a card of another game, or a button of a card's size."""
    rgb, alpha, pose = deck.blank()
    kind = rng.random()
    if kind < 0.35:
        _logo(rng, rgb, pose[:, 2])
    elif kind < 0.55:
        _painting(rng, rgb)
    else:
        if rng.random() < 0.5:
            rgb[10:-10, 10:-10] = any_color(rng) if rng.random() < 0.6 else deck.inks[1]
        for _ in range(rng.choice([0, 1, 1, 2, 6])):
            thing(rng, rgb, pose[:, 2] + rng.normal(0, 15, 2), rng.uniform(40, 130), True)
    return Face(cv2.merge([rgb, alpha]), pose, deck.extent)


def _logo(rng, rgb, middle):
    """Three letters in a row, mostly each on a tile, as on the back of a card and on the box."""
    u = rng.uniform
    ground = hsv(u(235, 300), u(0.15, 0.85), u(0.3, 0.85)) if rng.random() < 0.75 else any_color(rng)
    rgb[:] = ground
    ink = (ground * u(0.3, 0.9) if rng.random() < 0.7 else any_color(rng)).tolist()
    half, stagger, tiled = np.array([u(19, 30), u(28, 52)]), rng.choice([0, u(-16, 16)]), rng.random() < 0.8
    word = "SET" if rng.random() < 0.7 else rng.choice(list(string.ascii_uppercase), 3)
    font, weight, pitch = int(rng.choice([0, 2, 3, 4])), int(rng.integers(3, 9)), half[0] * u(1.9, 2.5)
    if not tiled and rng.random() < 0.7:
        ink = [240] * 3
    for place, letter in enumerate(word):
        at = middle + (place - 1) * np.array([pitch, stagger])
        if tiled:
            polygon(rgb, rounded_box(*half, 4) + at + 4, ink)
            polygon(rgb, rounded_box(*half, 4) + at, [240] * 3)
            polygon(rgb, rounded_box(*half, 4) + at, ink, 2)
        scale = cv2.getFontScaleFromHeight(font, int(1.8 * half[0]), weight)
        (width, height), _ = cv2.getTextSize(letter, font, scale, weight)
        cv2.putText(rgb, letter, (int(at[0] - width / 2), int(at[1] + height / 2)), font, scale, ink, weight)


def _painting(rng, rgb):
    """A framed picture, with a figure in its middle."""
    rgb[:] = any_color(rng) / 2 + 120
    inner = rgb[16:-16, 16:-16]
    size = inner.shape[1::-1]
    pattern = sum(noise(rng, cells, cells, size) * rng.uniform(0.2, 1) for cells in (4, 12, 40))[..., None]
    inner[:] = np.clip(any_color(rng) + pattern * (any_color(rng) / 4 + 10), 0, 255)
    for _ in range(rng.integers(4)):
        thing(rng, inner, np.array(size) / 2 + rng.normal(0, 10, 2), rng.uniform(30, 80), False)
