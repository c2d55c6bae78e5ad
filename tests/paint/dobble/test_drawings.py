"""Users' SVG files are drawn as a browser draws them, or refused before they are stored."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from setgui.dobble.making.symbol_pictures import read_picture
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.paint.dobble.symbol_art import Bitmap, Drawing, paint_within, picture_art

pytestmark = pytest.mark.usefixtures("qapp")

SQUARE = '<rect width="100" height="100" {}/>'


def svg(body, frame='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{body}</svg>'.encode()


def levels(level):
    """Eight levels, each of which holds the one below ten times."""
    return (
        "".join(level(f"a{depth}", f"a{depth - 1}") for depth in range(1, 9)) + '<rect id="a0" width="9" height="9"/>'
    )


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "it.svg").write_bytes(data)
        return read_picture(tmp_path / "it.svg")

    return read


def middle_color(picture):
    image = QImage(60, 60, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        paint_within(painter, picture_art(picture, 60), QRectF(image.rect()))
    return image.pixelColor(30, 30).getRgb()[:3]


@pytest.mark.parametrize(
    ("body", "color"),
    [
        (SQUARE.format('fill="rgba(255, 0, 0, 0.5)"'), (255, 127, 127)),
        (SQUARE.format('fill="hsl(120, 100%, 25%)"'), (0, 128, 0)),
        (SQUARE.format('fill="#0000ff80"'), (127, 127, 255)),
        (SQUARE.format("") + '<circle cx="50" cy="50" r="4" style="fill: hsl(0, 100%, 50%)"/>', (255, 0, 0)),
        (SQUARE.format("") + '<svg x="40" y="40"><rect width="20" height="20" fill="red"/></svg>', (255, 0, 0)),
        (
            '<clipPath id="c"><rect width="20" height="100"/></clipPath>'
            + SQUARE.format('fill="blue"')
            + SQUARE.format('fill="red" clip-path="url(#c)"'),
            (0, 0, 255),
        ),
        ('<text y="80" font-size="80" font-family="No Such Font" fill="red">I</text>', (255, 0, 0)),
    ],
)
def test_it_is_drawn_in_its_colors(read, body, color):
    assert middle_color(read(svg(body))) == pytest.approx(color, abs=2)


@pytest.mark.parametrize(
    "frame", ['viewBox="0 0 200 100"', 'viewBox="0 0 90 90" width="4cm" height="4cm"', 'width="100" height="170"']
)
def test_plain_shapes_stay_shapes(read, frame):
    art = picture_art(read(svg('<circle cx="50" cy="50" r="40" fill="red" stroke="blue"/>', frame)), 60)
    assert isinstance(art, Drawing)


def test_a_bitmap_is_as_sharp_as_asked_without_its_empty_borders(read):
    art = picture_art(read(svg('<rect width="50" height="25" fill="hsl(0, 100%, 50%)"/>')), 600)
    assert isinstance(art, Bitmap)
    assert art.box.width / art.box.height == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize(
    "body",
    [
        levels(lambda own, below: f'<g id="{own}">' + f'<use href="#{below}"/>' * 10 + "</g>"),
        levels(lambda own, below: f'<mask id="{own}">' + SQUARE.format(f'mask="url(#{below})"') * 10 + "</mask>"),
        levels(
            lambda own, below: f'<pattern id="{own}"><g fill="url(#{below})">{SQUARE.format("") * 10}</g></pattern>'
        ),
        levels(
            lambda own, below: (
                f'<style>.{own} {{ marker-mid: url(#{below}) }}</style><marker id="{own}">'
                f'<path class="{own}" d="M0 0{" 1 1" * 10}"/></marker>'
            )
        ),
        '<filter id="f"><feTurbulence numOctaves="1e9"/></filter>' + SQUARE.format('filter="url(#f)"'),
        '<g id="a"><use href="#a"/></g>',
    ],
    ids=["use", "mask", "pattern", "marker", "filter", "itself"],
)
def test_one_that_would_take_for_ever_is_refused_also_if_it_is_already_stored(read, body):
    with pytest.raises(UserError, match=r"it\.svg (is too complex|has a part that contains itself)"):
        read(svg(body))
    with pytest.raises(UserError, match="Export it as PNG"):
        picture_art(StoredPicture.of(svg(body)), 60)


def test_slow_effects_are_refused_and_drawn_coarsely_if_already_stored(read, monkeypatch):
    monkeypatch.setattr("setgui.files.svg_rendering._MOST_SECONDS", 1e-12)
    data = svg('<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>' + SQUARE.format('filter="url(#f)"'))
    with pytest.raises(UserError, match="take too long"):
        read(data)
    assert middle_color(StoredPicture.of(data)) == pytest.approx((0, 0, 0), abs=2)


def test_one_that_shows_nothing_is_refused(read):
    with pytest.raises(UserError, match="shows nothing"):
        read(svg(""))


@pytest.mark.parametrize("part", ['<image href="it.png"/>', '<feImage href="#/../it.png"/>', '<use href="b.svg#a"/>'])
def test_one_that_links_to_a_file_is_refused(read, part):
    with pytest.raises(UserError, match="does not follow links"):
        read(svg(SQUARE.format("") + part))
