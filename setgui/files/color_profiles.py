"""Converts a picture from the colors of its embedded ICC profile to sRGB, which the screen and PDFs assume."""

import io
from itertools import product

from PIL import Image, ImageChops, ImageCms, ImageStat

_SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
_SAMPLE_LEVELS = (0, 16, 64, 128, 192, 255)


def to_srgb(picture: Image.Image, embedded: bytes, stored_mode: str) -> Image.Image:
    """A picture in RGB, RGBA or CMYK, converted. `stored_mode` is the mode that its file has.

    The picture comes back as it is if the profile is damaged, is for another kind of picture, or is sRGB already.
    """
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(embedded))
        mode = _described_mode(profile, stored_mode)
        if mode is None:
            return picture
        transform = ImageCms.buildTransform(profile, _SRGB, mode, "RGB")
    except (OSError, ValueError, TypeError, ImageCms.PyCMSError):
        return picture
    if mode == "RGB" and _changes_nothing(transform):
        return picture
    converted = transform.apply(picture if picture.mode == mode else picture.convert(mode))
    converted.info.clear()
    if picture.mode == "RGBA":
        converted.putalpha(picture.getchannel("A"))
    return converted


def _described_mode(profile: ImageCms.ImageCmsProfile, stored_mode: str) -> str | None:
    """The mode that the profile is for, or None if the file's pixels are not of that kind."""
    space = profile.profile.xcolor_space.strip()
    if stored_mode == "CMYK":
        return "CMYK" if space == "CMYK" else None
    if space == "GRAY" and Image.getmodebase(stored_mode) == "L":
        return "L"
    return "RGB" if space == "RGB" and stored_mode != "LAB" else None


def _changes_nothing(transform: ImageCms.ImageCmsTransform) -> bool:
    """Most photos carry one of many sRGB profiles, and converting their pixels would only cost time."""
    levels = bytes(level for color in product(_SAMPLE_LEVELS, repeat=3) for level in color)
    samples = Image.frombytes("RGB", (len(levels) // 3, 1), levels)
    differences = ImageStat.Stat(ImageChops.difference(samples, transform.apply(samples)))
    return max(largest for _, largest in differences.extrema) <= 2
