import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from setgui.errors import UserError
from setgui.files.pictures import decode_picture, is_picture
from tests.pictures import encoded

KINDS = ["PNG", "JPEG", "WEBP", "BMP", "GIF"]
NOISE = Image.fromarray(np.random.default_rng(0).integers(256, size=(40, 60, 3), dtype=np.uint8))


def decode(data, longest=100):
    return decode_picture(data, "table.pic", longest)


def png_claiming(width, height):
    data = bytearray(encoded(NOISE))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize("kind", KINDS)
def test_each_format_is_told_by_content_and_read(kind):
    data = encoded(Image.new("RGB", (30, 20), (200, 30, 60)), kind)
    assert is_picture(data[:64])
    assert decode(data).getpixel((5, 5)) == pytest.approx((200, 30, 60), abs=4)


@pytest.mark.parametrize("text", [b"", b"2RFO 1GOD", b"BMW, Audi, Fiat, Seat, Kia", b"<html>", b"RIFF....WAVE"])
def test_other_files_are_not_pictures(text):
    assert not is_picture(text)
    with pytest.raises(UserError, match="is not a picture"):
        decode(text)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.02, 0.5, 0.99])
def test_a_truncated_file_is_an_error(kind, share):
    data = encoded(NOISE, kind)
    with pytest.raises(UserError, match=r"table\.pic .* truncated"):
        decode(data[: int(len(data) * share)])


@given(st.sampled_from(KINDS), st.lists(st.tuples(st.integers(4, 200), st.integers(0, 255)), max_size=4))
def test_a_damaged_file_reads_or_is_refused(kind, damage):
    data = bytearray(encoded(NOISE, kind))
    for place, byte in damage:
        data[place] = byte
    try:
        outcome = decode(bytes(data)).mode
    except UserError as error:
        outcome = str(error)
    assert outcome.startswith(("RGB", "table.pic is"))


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    with pytest.raises(UserError, match="up to 120 megapixels"):
        decode(png_claiming(side, side))


def test_heic_gets_advice():
    data = b"\0\0\0\x18ftypheic" + bytes(60)
    assert is_picture(data)
    with pytest.raises(UserError, match=r"HEIC.*Convert it to JPEG"):
        decode(data)


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied(kind, orientation):
    notes = Image.Exif()
    notes[0x0112] = orientation
    tagged = NOISE.copy()
    tagged.info["exif"] = notes.tobytes()
    data = encoded(NOISE, kind, exif=notes, lossless=True)
    assert decode(data).tobytes() == ImageOps.exif_transpose(tagged).tobytes()


@pytest.mark.parametrize(
    ("mode", "color", "kind", "options", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", {}, (255, 255, 255)),
        ("LA", (0, 128), "PNG", {}, (127, 127, 127)),
        ("P", 0, "PNG", {"transparency": 0}, (255, 255, 255)),
        ("I;16", 0x8080, "PNG", {}, (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0)),
        ("1", 1, "BMP", {}, (255, 255, 255)),
    ],
)
def test_every_mode_looks_as_it_does_on_white(mode, color, kind, options, seen):
    data = encoded(Image.new(mode, (16, 16), color), kind, **options)
    assert decode(data).getpixel((8, 8)) == pytest.approx(seen, abs=2)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_large_picture_is_shrunk_whole(kind):
    picture = Image.new("RGB", (1501, 2999), "blue")
    picture.paste("red", (0, 2400, 1501, 2999))
    small = decode(encoded(picture, kind), 300)
    assert small.size == (150, 300)
    assert small.getpixel((70, 230)) == pytest.approx((0, 0, 255), abs=4)
    assert small.getpixel((149, 299)) == pytest.approx((255, 0, 0), abs=4)


def test_telling_a_picture_loads_nothing_heavy():
    modules = "setgui.files.pictures, setgui.set.boards.picture.reading"
    code = f"import sys, {modules}; print({{'PIL', 'numpy', 'cv2'}} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
