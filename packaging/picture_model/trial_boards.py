"""Made-up pictures of whole boards, with their true cards, on which `score.py` tries the reader.

Each kind of picture has one difficulty on top of those that every photo has. An odd seed from `HELD_BACK` on also
brings cloths and card art that lower seeds never show, so rules can be adjusted on low seeds and judged on high ones.
"""

import io
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from card_faces import Deck
from clutter import thing
from drawing import any_color, hsv, noise, polygon, turned
from PIL import Image

from setgui.set.card import DECK, Card
from tests import editions

PHOTOS = ("slant", "cloth", "sun", "glare", "overlap", "small", "strewn", "covered")
SCREENSHOTS = ("app", "covered app")
HELD_BACK = 1000
_CARD_WIDTH = 260  # on the table, in pixels


@dataclass(frozen=True)
class Trial:
    data: bytes  # a JPEG or PNG file
    cards: list[Card]
    middles: np.ndarray  # of the cards, as shares of the picture's width and height
    hidden: list[Card]  # cards that may be too far covered to read
    own_names: list[int]  # the features whose values are an app's own, so that only their sameness counts


def render(kind, seed):
    rng = np.random.default_rng([seed, (PHOTOS + SCREENSHOTS).index(kind)])
    new_style = seed >= HELD_BACK and seed % 2 == 1
    cards = [DECK[index] for index in rng.choice(81, rng.choice([9, 12, 12, 12, 15]), replace=False)]
    return (_photo if kind in PHOTOS else _screenshot)(rng, kind, cards, new_style)


def _photo(rng, kind, cards, new_style):
    u = rng.uniform
    faces = _printed_faces(rng, cards, new_style)
    size = np.array([1, faces[0].shape[0] / faces[0].shape[1]]) * _CARD_WIDTH
    middles, angles = _strewn(rng, len(cards)) if kind == "strewn" else _in_rows(rng, len(cards), size, kind)
    hidden = []
    by_a_card = kind == "covered" and rng.random() < 0.5
    if by_a_card:  # the first card slid under its nearest neighbor
        top = 1 + np.linalg.norm(middles[1:] - middles[0], axis=1).argmin()
        middles[0] = middles[top] + (middles[0] - middles[top]) * u(0.2, 0.5)
        angles[0] += u(-0.4, 0.4)
    middles += _CARD_WIDTH * u(0.8, 1.2, 2) - middles.min(0)
    width, height = (middles.max(0) + _CARD_WIDTH * u(0.8, 1.2, 2)).astype(int)
    table = _cloth(rng, width, height, new_style) if kind == "cloth" else _wood(rng, width, height)
    for face, middle, angle in zip(faces, middles, angles, strict=True):
        _lay(table, face, middle, turned(angle) * _CARD_WIDTH / face.shape[1])
    if kind == "covered":
        places = [0] if by_a_card else rng.choice(len(cards), rng.choice([1, 3]), replace=False)
        hidden = [cards[place] for place in places]
        for place in [] if by_a_card else places:
            _cover(rng, table, middles[place], turned(angles[place]) * size / 2)
    lit = _lit(rng, table, kind, middles)
    seen, middles = _through_a_lens(rng, lit, kind, middles)
    return Trial(_encoded(seen, "JPEG", quality=int(u(70, 93))), cards, middles / seen.shape[1::-1], hidden, [])


def _printed_faces(rng, cards, new_style):
    if new_style:
        stripes = (np.arange(200) % 5 < 2)[:, None] * 0.8
        return _faces_of(editions.EUROPEAN if rng.random() < 0.5 else editions.Edition(fills=(1, 0, stripes)), cards)
    deck = Deck(rng, printed=True)
    return [deck.face(*card.values).rgba for card in cards]


def _faces_of(edition, cards):
    return [np.pad(cv2.cvtColor(edition(card), cv2.COLOR_RGB2RGBA), ((4, 4), (4, 4), (0, 0))) for card in cards]


def _in_rows(rng, count, size, kind):
    columns, angle = rng.choice([3, count // 3]), rng.choice([0, np.pi / 2])
    step = (size[::-1] if angle else size) + _CARD_WIDTH * rng.uniform(0.06, 0.22)
    untidy = rng.uniform(0.3, 1)
    if kind == "overlap":
        step, untidy = (size[::-1] if angle else size) * rng.uniform(0.95, 1.02, 2), 1.4
    cells = np.array([divmod(place, columns)[::-1] for place in rng.permutation(count)])
    return cells * step + rng.normal(0, 6 * untidy, (count, 2)), angle + rng.normal(0, 0.05 * untidy, count)


def _strewn(rng, count):
    middles = [np.zeros(2)]
    while len(middles) < count:
        middle = rng.uniform(-1, 1, 2) * (0.8, 0.6) * _CARD_WIDTH * count**0.5
        if np.linalg.norm(middles - middle, axis=1).min() > 0.92 * _CARD_WIDTH:
            middles.append(middle)
    return np.array(middles), rng.uniform(0, np.pi, count)


def _wood(rng, width, height):
    u = rng.uniform
    base = [hsv(u(15, 45), u(0.3, 0.8), u(0.2, 0.9)), hsv(u(0, 360), u(0, 0.1), u(0.7, 0.97)), any_color(rng)]
    grain = 1 + u(0.01, 0.08) * noise(rng, u(3, 30), u(60, 300), (width, height))
    return cv2.convertScaleAbs(grain[..., None] * base[rng.integers(3)].astype(np.float32))


def _cloth(rng, width, height, new_style):
    """Checks, stripes or dots; or flowers and leaves."""
    u = rng.uniform
    ground = hsv(u(0, 360), u(0, 0.15), u(0.8, 1)) if rng.random() < 0.6 else any_color(rng)
    dye, period = hsv(u(0, 360), u(0.4, 1), u(0.3, 0.9)), u(25, 130)
    cloth = np.full((height, width, 3), ground, np.uint8)
    if new_style:
        for middle in u(0, 1, (int(u(100, 500)), 2)) * (width, height):
            color, angle = (dye if rng.random() < 0.5 else hsv(110, 0.7, 0.5)).tolist(), u(0, 180)
            for petal in range(rng.choice([1, 3])):
                cv2.ellipse(cloth, (tuple(middle), (period * 0.6, period * 0.22), angle + 60 * petal), color, -1)
        return cloth
    y, x = np.ogrid[:height, :width]
    angle = u(0, np.pi)
    across, down = (np.sin((x * a + y * b).astype(np.float32) * 2 * np.pi / period) for a, b in turned(angle))
    cover = [(across > 0) * 0.5 + (down > 0) * 0.5, across > u(0, 0.8), across + down > 1.2][rng.integers(3)]
    cover = cover.astype(np.float32)
    return cv2.blendLinear(np.full_like(cloth, dye), cloth, cover, 1 - cover)


def _lay(canvas, rgba, middle, linear, shadow=0.3):
    reach = int(np.hypot(*rgba.shape[:2]) * np.hypot(*linear[0]) / 2) + 6
    left, top = np.maximum(0, middle - reach).astype(int)
    spot = canvas[top : top + 2 * reach, left : left + 2 * reach]
    place = np.column_stack([linear, middle - (left, top) - linear @ rgba.shape[1::-1] / 2])
    warped = cv2.warpAffine(rgba, place, spot.shape[1::-1])
    alpha = warped[..., 3].astype(np.float32) / 255
    shade = np.roll(cv2.blur(alpha, (5, 5)), (2, 1), (0, 1)) * shadow
    spot[:] = cv2.blendLinear(np.zeros_like(spot), spot, shade, 1 - shade)
    spot[:] = cv2.blendLinear(cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB), spot, alpha, 1 - alpha)


def _cover(rng, canvas, middle, half_axes):
    """Something opaque, over most or all of a card."""
    color = [hsv(20, 0.4, 0.85), any_color(rng), hsv(0, 0, 0.15)][rng.integers(3)]
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * rng.uniform(0.8, 1.08, (4, 2))
    polygon(canvas, (corners + rng.normal(0, 0.12, 2)) @ half_axes.T + middle, color.tolist())


def _lit(rng, table, kind, middles):
    u = rng.uniform
    height, width = table.shape[:2]
    cast = np.exp(rng.normal(0.04, 0.08) * np.array([1, 0, -1.4]))
    light = np.exp(noise(rng, 3, 3, (width, height)) * u(0, 0.1))[..., None] * np.float32(cast / cast.max())
    light *= u(0.55, 0.8) if kind == "glare" else u(0.65, 1)
    if kind == "sun":
        cells = rng.choice([3, 4, 7])
        shade = np.clip(noise(rng, cells, cells, (width, height)) * u(5, 30), 0, 1)[..., None]
        light *= 1.2 * (1 - shade * np.float32(1 - u(0.3, 0.6) * np.array([0.92, 1, 1.12])))
    lit = table * light
    if kind == "glare":
        y, x = np.ogrid[:height, :width]
        for middle in middles[:2] + rng.normal(0, 40, (2, 2)):
            spot = np.exp(-(((x - middle[0]) / u(60, 220)) ** 2) - ((y - middle[1]) / u(60, 220)) ** 2)
            sparkle = 1 + u(0, 0.15) * noise(rng, width / 2, height / 2, (width, height))
            lit += (250 - lit) * np.clip(spot * sparkle * u(0.45, 0.85), 0, 0.92).astype(np.float32)[..., None]
    return cv2.convertScaleAbs(lit)


def _through_a_lens(rng, table, kind, middles):
    u = rng.uniform
    height, width = table.shape[:2]
    slant = np.radians(u(35, 55) if kind == "slant" else u(0, 25))
    distance = 1.3 * max(width, height)
    centered = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]])
    tipped = np.array([[1, 0, 0], [0, np.cos(slant), 0], [0, -np.sin(slant) / distance, 1]])
    view = tipped @ np.vstack([cv2.getRotationMatrix2D((0, 0), rng.normal(0, 6), 1), [0, 0, 1]]) @ centered
    around = middles[:, None] + 0.7 * _CARD_WIDTH * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    around = cv2.perspectiveTransform(around.reshape(1, -1, 2), view)[0]
    view = np.vstack([np.column_stack([np.eye(2), -around.min(0)]), [0, 0, 1]]) @ view
    size = np.ptp(around, axis=0).astype(int).tolist()
    seen = cv2.warpPerspective(table, view, size, borderMode=cv2.BORDER_REPLICATE)
    scale = (u(110, 150) if kind == "small" else u(190, 260)) / _CARD_WIDTH
    seen = cv2.GaussianBlur(cv2.resize(seen, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), (0, 0), u(0.4, 1))
    seen = np.clip(seen + rng.standard_normal(seen.shape, np.float32) * u(1, 5), 0, 255).astype(np.uint8)
    return seen, cv2.perspectiveTransform(middles[None], view)[0] * scale


def _screenshot(rng, kind, cards, new_style):
    u = rng.uniform
    faces, paper, own_names = (_edition_faces if new_style else _app_faces)(rng, cards)
    if rng.random() < 0.45:
        faces = [np.ascontiguousarray(np.rot90(face)) for face in faces]
    scale = min(1, u(130, 300) / max(faces[0].shape))
    faces = [cv2.resize(face, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) for face in faces]
    size, columns = np.array(faces[0].shape[1::-1]), rng.choice([3, len(cards) // 3])
    step = (size + size.max() * u(0, 0.15)).round()
    margin = u((10, 70), (200, 260)).round()
    middles = np.array([divmod(place, columns)[::-1] for place in range(len(cards))]) * step + margin + size / 2
    width, height = (middles.max(0) + size / 2 + margin).astype(int)
    page = [paper, np.clip(paper + rng.normal(0, 20), 0, 255), any_color(rng)][rng.integers(3)]
    canvas = np.full((height, width, 3), page, np.uint8)
    for _ in range(rng.integers(2, 7)):  # titles, scores and buttons
        bar = canvas[: int(margin[1]) - 6] if rng.random() < 0.5 else canvas[6 - int(margin[1]) :]
        thing(rng, bar, u(0.1, 0.9, 2) * bar.shape[1::-1], u(15, 50), upright=True)
    for face, middle in zip(faces, middles, strict=True):
        _lay(canvas, face, middle, np.eye(2), shadow=0)
    places = []
    if kind == "covered app":  # one card, a column, or any card of each row
        starts = np.arange(0, len(cards), columns)
        in_each_row = [starts + rng.integers(columns, size=count) for count in (1, len(starts))]
        places = [rng.integers(len(cards), size=1), *in_each_row][rng.integers(3)]
        for place in places:
            _cover(rng, canvas, middles[place], np.diag(size / 2.3))
    data = _encoded(canvas, "PNG") if rng.random() < 0.7 else _encoded(canvas, "JPEG", quality=85)
    return Trial(data, cards, middles / (width, height), [cards[place] for place in places], own_names)


def _app_faces(rng, cards):
    deck = Deck(rng, printed=False)
    while min(np.abs(first - second).max() for first, second in combinations(deck.inks, 2)) < 80:
        deck = Deck(rng, printed=False)  # nobody could play with inks so alike
    own_names = [1] * (not deck.named) + [3] * (list(deck.forms) != ["diamond", "oval", "squiggle"])
    return [deck.face(*card.values).rgba for card in cards], deck.paper, own_names


def _edition_faces(rng, cards):
    long = [editions.DIAMOND, editions.ELLIPSE, editions.FLAG, editions.RECTANGLE, editions.HOURGLASS]
    compact = [editions.DIAMOND, editions.ELLIPSE, editions.RECTANGLE, editions.TRIANGLE, editions.STAR]
    shapes, size = (long, (56, 124)) if rng.random() < 0.6 else (compact, (68, 68))
    hues = rng.uniform(0, 360) + np.array([0, 120, 240]) + rng.uniform(-25, 25, 3)
    stripes = (np.arange(310) % 9 < 3)[None] * 1.0
    edition = editions.Edition(
        shapes=tuple(shapes[index] for index in rng.choice(5, 3, replace=False)),
        fills=(rng.uniform(0.8, 1), 0, stripes if rng.random() < 0.5 else rng.uniform(0.2, 0.4)),
        inks=tuple(hsv(hue, rng.uniform(0.7, 1), rng.uniform(0.65, 0.95)) for hue in hues),
        symbol_size=size,
        paper=int(rng.choice([255, 255, 30])),
    )
    return _faces_of(edition, cards), np.full(3, edition.paper), [1, 3]


def _encoded(rgb, kind, **options):
    buffer = io.BytesIO()
    Image.fromarray(rgb).save(buffer, kind, **options)
    return buffer.getvalue()
