"""The one picture decoder: bytes to an upright sRGB picture of bounded size."""

import io
import struct
import warnings

from PIL import Image, ImageOps

from setgui.errors import UserError
from setgui.files.color_profiles import to_srgb
from setgui.files.pictures import MAX_PIXELS, PICTURE_FORMATS, picture_format
from setgui.language import tr

_BAND_PIXELS = 2_000_000
_ORIENTATION_TAG = 0x0112
_SUBFILE_TAG = 254  # its lowest bit marks a TIFF page that is a preview of another
_DNG_TAG = 50706
_PNG_END = b"IEND\xaeB`\x82"
# What Pillow and its codecs raise for a file that they cannot make sense of.
DAMAGE = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    TypeError,
    LookupError,
    ArithmeticError,
    struct.error,
)


def decode(data: bytes, name: str, longest: int, *, trim: bool) -> Image.Image:
    """The picture in RGB or RGBA, at most `longest` pixels a side. `trim` cuts off wholly transparent borders."""
    kind = picture_format(data[:64])
    if not kind:
        raise UserError(
            tr(
                "{name} is not a picture. setgui reads {formats}: save it as one of those.",
                name=name,
                formats=PICTURE_FORMATS,
            )
        )
    try:
        with warnings.catch_warnings(action="ignore"), _open(data, name, kind) as original:
            picture = _scaled(original, data, name, longest, trim=trim)
            picture = _upright(_in_srgb(picture, original), original)
    except UserError:
        raise
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except DAMAGE as error:
        raise UserError(
            tr(
                "{name} is a truncated or damaged {kind} picture. Copy, save or download it again.",
                name=name,
                kind=kind,
            )
        ) from error
    return picture


def hidden_colors_erased(picture: Image.Image) -> Image.Image:
    """With white under its wholly transparent pixels. Black would show as a dark edge where a PDF viewer smooths."""
    if picture.mode != "RGBA":
        return picture
    erased = Image.new("RGBA", picture.size, (255, 255, 255, 0))
    erased.paste(picture, mask=picture.getchannel("A").point([0] + [255] * 255))
    return erased


def _open(data: bytes, name: str, kind: str) -> Image.Image:
    """The picture at its full size, once its header has passed the checks."""
    if kind == "HEIC":
        return _open_heic(data, name)
    picture = Image.open(io.BytesIO(data), formats=[kind])
    _check_size(picture.size, name)
    if kind == "PNG" and _PNG_END not in data:  # Pillow does not miss the last chunks
        raise EOFError
    if kind == "TIFF" and _is_camera_raw(picture, data):
        raise UserError(tr("{name} is a camera's raw file, which setgui cannot develop. Export it as JPEG.", name=name))
    return picture


def _open_heic(data: bytes, name: str) -> Image.Image:
    try:
        from pillow_heif import open_heif
    except ModuleNotFoundError as error:  # the standalone app leaves it out, as it brings code under the GPL
        raise UserError(
            tr(
                "{name} is a HEIC photo, which the standalone app cannot read. Export it as JPEG from your photo "
                "app, or install setgui with pip, which reads HEIC.",
                name=name,
            )
        ) from error

    if _lacks_its_end(data):  # libheif would make up the last pixels
        raise EOFError
    photo = open_heif(io.BytesIO(data))
    _check_size(photo.size, name)
    picture: Image.Image = photo.to_pillow()  # already upright, and with its EXIF orientation reset to say so
    return picture


def _lacks_its_end(heic: bytes) -> bool:
    """Whether the box that holds the pixels says that it is longer than what is left of the file."""
    place = 0
    while place + 16 <= len(heic):
        short_length, kind, long_length = struct.unpack_from(">I4sQ", heic, place)
        place += max(long_length if short_length == 1 else short_length, 8)
        if kind == b"mdat":
            return place > len(heic)
    return False


def _is_camera_raw(picture: Image.Image, data: bytes) -> bool:
    """Raw files are TIFFs, of which Pillow would read only the small preview."""
    tags = picture.getexif()
    return _DNG_TAG in tags or bool(tags.get(_SUBFILE_TAG, 0) & 1) or data[8:11] == b"CR\x02"


def _check_size(size: tuple[int, int], name: str) -> None:
    if size[0] * size[1] > MAX_PIXELS:
        raise _too_large(name)


def _too_large(name: str) -> UserError:
    return UserError(
        tr(
            "{name} is too large: a picture may have up to {most} megapixels. Save a smaller copy.",
            name=name,
            most=MAX_PIXELS // 1_000_000,
        )
    )


def _scaled(original: Image.Image, data: bytes, name: str, longest: int, *, trim: bool) -> Image.Image:
    """The pixels, at most `longest` a side. `trim` first cuts off borders that are wholly transparent."""
    size = _fitted(original.size, longest)
    original.draft(None, size)  # a JPEG decodes straight to a half, a quarter or an eighth
    picture = _decode_webp(data) if original.format == "WEBP" and max(original.size) > 2 * longest else original
    if trim and original.has_transparency_data:
        picture = _converted(picture, "RGBA")
        if not (shown := picture.getbbox()):
            raise UserError(tr("{name} is wholly transparent. Choose a picture that shows something.", name=name))
        picture = picture.crop(shown)
        size = _fitted(picture.size, longest)
    return _shrunk(picture, size, _working_mode(original))


def _fitted(size: tuple[int, int], longest: int) -> tuple[int, int]:
    shrink = min(1, longest / max(size))
    return max(1, round(size[0] * shrink)), max(1, round(size[1] * shrink))


def _decode_webp(data: bytes) -> Image.Image:
    """Decode with OpenCV: Pillow holds four copies of a WebP's pixels, which is too many for a huge one."""
    import cv2
    import numpy as np

    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise EOFError
    pixels = cv2.cvtColor(pixels, cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGBA)
    return Image.fromarray(pixels)


def _working_mode(picture: Image.Image) -> str:
    if picture.mode == "CMYK":  # kept until its profile is applied
        return "CMYK"
    return "RGBA" if picture.has_transparency_data else "RGB"


def _shrunk(picture: Image.Image, size: tuple[int, int], mode: str) -> Image.Image:
    """Works down the picture in bands, so that no second copy of a huge one is ever held."""
    picture.load()
    step = max(1, min(picture.width // size[0], picture.height // size[1]))
    reduced = Image.new(mode, (-(-picture.width // step), -(-picture.height // step)))
    rows = step * max(1, _BAND_PIXELS // picture.width // step)
    for top in range(0, picture.height, rows):
        band = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
        reduced.paste(_converted(band, mode).reduce(step), (0, top // step))
    return reduced if reduced.size == size else reduced.resize(size, Image.Resampling.BILINEAR)


def _converted(picture: Image.Image, mode: str) -> Image.Image:
    """Like `convert`, which would clip 16-bit and floating-point grays instead of scaling them."""
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
        picture.info.pop("transparency", None)  # a 16-bit level, which no longer names a gray
    elif picture.mode == "F":
        picture = picture.point(lambda level: level * 255).convert("L")
    return picture if picture.mode == mode else picture.convert(mode)


def _in_srgb(picture: Image.Image, original: Image.Image) -> Image.Image:
    """Applies the original's color profile. As in viewers, one that is damaged or does not fit is ignored."""
    if embedded := original.info.get("icc_profile"):
        picture = to_srgb(picture, embedded, original.mode)
    return picture.convert("RGB") if picture.mode == "CMYK" else picture


def on_white(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGB":
        return picture
    white = Image.new("RGB", picture.size, "white")
    white.paste(picture, mask=picture)
    return white


def _upright(picture: Image.Image, original: Image.Image) -> Image.Image:
    try:
        orientation = original.getexif().get(_ORIENTATION_TAG, 1)
    except DAMAGE:  # spoilt camera notes do not spoil the pixels
        return picture
    if orientation not in range(2, 9):
        return picture
    notes = Image.Exif()
    notes[_ORIENTATION_TAG] = int(orientation)
    picture.info["exif"] = notes.tobytes()
    return ImageOps.exif_transpose(picture)
