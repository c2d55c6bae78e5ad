import struct
import subprocess
import sys
import zlib
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps
from PySide6.QtGui import QColorSpace

from setgui.errors import UserError
from setgui.files.pictures import decode_picture, is_picture
from tests.pictures import encoded

KINDS = ["PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF", "AVIF"]
NOISE = Image.fromarray(np.random.default_rng(0).integers(256, size=(40, 60, 3), dtype=np.uint8))
ADOBE_RGB = QColorSpace(QColorSpace.NamedColorSpace.AdobeRgb).iccProfile().data()
IN_ADOBE_RGB, IN_SRGB = (180, 80, 60), (206, 79, 56)
# Written by pillow-heif in Adobe RGB: 96 by 64, IN_ADOBE_RGB on the left and white on the right, to turn clockwise.
HEIC = Path(__file__).with_name("turned.heic").read_bytes()


def press_profile():
    """An ICC profile for a press on which cyan, magenta and yellow all print middle gray."""
    ramp = bytes(range(256))
    corners = b"".join(
        bytes([0 if inks[3] else 128 if any(inks) else 255, 128, 128]) for inks in product((0, 1), repeat=4)
    )
    identity = struct.pack(">9i", *(65536 * np.eye(3, dtype=int)).flat)
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + corners + ramp * 3
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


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


def test_without_its_decoder_a_heic_photo_is_refused_by_name(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(UserError, match=r"is a HEIC photo.*Export it as JPEG"):
        decode(HEIC)


def test_a_heic_photo_is_turned_once_and_its_profile_applied():
    picture = decode(HEIC)
    assert picture.size == (64, 96)
    assert picture.getpixel((32, 10)) == pytest.approx(IN_SRGB, abs=4)
    assert picture.getpixel((32, 86)) == pytest.approx((255, 255, 255), abs=4)


@pytest.mark.parametrize("share", [0.05, 0.5, 0.99])
def test_a_truncated_heic_photo_is_an_error(share):
    with pytest.raises(UserError, match="truncated or damaged HEIC"):
        decode(HEIC[: int(len(HEIC) * share)])


@pytest.mark.parametrize("kind", ["AVIF", "TIFF"])
def test_a_picture_on_its_side_is_turned_and_shrunk(kind):
    picture = Image.new("RGB", (300, 150), "white")
    picture.paste("black", (0, 0, 150, 150))
    notes = Image.Exif()
    notes[0x0112] = 6
    small = decode(encoded(picture, kind, exif=notes))
    assert small.size == (50, 100)
    assert small.getpixel((25, 10)) == pytest.approx((0, 0, 0), abs=4)


def test_a_raw_file_is_not_read_as_its_preview():
    with pytest.raises(UserError, match="raw file"):
        decode(encoded(NOISE, "TIFF", tiffinfo={254: 1}))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF", "AVIF"])
def test_an_adobe_rgb_picture_gets_its_true_colors(kind):
    data = encoded(Image.new("RGB", (16, 16), IN_ADOBE_RGB), kind, icc_profile=ADOBE_RGB)
    assert decode(data).getpixel((8, 8)) == pytest.approx(IN_SRGB, abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_a_cmyk_picture_gets_the_colors_of_its_inks(kind):
    data = encoded(Image.new("CMYK", (16, 16), (255, 0, 0, 0)), kind, icc_profile=press_profile())
    assert decode(data).getpixel((8, 8)) == pytest.approx((119, 119, 119), abs=4)


@pytest.mark.parametrize("profile", ["damaged", "for inks", "sRGB"])
def test_a_profile_with_nothing_to_say_leaves_the_pixels_alone(profile):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    embedded = {"damaged": ADOBE_RGB[:150], "for inks": press_profile(), "sRGB": srgb}[profile]
    assert decode(encoded(NOISE, icc_profile=embedded)).tobytes() == NOISE.tobytes()


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "WEBP"])
def test_transparency_is_kept_when_asked_and_empty_borders_go(kind):
    picture = Image.new("RGBA", (300, 300), (255, 0, 0, 0))
    picture.paste((*IN_ADOBE_RGB, 128), (100, 100, 180, 140))
    data = encoded(picture, kind, icc_profile=ADOBE_RGB, lossless=True)
    kept = decode_picture(data, "cat", 100, keep_transparency=True)
    assert kept.size == (80, 40)
    assert kept.getpixel((8, 8)) == pytest.approx((*IN_SRGB, 128), abs=3)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "TIFF"])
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
        ("I;16B", 0x8080, "TIFF", {}, (128, 128, 128)),
        ("F", 0.5, "TIFF", {}, (128, 128, 128)),
        ("LAB", (255, 128, 128), "TIFF", {}, (255, 255, 255)),
        ("RGBA", (0, 0, 0, 0), "AVIF", {}, (255, 255, 255)),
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
