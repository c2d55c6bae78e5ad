"""Tables with one card and one of its symbols on each line."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, permutations

from setgui.dobble.deck import quoted
from setgui.dobble.reading.guess import (
    CARD_WORD,
    SYMBOL_WORD,
    Guess,
    Table,
    cell,
    in_order,
    numbered,
    sample,
    usual_width,
    width,
)

_MOST_COLUMNS = 4


def link_guesses(table: Table) -> Iterator[Guess]:
    some = sample(table.rows)
    places = [place for place in range(8) if any(cell(row, place) for row in some[3:])]
    if len(places) > _MOST_COLUMNS:
        places = [
            place for place in places if any(word.search(cell(some[0], place)) for word in (CARD_WORD, SYMBOL_WORD))
        ]
    if len(table.rows) < 9 or not 2 <= len(places) <= _MOST_COLUMNS:
        return
    start = next(place for place, row in enumerate(table.rows) if width(row) > 1 or place >= 3)
    for card_place, symbol_place in permutations(places, 2):
        rows = table.rows[start:]
        titles = card_title, symbol_title = cell(rows[0], card_place), cell(rows[0], symbol_place)
        below = [cell(row, card_place) for row in sample(rows)[1:]]
        if 2 * len(set(below)) > len(below) and len(rows) == len(below) + 1:
            continue
        header = not any(map(numbered, titles)) and all(
            cell(row, card_place) != card_title and cell(row, symbol_place) != symbol_title for row in rows[1:]
        )
        cards, label, odd = defaultdict(list), "", []
        for row in rows[1:] if header else rows:
            label = cell(row, card_place) or label  # a spreadsheet may name a card only once
            if label and cell(row, symbol_place):
                cards[label].append(row[symbol_place])
            else:
                odd.append(row)
        if len(cards) < 3 or usual_width(list(cards.values())) < 3 or 10 * len(odd) > len(rows):
            continue
        named = header and bool(CARD_WORD.search(card_title) or SYMBOL_WORD.search(symbol_title))
        against = header and not named and bool(CARD_WORD.search(symbol_title) or SYMBOL_WORD.search(card_title))
        numbers = all(map(numbered, cards)) and not all(numbered(cell(row, symbol_place)) for row in some[3:])
        grouped = len(list(groupby(filter(None, below)))) == len(set(below) - {""})
        clues = ((3, named), (2, numbers), (1, grouped))
        yield table.guess(
            in_order(cards),
            f"a card (column {card_place + 1}) and a symbol (column {symbol_place + 1}) per line",
            "skipping the header" if header or start else "",
            weight=(1 if usual_width(some) == 2 else -6) + sum(points for points, holds in clues if holds),
            sure=named and grouped and usual_width(some) == 2,
            doubts=[f"{quoted(' '.join(row))} is not a card and a symbol, so it was left out." for row in odd[:5]],
            offered_only=against,
        )
