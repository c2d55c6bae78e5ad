from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from setgui.dobble.making.paper import Sheet
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import CancelledError
from setgui.files.stored_picture import StoredPicture
from setgui.paint.dobble.card_files import CardFiles
from setgui.progress import Progress

pytestmark = pytest.mark.usefixtures("qapp")

CARD = ("🐌", "été 🦄", "مدرسة", "6", "ring")
RING = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H8V8" fill="none" stroke="red"/></svg>'


def files_of(sheet, path, progress=None):
    deck = StoredDeck(1, "<a & b>", (CARD, CARD[:2]), {"ring": StoredPicture.of(RING)}, sheet=sheet)
    files = CardFiles(deck, {1: CARD, 2: CARD[:2]}, path)
    files.write(progress or Progress())
    return files.paths


def test_a_png_is_true_to_size_with_the_backs_color_out_to_the_bleed(tmp_path):
    front, _, back, key = files_of(Sheet(shape="square", size=44.8, bleed=3, backs=True, key=True), tmp_path / "c.png")
    assert [each.name for each in (front, back, key)] == ["c-01.png", "c-back.png", "c-key.pdf"]
    with Image.open(front) as card, Image.open(back) as behind:
        assert (card.size, card.info["dpi"]) == ((600, 600), pytest.approx((300, 300), abs=0.1))
        assert (card.getpixel((0, 300)), behind.getpixel((0, 300))) == ((255,) * 4, (0xCF, 0xE0, 0xFF, 255))


def test_an_svg_looks_like_the_png_needs_no_font_and_has_its_cut(tmp_path):
    sheet = Sheet(shape="hexagon", size=50, outline=False)
    png, svg, again = (files_of(sheet, tmp_path / name)[0] for name in ("c.png", "c.svg", "again.png"))
    assert png.read_bytes() == again.read_bytes()
    with Image.open(png) as card:
        wanted = np.asarray(card.convert("RGB")).astype(int)
    height, width, _ = wanted.shape
    image = QImage(width, height, QImage.Format.Format_RGBX8888)
    image.fill("white")
    with QPainter(image) as painter:
        QSvgRenderer(svg.read_bytes()).render(painter)
    drawn = np.frombuffer(image.constBits(), np.uint8).reshape(height, width, 4)[..., :3]
    assert np.mean(abs(drawn - wanted).max(axis=2) > 120) < 0.002
    root = ElementTree.parse(files_of(Sheet(), tmp_path / "c.svg")[0]).getroot()
    assert (root.get("width"), root.findall(".//{*}text"), root[-1].get("id")) == ("89mm", [], "cut")
    assert root.find("{*}title").text == "<a & b>"


def test_a_cancel_leaves_the_old_files_and_no_new_ones(tmp_path):
    (tmp_path / "c-01.svg").write_text("old", encoding="utf-8")
    progress = Progress(lambda doing, _: "file 1" in doing and progress.cancel())
    with pytest.raises(CancelledError):
        files_of(Sheet(), tmp_path / "c.svg", progress)
    assert [each.read_text(encoding="utf-8") for each in tmp_path.iterdir()] == ["old"]
