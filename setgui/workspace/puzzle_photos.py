"""What was read from a picture of a Set board, in the form that is stored with its puzzle."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from PIL import Image

from setgui.errors import UserError
from setgui.files.pictures import decode_picture, encode_picture
from setgui.files.stored_picture import StoredPicture
from setgui.set.boards.picture.reading import CardInPicture, PicturePreview, PictureReading
from setgui.set.card import Card
from setgui.wording import counted
from setgui.workspace.json_values import from_json, to_json
from setgui.workspace.puzzles import Photo


def photo_of(reading: PictureReading) -> Photo:
    preview = reading.preview
    pixels = Image.frombytes("RGB", (preview.width, preview.height), preview.rgb)
    return with_marks(Photo(StoredPicture.of(encode_picture(pixels, jpeg_quality=88)), ""), reading)


def with_marks(photo: Photo, reading: PictureReading) -> Photo:
    """The same picture, with all of this reading but its pixels."""
    marks = to_json(replace(reading, preview=replace(reading.preview, rgb=b"")))[0]
    return Photo(photo.picture, marks, _doubt(reading))


def marks_in(photo: Photo) -> PictureReading:
    """The reading without its pixels, which is quick."""
    try:
        return from_json(photo.marks, PictureReading)
    except ValueError as error:
        raise UserError("The places of the cards on this picture are damaged. Open the picture again.") from error


def with_cards_changed(photo: Photo, changes: Mapping[Card, Card | None], *, correcting: bool) -> Photo:
    """Each card in `changes` gives its place to another, or to none. Only a correction is what the picture shows."""
    reading = marks_in(photo)
    found = []
    for each in reading.found:
        if each.card not in changes:
            found.append(each)
        elif card := changes[each.card]:
            found.append(CardInPicture(card, each.outline, replaced=each.replaced or not correcting))
    return with_marks(photo, replace(reading, found=tuple(found)))


@lru_cache(maxsize=4)
def reading_of(photo: Photo) -> PictureReading:
    """Raises `UserError` if the workspace has lost the picture."""
    reading = marks_in(photo)
    return replace(reading, preview=_preview(photo.picture, max(reading.preview.width, reading.preview.height)))


def _doubt(reading: PictureReading) -> str:
    if reading.repeated:
        return f"{reading.repeated[0]} is marked twice on the picture, so a card is missing here."
    if reading.unsure:
        return f"{counted(len(reading.unsure), 'card')} may have been misread."
    return "The picture may hold more or fewer cards." if reading.doubt else ""


@lru_cache(maxsize=4)
def _preview(picture: StoredPicture, longest: int) -> PicturePreview:
    pixels = decode_picture(picture.data, "The puzzle's picture", longest)
    return PicturePreview(pixels.width, pixels.height, pixels.tobytes())
