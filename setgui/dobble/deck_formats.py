"""A deck as a file that reads back as the same deck: text, CSV, JSON or a workbook."""

import csv
import io
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress

from setgui.dobble.deck import Deck, quoted, tidy_symbol
from setgui.dobble.reading import MAX_BYTES, PROPOSE, read
from setgui.dobble.reading.exports import guarded, header
from setgui.errors import UserError
from setgui.files.documents import open_document
from setgui.files.reading import MB
from setgui.language import first_of, tr
from setgui.progress import Progress


def deck_file(deck: Deck, suffix: str) -> bytes:
    """The content of a `.csv`, `.json` or `.xlsx` file. Any other suffix gives text with a card on each line."""
    _check(deck)
    match suffix.lower():
        case ".csv":
            data = _csv(_table(map(guarded, card) for card in deck.cards), "\r\n").encode("utf-8-sig")
        case ".json":
            data = _json(deck).encode()
        case ".xlsx":
            from setgui.files.workbook import workbook_file  # openpyxl's work begins here

            data = workbook_file("Cards", _table(deck.cards))
        case _:
            data = _text(deck).encode()
    if len(data) > (most := MAX_BYTES["deck"]):
        raise UserError(
            tr("The deck would take more than the {most} MB of a deck file. Shorten its symbols.", most=most // MB)
        )
    return data


def _check(deck: Deck) -> None:
    if not deck.cards:
        raise UserError(tr("The deck has no cards to save. Add a card first."))
    deck.within_limits(tr("The deck"))
    if odd := [symbol for symbol in deck.holders if tidy_symbol(symbol) != symbol]:
        raise UserError(
            tr(
                "A deck file cannot hold the invisible characters in {symbols}. Retype the name.",
                symbols=first_of(map(quoted, odd), 5),
            )
        )


def _text(deck: Deck) -> str:
    """The plainest form that reads back: bare symbols, then quoted ones, then a table with a header."""
    for text in ("".join(",".join(card) + "\n" for card in deck.cards), _csv(deck.cards, "\n")):
        with suppress(UserError):
            # Through bytes, as a file is read: the first letters of a symbol can look like the mark of a format.
            reading = read(
                open_document(text.encode(), tr("The deck"), tr("a deck"), Progress()), "deck", PROPOSE, Progress()
            )
            if reading.deck == deck and not reading.needs_a_look:
                return text
    return _csv(_table(map(guarded, card) for card in deck.cards), "\n")


def _table(cards: Iterable[Iterable[str]]) -> list[list[str]]:
    rows = [[str(number), *card] for number, card in enumerate(cards, 1)]
    return [header(max(map(len, rows)) - 1), *rows]


def _csv(rows: Iterable[Sequence[str]], line_end: str) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(rows)
    return text.getvalue()


def _json(deck: Deck) -> str:
    cards = ",\n".join("  " + json.dumps(card, ensure_ascii=False) for card in deck.cards)
    return f'{{"cards": [\n{cards}\n]}}\n'
