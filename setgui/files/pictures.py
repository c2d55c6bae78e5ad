"""Bytes to an upright RGB picture of bounded size. Pillow loads on first use."""

from __future__ import annotations

import io
import warnings
from typing import TYPE_CHECKING

from setgui.errors import UserError
from setgui.files.reading import MB

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PICTURE_BYTES = 250 * MB
MAX_PIXELS = 120_000_000
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif")

_READ = ("PNG", "JPEG", "WEBP", "BMP", "GIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_BMP_HEADER_SIZES = (12, 40, 52, 56, 64, 108, 124)
_BAND_PIXELS = 2_000_000
_ORIENTATION_TAG = 0x0112
_PNG_END = b"IEND\xaeB`\x82"


def is_picture(start: bytes) -> bool:
    """Whether a file that begins with these bytes is a picture, even of a kind that only gets advice."""
    return bool(_format(start))


def decode_picture(data: bytes, name: str, longest: int) -> Image:
    """The picture as a viewer shows it, in RGB, shrunk if need be to `longest` pixels a side."""
    from PIL import Image

    kind = _readable_format(data, name)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=[kind]) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise _too_large(name)
            if kind == "PNG" and _PNG_END not in data:  # Pillow does not miss the last chunks
                raise EOFError
            shrink = min(1, longest / max(picture.size))
            size = max(1, round(picture.width * shrink)), max(1, round(picture.height * shrink))
            picture.draft(None, size)  # a JPEG decodes straight to a half, a quarter or an eighth
            pixels = _decode_webp(data) if kind == "WEBP" and shrink < 0.5 else picture
            return _upright(_shrunk(pixels, size), picture)
    except UserError:
        raise
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise UserError(
            f"{name} is a {kind} picture that is truncated or damaged. Copy, save or download it again."
        ) from error


def _format(start: bytes) -> str:
    if start.startswith(b"\x89PNG\r\n\x1a\n"):
        return "PNG"
    if start.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if start.startswith(b"RIFF") and start[8:12] == b"WEBP":
        return "WEBP"
    if start.startswith(b"BM") and len(start) >= 18 and int.from_bytes(start[14:18], "little") in _BMP_HEADER_SIZES:
        return "BMP"
    if start.startswith((b"GIF87a", b"GIF89a")):
        return "GIF"
    if start.startswith((b"II*\0", b"MM\0*")):
        return "TIFF"
    if start[4:11] == b"ftypavi":
        return "AVIF"
    return "HEIC" if start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS else ""


def _readable_format(data: bytes, name: str) -> str:
    kind = _format(data[:64])
    if kind in _READ:
        return kind
    if kind == "HEIC":
        raise UserError(
            f"{name} is a HEIC photo, which setgui cannot read. Convert it to JPEG: open it in Photos or Preview and "
            "export it, or paste a screenshot of it. An iPhone takes JPEG photos once Settings > Camera > Formats "
            "is set to Most Compatible."
        )
    cause = f"is a picture in {kind} format" if kind else "is not a picture"
    raise UserError(f"{name} {cause}. setgui reads PNG, JPEG, WebP, BMP and GIF: save it as one of those.")


def _too_large(name: str) -> UserError:
    return UserError(
        f"{name} is too large: a picture may have up to {MAX_PIXELS // 1_000_000} megapixels. Save a smaller copy."
    )


def _decode_webp(data: bytes) -> Image:
    """Pillow holds four copies of a WebP's pixels, which is too many for a huge one."""
    import cv2
    import numpy as np
    from PIL import Image

    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise EOFError
    pixels = cv2.cvtColor(pixels, cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGBA)
    return Image.fromarray(pixels)


def _shrunk(picture: Image, size: tuple[int, int]) -> Image:
    """Works down the picture in bands, so that no second copy of a huge one is ever held."""
    from PIL import Image

    step = max(1, min(picture.width // size[0], picture.height // size[1]))
    reduced = Image.new("RGB", (-(-picture.width // step), -(-picture.height // step)))
    rows = step * max(1, _BAND_PIXELS // picture.width // step)
    for top in range(0, picture.height, rows):
        band = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
        reduced.paste(_on_white(band).reduce(step), (0, top // step))
    return reduced.resize(size, Image.Resampling.BILINEAR)


def _on_white(picture: Image) -> Image:
    from PIL import Image

    if picture.mode.startswith("I"):  # 16-bit gray, which `convert` would clip instead of scaling
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture.convert("RGB")


def _upright(picture: Image, original: Image) -> Image:
    from PIL import Image, ImageOps

    try:
        orientation = original.getexif().get(_ORIENTATION_TAG, 1)
    except (OSError, ValueError, SyntaxError):  # spoilt camera notes do not spoil the pixels
        return picture
    if orientation not in range(2, 9):
        return picture
    notes = Image.Exif()
    notes[_ORIENTATION_TAG] = int(orientation)
    picture.info["exif"] = notes.tobytes()
    return ImageOps.exif_transpose(picture)
