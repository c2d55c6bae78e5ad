"""Tables of marks, with cards along one side and symbols along the other."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from setgui.dobble.deck import quoted
from setgui.dobble.reading.guess import (
    CARD_WORD,
    SYMBOL_WORD,
    Guess,
    Table,
    cell,
    counts_up,
    numbered,
    sample,
    turned,
    width,
)
from setgui.dobble.reading.headings import TOTAL_WORD
from setgui.files.tables import MAX_CELLS, Rows

_MARKS = {"1", "1.0", "1.00", "1.", "true", "wahr", "vrai", "yes", "ja", "oui", "✔\ufe0f", *"xyto*#+×✓✔☑✅✗•●■█○"}
_BLANKS = {"", "0", "0.0", "0.00", "0.", "false", "falsch", "faux", "no", "nein", "non", "nan", "na", *"nf-–._·☐□"}
_PLAIN = _MARKS | _BLANKS


def matrix_guesses(table: Table) -> Iterator[Guess]:
    """The axis labelled with numbers is the cards, or else the rows are. The other way round is only offered."""
    if not _is_matrix(sample(table.rows, 40)) or len(table.rows) * max(map(len, table.rows)) > MAX_CELLS:
        return
    inside = [place for place, row in enumerate(table.rows) if _is_marks(row)]
    body = table.rows[inside[0] : inside[-1] + 1]
    if _is_total(body[-1], body[:-1]):
        body.pop()
    columns = turned(body)
    others = [place for place, column in enumerate(columns) if 3 * _strays(column) > len(column)]
    left = [place for place in others if 2 * place < len(columns)]
    first = left[-1] + 1 if left else 0
    last = min(set(others) - set(left), default=len(columns))
    if last - first < 3:
        return
    header = next((row for row in table.rows[: inside[0]][::-1] if 2 * width(row) > last - first), [])
    if header and header[0] and first and width(header) == len(header) == last - first and others == left:
        header = [""] * first + header  # no cell over the row labels
    column_labels = [cell(header, place) for place in range(first, last)]
    row_labels = columns[first - 1] if first else [""] * len(body)
    marks = [[cell(row, place) for place in range(first, last)] for row in body]
    doubts = [
        f"{quoted(each)} in row {number} of the matrix is not a usual mark, and was counted as one."
        for number, row in enumerate(marks, 1)
        for each in row
        if each.lower() not in _PLAIN and each != "2"
    ][:5]
    after = table.rows[inside[-1] + 1 :]
    doubts += [
        f"The row {quoted(' '.join(row))} below the matrix was left out." for row in after if not _is_total(row, body)
    ][:5]
    lead = _card_likeness(row_labels) - _card_likeness(column_labels)
    for axis, rows, names, chosen in (
        ("row", marks, column_labels, lead >= 0),
        ("column", turned(marks), row_labels, lead < 0),
    ):
        symbols = [name or str(place) for place, name in enumerate(names, 1)]
        # A pivot counts a symbol that is on a card twice.
        cards = [
            [
                symbol
                for symbol, mark in zip(symbols, row, strict=True)
                if mark.lower() not in _BLANKS
                for _ in range(2 if mark == "2" else 1)
            ]
            for row in rows
        ]
        weight = 9 if chosen else 6 if lead else 8
        yield table.guess(
            cards,
            f"a matrix of marks with a card in each {axis}",
            "" if any(names) else "with symbols named by position",
            weight=weight - 5 if table.labels_cut else weight,
            sure=table.weight >= 0,
            doubts=doubts,
            offered_only=not chosen,
        )


def _strays(cells: Sequence[str]) -> int:
    return sum(each.lower() not in _PLAIN for each in cells)


def _is_marks(row: Sequence[str]) -> bool:
    """Marks and blanks, but for a label or two and a total."""
    strays = _strays(row)
    return len(row) > 2 and strays <= min(4, len(row) / 2) and strays < width(row) and not counts_up(row[1:])


def _is_matrix(rows: Sequence[Sequence[str]]) -> bool:
    body = [[each.lower() for each in row] for row in rows if _is_marks(row)]
    uses = Counter(each for row in body for each in row)
    mark = max(sorted(_MARKS), key=uses.__getitem__)
    repeated = sum(row.count(mark) > 1 for row in body)
    return repeated >= max(3, len(rows) / 5) and 2 * len(body) > len(rows) and any(uses[blank] for blank in _BLANKS)


def _is_total(row: Sequence[str], above: Rows) -> bool:
    if TOTAL_WORD.search(next(filter(None, row))):
        return True
    sums = [str(sum(each.lower() in _MARKS for each in column)) for column in turned(above)]
    return 2 * sum(total == each != "0" for total, each in zip(sums, row, strict=False)) > len(sums)


def _card_likeness(labels: Sequence[str]) -> int:
    def most(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(label)) for label in labels) > len(labels)

    if most(CARD_WORD.search):
        return 3
    if most(str.isdecimal):
        return 2
    if most(SYMBOL_WORD.search):
        return -1
    return 1 if most(numbered) else 0
