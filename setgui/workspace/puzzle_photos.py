"""What was read from a picture of a Set board, in the form that is stored with its puzzle."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from PIL import Image

from setgui.errors import UserError
from setgui.files.pictures import decode_picture, encode_picture
from setgui.files.stored_picture import StoredPicture
from setgui.language import tr
from setgui.set.boards.picture.reading import CardInPicture, PicturePreview, PictureReading
from setgui.set.card import Card
from setgui.workspace.json_values import from_json, to_json
from setgui.workspace.puzzles import PuzzlePhoto


def photo_of(reading: PictureReading) -> PuzzlePhoto:
    preview = reading.preview
    pixels = Image.frombytes("RGB", (preview.width, preview.height), preview.rgb)
    return with_marks(PuzzlePhoto(StoredPicture.of(encode_picture(pixels, jpeg_quality=88)), ""), reading)


def with_marks(photo: PuzzlePhoto, reading: PictureReading) -> PuzzlePhoto:
    """The same picture, with all of this reading but its pixels."""
    marks = to_json(replace(reading, preview=replace(reading.preview, rgb=b"")))[0]
    return PuzzlePhoto(
        photo.picture, marks, "unsure" if reading.repeated or reading.unsure or reading.may_be_miscounted else ""
    )


def marks_in(photo: PuzzlePhoto) -> PictureReading:
    """The reading without its pixels, which is quick."""
    try:
        return from_json(photo.marks, PictureReading)
    except ValueError as error:
        raise UserError(tr("The places of the cards on this picture are damaged. Open the picture again.")) from error


def with_cards_changed(photo: PuzzlePhoto, changes: Mapping[Card, Card | None], *, correcting: bool) -> PuzzlePhoto:
    """Each card in `changes` gives its place to another, or to none. Only a correction is what the picture shows."""
    reading = marks_in(photo)
    found, taken = [], list(reading.taken)
    for each in reading.found:
        if each.card not in changes:
            found.append(each)
        elif card := changes[each.card]:
            found.append(CardInPicture(card, each.outline, replaced=each.replaced or not correcting))
        else:
            taken.append(each.outline)
    return with_marks(photo, replace(reading, found=tuple(found), taken=tuple(taken)))


@lru_cache(maxsize=4)
def reading_of(photo: PuzzlePhoto) -> PictureReading:
    """Raises `UserError` if the workspace has lost the picture."""
    reading = marks_in(photo)
    return replace(reading, preview=_preview(photo.picture, max(reading.preview.width, reading.preview.height)))


@lru_cache(maxsize=4)
def _preview(picture: StoredPicture, longest: int) -> PicturePreview:
    pixels = decode_picture(picture.data, tr("The puzzle's picture"), longest)
    return PicturePreview(pixels.width, pixels.height, pixels.tobytes())
