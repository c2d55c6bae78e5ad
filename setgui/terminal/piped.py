"""Lines from a pipe or a redirected file."""

import codecs
from collections.abc import Iterator
from typing import BinaryIO

from setgui.console.scripts import MAX_SCRIPT_BYTES
from setgui.errors import UserError
from setgui.files.reading import MB
from setgui.files.text import decode


def piped_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as soon as it arrives, so that another program can hold a conversation."""
    while data := stream.readline(MAX_SCRIPT_BYTES + 1):
        if b"\0" in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            data += stream.read(MAX_SCRIPT_BYTES)  # UTF-16 cannot be cut at a newline byte
        if len(data) > MAX_SCRIPT_BYTES:
            raise UserError(f"The input is not a script: it has over {MAX_SCRIPT_BYTES // MB} MB without a line end.")
        yield from decode(data, "The input", "a script").split("\n")
