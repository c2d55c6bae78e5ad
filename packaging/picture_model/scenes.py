"""Made-up photos and screenshots: cards on a table or a page, among clutter, under poor light."""

import string
from dataclasses import dataclass

import cv2
import numpy as np
from card_faces import LENGTH, Deck, Face, hsv, polygon, rounded_box

from setgui.set.boards.picture.views import compose

SIZE = 576


@dataclass
class Placed:
    pose: np.ndarray
    values: np.ndarray
    extent: np.ndarray
    ink: np.ndarray
    named: bool  # False when the ink is no kind of green, purple or red


@dataclass
class Scene:
    photo: bool
    cards: list[Placed]
    decoys: list[np.ndarray]  # poses of things that are not cards


def _any_color(rng):
    return hsv(rng.uniform(0, 360), rng.random() ** 1.5, rng.random() ** 0.7)


def _noise(rng, columns, rows, size=SIZE):
    grid = rng.standard_normal((int(rows), int(columns)), np.float32)
    return cv2.resize(grid, (size, size), interpolation=cv2.INTER_CUBIC)


def _turned(angle):
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _table(rng):
    u = rng.uniform
    pale, wood = hsv(u(0, 360), u(0, 0.12), u(0.75, 1)), hsv(u(15, 45), u(0.3, 0.8), u(0.2, 0.9))
    base = [pale, wood, _any_color(rng), hsv(u(0, 360), u(0, 0.5), u(0, 0.25))][rng.integers(4)]
    kind = rng.integers(6)
    if kind < 2:
        pattern = _noise(rng, u(2, 60), u(60, 500)) * (1 + _noise(rng, 9, 9) * u(0, 1)) + _noise(rng, 8, 12)
    elif kind < 4:
        pattern = sum(_noise(rng, cells, cells) * u(0, 1) for cells in (6, 25, 80, 200, 450))
    elif kind == 4:
        wave = np.sin(np.arange(SIZE, dtype=np.float32) / u(1, 25))
        pattern = np.sign(wave + u(-0.9, 0.9))[:, None] + np.sign(wave)[None] * rng.integers(2)
    else:
        pattern = np.clip(_noise(rng, *[u(8, 60)] * 2) * 8 - u(0, 8), -2, 2)
    pattern = cv2.warpAffine(
        pattern, cv2.getRotationMatrix2D((SIZE / 2,) * 2, u(0, 180), 1), (SIZE, SIZE), borderMode=cv2.BORDER_REFLECT
    )
    swing = (base + 30) * u(0, 0.5) ** 2 + rng.normal(0, 25, 3) * (rng.random() < 0.25)
    return cv2.merge([cv2.convertScaleAbs(pattern, alpha=swing[i], beta=base[i]) for i in range(3)])


def _thing(rng, canvas, middle, size, upright):
    """Draws something that is not a card: lettering, a button, a scribble or a blob."""
    color, kind = _any_color(rng).tolist(), rng.integers(6)
    turn = np.eye(2) if upright else _turned(rng.uniform(0, np.pi))
    thickness = int(rng.choice([0, 0, 1, 2, 4]))
    if kind < 2:
        text = "".join(rng.choice(list(string.ascii_letters + string.digits * 3 + " :"), rng.integers(2, 12)))
        at = int(middle[0] - len(text) * size * 0.2), int(middle[1] + size * 0.25)
        cv2.putText(canvas, text, at, int(rng.integers(5)), size / 45, color, 1 + int(size / 25), cv2.LINE_AA)
    elif kind == 2:
        half = size * rng.uniform(0.2, 1.2, 2) * (1.5, 0.6)
        polygon(canvas, rounded_box(*half, min(half) * rng.random() * 0.7) @ turn + middle, color, thickness)
    elif kind == 3:
        polygon(canvas, rounded_box(*[size * 0.4] * 3) + middle, color, thickness)
    else:
        corners = np.sort(rng.uniform(0, 2 * np.pi, rng.integers(3, 12)))
        points = np.column_stack([np.cos(corners), np.sin(corners)]) * rng.uniform(0.3, 1, (len(corners), 1))
        polygon(canvas, points * size * (1, rng.uniform(0.1, 1)) @ turn + middle, color, thickness)


def _not_a_card(rng, deck):
    """An empty place, a card's back, or a button of a card's size."""
    rgb, alpha, pose = deck.blank()
    if rng.random() < 0.5:
        rgb[10:-10, 10:-10] = _any_color(rng) if rng.random() < 0.6 else deck.inks[1]
    for _ in range(rng.choice([0, 1, 1, 2, 6])):
        _thing(rng, rgb, pose[:, 2] + rng.normal(0, 15, 2), rng.uniform(40, 130), True)
    return Face(cv2.merge([rgb, alpha]), pose, deck.extent)


def _paste(canvas, face, place, shadow):
    """`place` maps the face's pixels to the canvas."""
    rows, columns = face.rgba.shape[:2]
    corners = np.array([[0, 0, 1], [columns, 0, 1], [0, rows, 1], [columns, rows, 1]]) @ place.T
    left, top = np.clip(corners.min(0) - 6, 0, SIZE).astype(int)
    right, bottom = np.clip(corners.max(0) + 6, 0, SIZE).astype(int)
    if right - left < 2 or bottom - top < 2:
        return
    local = place - [[0, 0, left], [0, 0, top]]
    warped = cv2.warpAffine(face.rgba, local, (int(right - left), int(bottom - top)), borderMode=cv2.BORDER_REPLICATE)
    alpha, spot = warped[..., 3].astype(np.float32) / 255, canvas[top:bottom, left:right]
    if shadow:
        shade = np.roll(cv2.blur(alpha, (4, 4)), (2, 1), (0, 1)) * shadow
        spot[:] = cv2.blendLinear(np.zeros_like(spot), spot, shade, 1 - shade)
    spot[:] = cv2.blendLinear(cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB), spot, alpha, 1 - alpha)


def _lay_out(rng, canvas, deck, scene):
    u = rng.uniform
    view = np.eye(2) * u(50, 80) / LENGTH
    if scene.photo:
        slant = _turned(rng.choice([0, np.pi / 2, u(0, np.pi)]))
        view = view @ slant @ np.diag([1.08, 1.08 - 0.62 * rng.random() ** 2]) @ slant.T
        view = view @ np.array([[1, rng.normal(0, 0.1)], [0, 1]])
    step = deck.size + LENGTH * np.maximum(0, u(-0.05, 0.3) + u(0, 1, 2) ** 3)
    untidy = u(0, 1) ** 2 * scene.photo
    presence, start = rng.choice([1, 0.9, 0.6]), u(-0.5, 0.5, 2)
    shadow = u(0.05, 0.5) * (rng.random() < 0.65)
    alike = rng.integers(3, size=4), rng.random(4) < 0.2  # look-alike neighbors are the hardest to tell apart
    for cell in rng.permutation([(x, y) for x in range(-3, 4) for y in range(-5, 6)]):
        middle = view @ ((cell + start) * step + rng.normal(0, 9 * untidy, 2)) + SIZE / 2
        if np.abs(middle - SIZE / 2).max() > SIZE / 2 + 20 or rng.random() > presence:
            continue
        values = np.where(alike[1], alike[0], rng.integers(3, size=4))
        is_card = rng.random() > 0.08
        face = deck.face(*values) if is_card else _not_a_card(rng, deck)
        linear = view @ _turned(rng.normal(0, 0.13 * untidy))
        place = np.column_stack([linear, middle - linear @ face.pose[:, 2]])
        _paste(canvas, face, place, shadow)
        pose = compose(place, face.pose)
        if is_card:
            scene.cards.append(Placed(pose, values, face.extent, deck.inks[values[1]] / 255, deck.named))
        else:
            scene.decoys.append(pose)


def _light(rng, canvas):
    u, small = rng.uniform, SIZE // 3
    cast = np.exp(rng.normal(0, 0.13) * np.array([1, 0, -1.4]) + rng.normal(0, 0.06, 3))
    light = np.exp(_noise(rng, 3, 3, small) * u(0, 0.2))[..., None] * cast / cast.max() * u(0.5, 1.35)
    if rng.random() < 0.5:
        cells = rng.choice([3, 4, 6, 14])
        shade = np.clip(_noise(rng, cells, cells, small) * np.exp(u(0, 3)) - u(0, 1), 0, 1)[..., None]
        light *= 1 - shade * (1 - u(0.35, 0.9) * np.exp(rng.normal(-0.05, 0.15) * np.array([1, 0, -1])))
    lit = canvas * cv2.resize(light.astype(np.float32), (SIZE, SIZE))
    if rng.random() < 0.35:
        glare = np.clip(_noise(rng, 5, 5) - u(-0.5, 1), 0, 1)[..., None] * np.float32(u(0.1, 0.55))
        lit += (np.float32(u(200, 255)) - lit) * glare
    return cv2.convertScaleAbs(lit)


def _any_pose(rng, middle, length):
    turn = _turned(rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)]))
    return np.column_stack([turn @ np.diag([rng.uniform(0.3, 0.7), 1]) * length, middle])


def _blotches(rng, canvas):
    """Poses on the spots of a background that stand out most, as those are what fools the finder."""
    poses = []
    for cells in (48, 96, 192):
        gray = cv2.resize(canvas[..., 1], (cells, cells), interpolation=cv2.INTER_AREA).astype(np.float32)
        contrast = np.abs(cv2.blur(gray, (2, 2)) - cv2.blur(gray, (6, 6))) + rng.random(gray.shape)
        for spot in rng.choice(np.argsort(contrast, axis=None)[-cells * 2 :], 12):
            middle = (np.array([spot % cells, spot // cells]) + 0.5) * SIZE / cells
            poses.append(_any_pose(rng, middle, SIZE / cells * rng.uniform(3, 8)))
    return poses


def render(seed):
    """A picture and what is in it. Cards lie roughly level; training turns the picture."""
    rng = np.random.default_rng(seed)
    scene = Scene(photo=rng.random() < 0.58, cards=[], decoys=[])
    deck = Deck(rng, printed=rng.random() < (0.85 if scene.photo else 0.1))
    if scene.photo or rng.random() < 0.12:
        canvas = _table(rng)
    else:
        page = [deck.paper, np.clip(deck.paper + rng.normal(0, 20), 0, 255), _any_color(rng)][rng.integers(3)]
        canvas = np.full((SIZE, SIZE, 3), page, np.uint8)
    empty = rng.random() < 0.24
    for _ in range(rng.choice([0, 8, 40, 120]) if empty else rng.integers(14)):
        middle, size = rng.uniform(0, SIZE, 2), np.exp(rng.uniform(2.3, 5))
        _thing(rng, canvas, middle, size, not scene.photo)
        if empty:
            scene.decoys.append(_any_pose(rng, middle, size * rng.uniform(0.4, 1.6)))
    if empty:
        scene.decoys += _blotches(rng, canvas)
    else:
        _lay_out(rng, canvas, deck, scene)
    return (_light(rng, canvas) if scene.photo else canvas), scene
