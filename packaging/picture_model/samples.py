"""Training examples for the two networks, cut from scenes and spoilt as cameras and sharing spoil them."""

import string

import cv2
import numpy as np
from drawing import any_color, hsv, polygon
from scenes import SIZE, SYMBOL_SPOTS

from setgui.set.boards.picture import networks

PATCH = 128
CELLS = PATCH // networks.STRIDE
_GRAIN = np.random.default_rng(0).standard_normal((2 * PATCH, 2 * PATCH, 3), np.float32)


def _spoil(rng, rgb, photo, smallest):
    """`smallest` is the least share of its resolution that the picture keeps."""
    u, size = rng.uniform, len(rgb)
    if rng.random() < 0.55:
        keep = np.exp(u(np.log(smallest), 0))
        small = np.minimum(size, size * keep * (1.3 if size == networks.CROP else 1) * u(0.85, 1.15, 2))
        small[1] *= 0.65 if size == networks.CROP else 1  # a crop is stretched along its symbols
        rgb = cv2.resize(cv2.GaussianBlur(rgb, (0, 0), u(0.2, 0.5) / keep), small.astype(int).tolist())
    if photo and rng.random() < 0.1:  # a shaking hand
        streak = np.zeros((7, 7), np.float32)
        reach = rng.integers(-3, 4, 2) if size == networks.CROP else rng.integers(-1, 2, 2)
        cv2.line(streak, (3 - reach).tolist(), (3 + reach).tolist(), 1)
        rgb = cv2.filter2D(rgb, -1, streak / streak.sum())
    if rng.random() < 0.4:
        sharper = u(0.2, 1.3)
        rgb = cv2.addWeighted(rgb, 1 + sharper, cv2.GaussianBlur(rgb, (5, 5), u(0.7, 1.6)), -sharper, 0)
    if photo or rng.random() < 0.3:
        if rng.random() < 0.3:  # a camera smooths color far more than it does brightness
            planes = cv2.cvtColor(rgb, cv2.COLOR_RGB2YCrCb)
            smooth = cv2.blur(planes, (int(rng.choice([3, 3, 5])),) * 2)
            smooth[..., 0] = planes[..., 0]
            rgb = cv2.cvtColor(smooth, cv2.COLOR_YCrCb2RGB)
        saturation = u(0.55, 1.3)
        mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
        rgb = cv2.transform(rgb, mix * u(0.65, 1.25))
        rgb = cv2.LUT(rgb, (255 * np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.2))).astype(np.uint8))
        top, left = rng.integers(PATCH, size=2)
        grain = _GRAIN[top : top + rgb.shape[0], left : left + rgb.shape[1]]
        grain = grain if rng.random() < 0.4 else cv2.cvtColor(grain[..., 0], cv2.COLOR_GRAY2RGB)
        rgb = cv2.addWeighted(rgb, 1, grain, 7 * rng.random() ** 2, 0, dtype=cv2.CV_8U)
    if rng.random() < (0.75 if photo else 0.35):
        rgb = cv2.imdecode(cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(u(30, 96))])[1], 1)
        rgb = cv2.cvtColor(rgb, cv2.COLOR_BGR2RGB)
    return cv2.resize(rgb, (size, size))


def finder_sample(rng, rgb, scene):
    """The input, then for each square: how near a card's middle it is, whether it counts, and the card's pose."""
    usual = rng.random() < (0.85 if scene.cards else 0.3)
    length = np.exp(rng.uniform(np.log(12), np.log(30)) if usual else rng.uniform(np.log(34), np.log(90)))
    size = int(SIZE * length / 65)
    while len(rgb) > 1.6 * size:
        rgb = cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    rgb, poses = cv2.resize(rgb, (size, size)), [networks.scaled(card.pose, size / SIZE) for card in scene.cards]
    angle, askew = 90 * rng.integers(4), rng.choice([rng.normal(0, 6), rng.uniform(0, 90)])
    if scene.photo:
        angle += askew
    turn = cv2.getRotationMatrix2D((0, 0), angle, 1) * (rng.choice([-1, 1]), 1, 1)
    turn[:, 2] = PATCH / 2 - turn[:, :2] @ (size / 2 + rng.uniform(-1, 1, 2) * max(8, (size - PATCH) / 2))
    rgb = cv2.warpAffine(rgb, turn, (PATCH, PATCH), borderValue=rgb[0, 0].tolist())
    heat, counts = np.zeros((CELLS, CELLS), np.float32), np.ones((CELLS, CELLS), np.float32)
    codes = np.zeros((CELLS, CELLS, 7), np.float32)
    grid = np.arange(CELLS) * networks.STRIDE
    for card, before in zip(scene.cards, poses, strict=True):
        pose = networks.compose(turn, before)
        (x, y), length = pose[:, 2], networks.symbol_length(pose)
        if length > 1.35 * networks.LONGEST or not (-8 < x < PATCH + 8 and -8 < y < PATCH + 8):
            continue
        near = np.exp(-((grid[:, None] - y) ** 2 + (grid - x) ** 2) / (2 * 5.5**2))
        reach = np.abs(before[:, :2]) @ (1.5, 0.4)
        whole = card.legible and (before[:, 2] > reach).all() and (before[:, 2] < size - reach).all()
        if not (whole and min(x, y) > 6 and max(x, y) < PATCH - 10 and 9 < length < 1.1 * networks.LONGEST):
            counts[near > 0.05] = 0
            continue
        near = np.minimum(1, 1.15 * near / near.max())
        rows, columns = np.nonzero(near > np.maximum(heat, 0.3))
        codes[rows, columns] = networks.encode_pose(pose)
        codes[rows, columns, :2] -= np.column_stack([columns, rows])
        heat = np.maximum(heat, near).astype(np.float32)
    return networks.finder_input(_spoil(rng, rgb, scene.photo, 0.6)), heat, counts, codes


def _slip(rng, amount):
    """An error of pose such as the finder makes, in a card's units."""
    turn, zoom = rng.normal(0, 0.05 * amount), rng.normal(0, 0.05 * amount)
    error = rng.normal(0, amount, (2, 3)) * [[0.05, 0.08, 0.14], [0.01, 0.04, 0.045]]
    return np.eye(2, 3) + error + [[zoom, -2 * turn, 0], [turn / 2, zoom, 0]]


def _is_near(pose, card):
    error = networks.compose(cv2.invertAffineTransform(card.pose), pose)
    return abs(error[0, 2]) < 1.1 and abs(error[1, 2]) < 0.4 and 0.55 < abs(error[1, 1]) < 1.7


def _off_card_pose(rng, scene):
    while True:
        kind = rng.random()
        if not scene.cards and not scene.decoys:
            pose = np.column_stack([np.diag([30, 60]), rng.uniform(0, SIZE, 2)])
        elif scene.decoys and (kind < 0.5 or not scene.cards):
            pose = networks.compose(scene.decoys[rng.integers(len(scene.decoys))], _slip(rng, 1.5))
        else:
            pose = scene.cards[rng.integers(len(scene.cards))].pose
            if kind < 0.65:  # across the row, where symbols of neighboring cards can line up
                pose = networks.compose(pose, np.array([[0, 2, rng.normal(0, 1)], [-0.5, 0, rng.normal(0, 0.5)]]))
            zoom = np.exp(rng.normal(0, 0.45))
            pose = networks.compose(pose, np.array([[zoom, 0, rng.uniform(-3, 3)], [0, zoom, rng.normal(0, 0.4)]]))
        if not any(_is_near(pose, card) for card in scene.cards):
            return pose


def _lettering(rng):
    """A crop of plain print, rich in the letters that look most like symbols."""
    u = rng.uniform
    letters = list(string.ascii_letters + string.digits + "aeocsdgnu0869SOl1 " * 4)
    text = "".join(rng.choice(letters, rng.integers(3, 8)))
    if len(set(text.lower().replace("0", "o").replace(" ", ""))) < 2:  # "ooo" is as good as a card
        text = "Set"
    paper, ink = hsv(u(0, 360), u(0, 0.1), u(0.85, 1)), hsv(u(0, 360), rng.random(), u(0, 0.9))
    if rng.random() < 0.3:
        paper, ink = any_color(rng) * u(0.1, 0.8), hsv(u(0, 360), rng.random() ** 2, u(0.7, 1))
    page = np.full((100, 320, 3), paper, np.uint8)
    font, weight = int(rng.integers(5)), int(rng.choice([1, 1, 2, 3]))
    (width, height), _ = cv2.getTextSize(text, font, 1.5, weight)
    cv2.putText(page, text, (160 - width // 2, 65), font, 1.5, ink.tolist(), weight, cv2.LINE_AA)
    step, height = width / len(text), height * u(0.55, 0.95)
    pose = np.array([[u(0.7, 1.1) * step, 0, 160 + u(-0.5, 0.5) * (width - 3 * step)], [0, height, 65 - height / 2]])
    return networks.crop_card(page, networks.compose(pose, _slip(rng, 1) * rng.choice([-1, 1], (2, 1))))


def _cover(rng, crop, card, slip):
    """Lays another card's edge over part of the outermost symbol. Gives the share of it that stays in view."""
    u = rng.uniform
    angle = u(-1.7, 1.7)
    outward = np.array([np.cos(angle), 2 * np.sin(angle)])
    spots = SYMBOL_SPOTS @ outward
    shown = u(0.6 if len(card.places) == 1 else 0.45, 1.05)
    edge = np.array([card.places[-1], 0]) + outward * np.quantile(spots, min(1, shown)) * max(1, shown) / (
        outward @ outward
    )
    along = np.array([-outward[1], outward[0]])
    corners = edge + np.array([-0.9 * along, 0.9 * along, 0.9 * along + 4 * outward, 4 * outward - 0.9 * along])
    back = cv2.invertAffineTransform(slip)
    pixels = ((corners @ back[:, :2].T + back[:, 2]) / networks.SPAN + 0.5) * networks.CROP
    paper = np.percentile(crop[24:-24:4, 16:-16:4], 80, axis=(0, 1))
    polygon(crop, pixels, (paper * u(0.6, 1)).tolist(), 2)
    polygon(crop, pixels, (paper * u(0.95, 1.05) if rng.random() < 0.65 else any_color(rng)).tolist())
    return shown


def namer_sample(rng, rgb, scene):
    """The input, the number, color, shading and form (-1 where there is no right answer), and the other outputs."""
    values, wanted = np.full(4, -1), np.zeros(networks.OUTPUTS, np.float32)
    flip = np.eye(2, 3) * rng.choice([-1, 1], (2, 1))
    if scene.readable and rng.random() < 0.9:
        card = scene.readable[rng.integers(len(scene.readable))]
        slip = _slip(rng, rng.choice([0.5, 1, 2], p=[0.4, 0.4, 0.2]))
        crop, shown = (
            networks.crop_card(rgb, networks.compose(networks.compose(card.pose, flip), slip)),
            card.shown,
        )
        if scene.photo and shown == 1 and rng.random() < 0.1:
            shown = _cover(rng, crop, card, slip)
            if rng.random() < 0.5:  # half a turn, so that either end gets covered
                crop, slip = crop[::-1, ::-1].copy(), slip * (1, 1, -1)
        values[:] = card.values
        values[1] = values[1] if card.named else -1
        wanted[networks.IS_CARD] = 1
        wanted[networks.IS_COVERED] = shown < 0.88
        wanted[networks.NUDGE] = ((cv2.invertAffineTransform(slip) - np.eye(2, 3)) / networks.NUDGE_UNITS).ravel()
        wanted[networks.EXTENT] = 3 * np.log(card.extent / networks.USUAL_EXTENT)
        wanted[networks.INK] = 3 * (card.ink - 0.5)
    elif rng.random() < 0.15:
        crop = _lettering(rng)
    else:
        crop = networks.crop_card(rgb, networks.compose(_off_card_pose(rng, scene), flip))
    return networks.namer_input(_spoil(rng, crop, scene.photo, 0.3)), values, wanted
