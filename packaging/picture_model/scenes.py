"""Made-up photos and screenshots: cards on a table or a page, among clutter, under poor light."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from card_faces import Deck
from clutter import not_a_card, small_object, thing
from drawing import any_color, hsv, noise, sometimes, turned
from symbols import LENGTH

from setgui.set.boards.picture.networks import FORMS, compose

SIZE = 576
SYMBOL_SPOTS = np.array([(x, y) for x in (-0.33, 0, 0.33) for y in np.linspace(-0.42, 0.42, 7)])  # spread over one


@dataclass
class Placed:
    pose: np.ndarray
    values: np.ndarray  # of number, color and shading, then the index of the form
    extent: np.ndarray
    ink: np.ndarray
    named: bool  # False when the ink is no kind of green, purple or red
    places: np.ndarray  # of its symbols along their row
    shown: float = 1  # the share of its most covered symbol that is in view

    @property
    def legible(self):
        return self.shown > (0.3 if len(self.places) > 1 else 0.55)


@dataclass
class Scene:
    photo: bool
    cards: list[Placed]
    decoys: list[np.ndarray]  # poses of things that are not cards

    @cached_property
    def readable(self):
        """The cards whose symbols lie inside the picture, and are enough in view."""
        return [
            card
            for card in self.cards
            if card.legible
            and (np.abs(card.pose[:, 2] - SIZE / 2) + np.abs(card.pose[:, :2]) @ (2, 0.55) < SIZE / 2).all()
        ]


def _noise(rng, columns, rows, size=SIZE):
    return noise(rng, columns, rows, (size, size))


def _table(rng):
    u = rng.uniform
    pale, wood = hsv(u(0, 360), u(0, 0.12), u(0.75, 1)), hsv(u(15, 45), u(0.3, 0.8), u(0.2, 0.9))
    base = [pale, wood, any_color(rng), hsv(u(0, 360), u(0, 0.5), u(0, 0.25))][rng.integers(4)]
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
    swing = (base + 30) * u(0, 0.5) ** 2 + sometimes(rng, 0.25, rng.normal(0, 25, 3))
    return cv2.merge([cv2.convertScaleAbs(pattern, alpha=swing[i], beta=base[i]) for i in range(3)])


def _paste(canvas, face, linear, middle, shadow, on_top, label):
    """Draws the face, marks its pixels in `on_top` with `label`, and gives its pose."""
    place = np.column_stack([linear, middle - linear @ face.pose[:, 2]])
    rows, columns = face.rgba.shape[:2]
    corners = np.array([[0, 0, 1], [columns, 0, 1], [0, rows, 1], [columns, rows, 1]]) @ place.T
    left, top = np.clip(corners.min(0) - 6, 0, SIZE).astype(int)
    right, bottom = np.clip(corners.max(0) + 6, 0, SIZE).astype(int)
    if right - left < 2 or bottom - top < 2:
        return compose(place, face.pose)
    local = place - [[0, 0, left], [0, 0, top]]
    warped = cv2.warpAffine(face.rgba, local, (int(right - left), int(bottom - top)), borderMode=cv2.BORDER_REPLICATE)
    alpha, spot = warped[..., 3].astype(np.float32) / 255, canvas[top:bottom, left:right]
    if shadow:
        shade = np.roll(cv2.blur(alpha, (4, 4)), (2, 1), (0, 1)) * shadow
        spot[:] = cv2.blendLinear(np.zeros_like(spot), spot, shade, 1 - shade)
    spot[:] = cv2.blendLinear(cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB), spot, alpha, 1 - alpha)
    on_top[top:bottom, left:right][alpha > 0.5] = label
    return compose(place, face.pose)


def _lay_out(rng, canvas, deck, scene):
    u = rng.uniform
    view = np.eye(2) * u(50, 80) / LENGTH * min(1, 440 / deck.size[0])
    if scene.photo:
        slant = turned(rng.choice([0, np.pi / 2, u(0, np.pi)]))
        view = view @ slant @ np.diag([1.08, 1.08 - 0.62 * rng.random() ** 2]) @ slant.T
        view = view @ np.array([[1, rng.normal(0, 0.1)], [0, 1]])
    step = deck.size + LENGTH * np.maximum(0, u(-0.05, 0.3) + u(0, 1, 2) ** 3)
    untidy = u(0, 1 if scene.photo else 0) ** 2
    presence, start = rng.choice([1, 0.9, 0.6]), u(-0.5, 0.5, 2)
    shadow = sometimes(rng, 0.65, u(0.05, 0.5))
    alike = rng.integers(3, size=4), rng.random(4) < 0.2  # look-alike neighbors are the hardest to tell apart
    scattered = scene.photo and rng.random() < 0.25
    if scattered:
        step, untidy = np.full(2, deck.size[0] * u(0.8, 1.1)), u(2, 5)
    on_top = np.full((SIZE, SIZE), -1, np.int16)
    for cell in rng.permutation([(x, y) for x in range(-3, 4) for y in range(-5, 6)]):
        middle = view @ ((cell + start) * step + rng.normal(0, 9 * untidy, 2)) + SIZE / 2
        if np.abs(middle - SIZE / 2).max() > SIZE / 2 + 20 or rng.random() > presence:
            continue
        number, color, shading, shape = np.where(alike[1], alike[0], rng.integers(3, size=4))
        is_card = rng.random() > 0.11
        face = deck.face(number, color, shading, shape) if is_card else not_a_card(rng, deck)
        if scene.photo:
            _light_one(rng, face)
        linear = view @ turned(u(0, np.pi) if scattered else rng.normal(0, 0.13 * untidy))
        pose = _paste(canvas, face, linear, middle, shadow, on_top, len(scene.cards) if is_card else -1)
        if is_card:
            values = np.array([number, color, shading, FORMS.index(deck.forms[shape])])
            ink = deck.inks[color] / 255
            scene.cards.append(Placed(pose, values, face.extent, ink, deck.named, deck.places(number)))
        else:
            scene.decoys.append(pose)
    for _ in range(rng.choice([0, 0, 0, 3, 8]) if scene.photo else 0):
        linear = view @ turned(u(0, np.pi))
        pose = _paste(canvas, small_object(rng), linear, u(0, SIZE, 2), shadow, on_top, -1)
        scene.decoys.append(compose(pose, np.array([[0, -2, 0], [0.5, 0, 0]])))
    for label, card in enumerate(scene.cards):
        card.shown = _shown(card, on_top, label)


def _shown(card, on_top, label):
    points = (SYMBOL_SPOTS + card.places[:, None, None] * (1, 0)) @ card.pose[:, :2].T + card.pose[:, 2]
    columns, rows = np.clip(points, 0, SIZE - 1).astype(int).transpose(2, 0, 1)
    return (on_top[rows, columns] == label).mean(1).min()


def _light_one(rng, face):
    """Now and then a card leans into the shade, or mirrors a lamp."""
    u, kind = rng.uniform, rng.random()
    rgb = face.rgba[..., :3]
    if kind < 0.05:
        rgb[:] = rgb * np.minimum(1, u(0.4, 0.8) * np.exp(rng.normal(0, 0.1, 3))).astype(np.float32)
    elif kind < 0.16:
        rows, columns = rgb.shape[:2]
        y, x = np.ogrid[:rows, :columns]
        spot = np.exp(-(((x - u(0, columns)) / u(35, 130)) ** 2) - ((y - u(0, rows)) / u(50, 150)) ** 2)
        sparkle = 1 + u(0, 0.2) * noise(rng, columns / 2, rows / 2, (columns, rows))
        glare = np.clip(spot * sparkle * u(0.4, 0.9), 0, 0.92).astype(np.float32)[..., None]
        rgb[:] = rgb * np.float32(u(0.6, 1)) * (1 - glare) + 255 * glare


def _light(rng, canvas):
    u, small = rng.uniform, SIZE // 3
    cast = np.exp(rng.normal(0, 0.13) * np.array([1, 0, -1.4]) + rng.normal(0, 0.06, 3))
    light = np.exp(_noise(rng, 3, 3, small) * u(0, 0.2))[..., None] * cast / cast.max() * u(0.5, 1.35)
    if rng.random() < 0.5:
        cells = rng.choice([3, 4, 6, 14])
        shade = np.clip(_noise(rng, cells, cells, small) * np.exp(u(0, 3)) - u(0, 1), 0, 1)[..., None]
        light *= 1 - shade * (1 - u(0.3, 0.9) * np.exp(rng.normal(-0.05, 0.15) * np.array([1, 0, -1])))
    lit = canvas * cv2.resize(light.astype(np.float32), (SIZE, SIZE))
    if rng.random() < 0.35:
        glare = np.clip(_noise(rng, 5, 5) - u(-0.5, 1), 0, 1)[..., None] * np.float32(u(0.1, 0.55))
        lit += (np.float32(u(200, 255)) - lit) * glare
    return cv2.convertScaleAbs(lit)


def _any_pose(rng, middle, length):
    turn = turned(rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)]))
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
    scene = Scene(photo=rng.random() < 0.62, cards=[], decoys=[])
    deck = Deck(rng, printed=rng.random() < (0.85 if scene.photo else 0.1))
    if scene.photo or rng.random() < 0.12:
        canvas = _table(rng)
    else:
        page = [deck.paper, np.clip(deck.paper + rng.normal(0, 20), 0, 255), any_color(rng)][rng.integers(3)]
        canvas = np.full((SIZE, SIZE, 3), page, np.uint8)
    empty = rng.random() < 0.15
    for _ in range(rng.choice([0, 8, 40, 120]) if empty else rng.integers(14)):
        middle, size = rng.uniform(0, SIZE, 2), np.exp(rng.uniform(2.3, 5))
        letters = thing(rng, canvas, middle, size, not scene.photo)
        if empty:
            scene.decoys += letters
            scene.decoys.append(_any_pose(rng, middle, size * rng.uniform(0.4, 1.6)))
    if empty:
        scene.decoys += _blotches(rng, canvas)
    else:
        _lay_out(rng, canvas, deck, scene)
    return (_light(rng, canvas) if scene.photo else canvas), scene
