"""Text that stands before the first symbol of every card or after its last, with no separator to part it off."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from setgui.dobble.deck import quoted
from setgui.dobble.reading.guess import Table, sample, usual_width

_LONGEST = 40  # characters
_PIECE = re.compile(r"\d+|[^\W\d]+|.")


def without_margins(table: Table) -> Iterator[Table]:
    """For `Card 1 has cat, dog`, `1.3, 6, 13` or `cat, dog (1)`. It weighs less, so it wins only by playing better."""
    if table.weight < 0 or usual_width(table.rows) < 3:
        return
    some = [cells for row in sample(table.rows, 60) if len(cells := list(filter(None, row))) > 2]
    start = _shared_start([row[0] for row in some], [row[1] for row in some])
    end = _shared_start([row[-1][::-1] for row in some], [row[-2][::-1] for row in some])
    if not start and not end:
        return
    rows, cut = [list(row) for row in table.rows], dict[str, str]()
    for row in rows:
        filled = [place for place, each in enumerate(row) if each]
        first, last = filled[0], filled[-1]
        if start and (found := start.match(row[first])):
            cut.setdefault("start", found[0])
            row[first] = row[first][found.end() :]
        if end and (found := end.match(row[last][::-1])):
            cut.setdefault("end", found[0][::-1])
            row[last] = row[last][: -found.end()]
    notes = " and ".join(f"{quoted(text.strip())} at the {side}" for side, text in cut.items())
    yield table._replace(rows=rows, how=f"{table.how}, without {notes} of each line", weight=max(0, table.weight - 1))


def _shared_start(cells: Sequence[str], neighbours: Sequence[str]) -> re.Pattern[str] | None:
    """The longest start, with any numbers in it, that nearly all the cells have and their neighbours lack."""
    ours = Counter(start for each in cells for start in _starts(each))
    theirs = Counter(start for each in neighbours for start in _starts(each))
    shared = [start for start, count in ours.items() if count >= 0.8 * len(cells) and 4 * theirs[start] < count]
    return re.compile(max(shared, key=len) + "(?=.)") if shared else None


def _starts(text: str) -> Iterator[str]:
    """A pattern for each start of the text that ends with a sign or a space."""
    pattern = ""
    for piece in _PIECE.findall(text[:_LONGEST])[:-1]:
        pattern += r"\d++" if piece.isdecimal() else re.escape(piece)
        if not piece.isalnum():
            yield pattern
