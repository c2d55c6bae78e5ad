"""Lines of text as rows of cells."""

import csv
import io

MAX_CELLS = 2_000_000

Rows = list[list[str]]


def split_plainly(text: str, separator: str) -> Rows:
    """Quotes are ordinary characters here."""
    return [line.split(separator) for line in text.split("\n")]


def split_quoted(text: str, separator: str, quote: str = '"') -> Rows:
    """As a spreadsheet reads it: a quoted cell may hold separators and line ends. A stray quote is left as it is."""
    if quote not in text or len(separator) > 1:
        return split_plainly(text, separator)

    def read(part: str) -> Rows | None:
        try:
            return list(
                csv.reader(io.StringIO(part), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
            )
        except csv.Error:
            return None

    return read(text) or [(read(line.rstrip(" ")) or [line.split(separator)])[0] for line in text.split("\n")]
