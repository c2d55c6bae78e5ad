"""What was read from a picture of a Set board, in the form that is stored with its puzzle."""

import io
from dataclasses import replace
from functools import lru_cache

from PIL import Image

from setgui.errors import UserError
from setgui.files.pictures import decode_picture
from setgui.files.stored_picture import StoredPicture
from setgui.set.boards.picture.reading import Preview, Reading
from setgui.workspace.encoding import from_json, to_json
from setgui.workspace.puzzles import Photo


def photo_of(reading: Reading) -> Photo:
    preview, encoded = reading.preview, io.BytesIO()
    Image.frombytes("RGB", (preview.width, preview.height), preview.rgb).save(encoded, "JPEG", quality=88)
    return Photo(StoredPicture.of(encoded.getvalue()), marks_of(reading))


def marks_of(reading: Reading) -> str:
    """All of a reading but its pixels."""
    return to_json(replace(reading, preview=replace(reading.preview, rgb=b"")))[0]


@lru_cache(maxsize=4)
def reading_of(photo: Photo) -> Reading:
    """Raises `UserError` if the workspace has lost the picture."""
    try:
        reading = from_json(photo.marks, Reading)
    except ValueError as error:
        raise UserError("The places of the cards on this picture are damaged. Open the picture again.") from error
    return replace(reading, preview=_preview(photo.picture, max(reading.preview.width, reading.preview.height)))


@lru_cache(maxsize=4)
def _preview(picture: StoredPicture, longest: int) -> Preview:
    pixels = decode_picture(picture.data, "The puzzle's picture", longest)
    return Preview(pixels.width, pixels.height, pixels.tobytes())
