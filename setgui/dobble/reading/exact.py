"""The two forms that say outright what their cards are, so that nothing is guessed. Exports use them.

One is a table headed `Card, Symbol 1, Symbol 2…` with its rows numbered from 1. The other is `{"cards": [[…], …]}`.
"""

import csv
import io
import json
import re

from setgui.dobble.reading.guess import Guess
from setgui.files.tables import Rows

_FORMULA_START = re.compile(r"'*[=+\-@]")


def header(symbols: int) -> list[str]:
    return ["Card", *(f"Symbol {number}" for number in range(1, symbols + 1))]


def guarded(symbol: str) -> str:
    """A CSV cell that no spreadsheet takes for a formula. Reading takes the apostrophe off again."""
    return "'" + symbol if _FORMULA_START.match(symbol) else symbol


def exact_table(rows: Rows) -> Guess | None:
    rows = list(filter(any, rows))
    if len(rows) < 2 or rows[0] != header(max(map(len, rows)) - 1):
        return None
    if any(row[0] != str(number) for number, row in enumerate(rows[1:], 1)):
        return None
    how = "a table of numbered cards"
    return Guess([row[1:] for row in rows[1:]], how, how)


def exact_text(text: str) -> Guess | None:
    if start := re.match(r"Card([,;\t])Symbol 1\b", text):
        return _exact_csv(text, start[1])
    if re.match(r'\{\s*"cards":\s*\[\s*\[\s*"', text):
        return _exact_json(text)
    return None


def _exact_csv(text: str, separator: str) -> Guess | None:
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
    return exact_table([list(map(_unguarded, row)) for row in rows])


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA_START.match(cell) else cell


def _exact_json(text: str) -> Guess | None:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return None
    cards = document["cards"]
    if len(document) > 1 or not isinstance(cards, list):
        return None
    if not all(isinstance(card, list) and all(isinstance(symbol, str) for symbol in card) for card in cards):
        return None
    how = "a list of cards, in JSON under “cards”"
    return Guess(cards, how, how)
