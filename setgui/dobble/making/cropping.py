"""Cutting a round or square part out of a photo."""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageStat

from setgui.dobble.making.symbol_pictures import symbol_picture
from setgui.dobble.making.symbols import Crop
from setgui.errors import UserError
from setgui.files.pictures import MAX_PICTURE_BYTES, decode_picture, encode_picture
from setgui.files.reading import read_bytes
from setgui.files.stored_picture import StoredPicture
from setgui.language import tr

_MOST_PIXELS = 600  # a side: 300 to the inch at 50 mm, the most that a symbol takes of a usual card
_MOST_PHOTO_PIXELS = 4096
_FEWEST_PIXELS = 200  # a side, so that a round edge is smooth
_MASK_DETAIL = 3  # the round mask is drawn this many times too large, and shrunk to smooth its edge
_PROBE = 64  # pixels a side at which a picture's shape is judged


def photo_pixels(photo: StoredPicture) -> Image.Image:
    return decode_picture(photo.data, tr("The picture"), _MOST_PHOTO_PIXELS, keep_transparency=True)


def sharper_pixels(photo: StoredPicture, path: Path) -> Image.Image:
    """The photo from the file that it was shrunk from. Raises `UserError` if that is gone, or now shows another."""
    data = read_bytes(path, MAX_PICTURE_BYTES, tr("a picture"))
    if symbol_picture(data, path.name) != photo:
        raise UserError(tr("{path} has changed since it was added.", path=path))
    return decode_picture(data, path.name, _MOST_PHOTO_PIXELS, keep_transparency=True)


def cropped(crop: Crop, pixels: Image.Image | None = None, most: int = _MOST_PIXELS) -> StoredPicture:
    """The picture that a crop shows, of up to `most` pixels a side. Give the `photo_pixels` if they are at hand."""
    pixels = pixels or photo_pixels(crop.photo)
    left, top, side = crop.square(*pixels.size)
    box = (left, top, min(left + side, pixels.width), min(top + side, pixels.height))
    size = min(max(round(side), _FEWEST_PIXELS), most)
    part = pixels.resize((size, size), Image.Resampling.BICUBIC, box, reducing_gap=2)
    if crop.round:
        mask = Image.new("L", (size * _MASK_DETAIL, size * _MASK_DETAIL))
        ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
        part = part.convert("RGBA")
        part.putalpha(ImageChops.multiply(part.getchannel("A"), mask.reduce(_MASK_DETAIL)))
    return StoredPicture.of(encode_picture(part, jpeg_quality=92))


def is_disc(pixels: Image.Image) -> bool:
    """Whether a picture is a solid circle on a clear ground, as a round crop is, whichever program made it."""
    if pixels.mode != "RGBA" or abs(pixels.width - pixels.height) > 0.02 * pixels.width:
        return False
    opacity = pixels.getchannel("A").resize((_PROBE, _PROBE), Image.Resampling.BOX)
    inside, outside = Image.new("L", opacity.size, 0), Image.new("L", opacity.size, 255)
    ImageDraw.Draw(inside).ellipse((2, 2, _PROBE - 3, _PROBE - 3), fill=255)
    ImageDraw.Draw(outside).ellipse((-2, -2, _PROBE + 1, _PROBE + 1), fill=0)
    return ImageStat.Stat(opacity, inside).mean[0] > 240 and ImageStat.Stat(opacity, outside).extrema[0][1] < 16
