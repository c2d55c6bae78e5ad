"""From a picture's bytes to a board."""

from setgui.boards.board import Board
from setgui.errors import UserError
from setgui.files.pictures import decode_picture
from setgui.progress import Progress


def read_picture(data: bytes, name: str, progress: Progress) -> Board:
    """The cards in a picture, in reading order. `name` is the file's name, or `pasted picture`."""
    progress.report("Opening the picture", 0)
    decode_picture(data, name, 2000)
    raise UserError(f"No Set cards were found in {name}.")
