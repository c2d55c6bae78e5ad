"""Tables that list each card's symbols, in a row or a column, perhaps among titles and card numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setgui.dobble.deck import MAX_CARDS, MAX_PRINTED, quoted
from setgui.dobble.planes import full_size
from setgui.dobble.reading.guess import (
    CARD_WORD,
    Guess,
    Table,
    cell,
    counts_up,
    in_order,
    numbered,
    sample,
    turned,
    usual_width,
    width,
)
from setgui.dobble.reading.headings import has_caption, has_title_word, is_header, is_marked
from setgui.dobble.reading.labels import counts_through
from setgui.files.tables import MAX_CELLS, Rows
from setgui.wording import counted, listed

BY_LINE = "one card per line"

_EDGE = 12  # how many rows a title or a footer may take


class _Column(NamedTuple):
    """A column that seems to hold something other than symbols."""

    place: int
    holds: str
    weight: int


def list_guesses(table: Table) -> Iterator[Guess]:
    rows = table.rows
    layout = BY_LINE if table.how.startswith("split") else "a list of cards"
    yield table.guess(rows, layout)
    too_large = len(rows) > MAX_CARDS + 2 * _EDGE or sum(map(width, rows)) > MAX_PRINTED + 4 * MAX_CARDS
    if too_large or len(set[str]().union(*sample(rows))) < 3:
        return
    yield from _tidied(table, rows, layout)
    yield from _by_symbol(table)
    if 3 <= len(rows) < usual_width(rows) and len(rows) * max(map(len, rows)) < MAX_CELLS:
        full = [row for row in rows if 2 * width(row) > usual_width(rows)]
        if any(len({*row, ""}) <= width(row) for row in full) or len(set(map(frozenset, full))) < len(full):
            columns = list(filter(any, turned(full)))
            aside = table._replace(weight=table.weight - 3, sure=False)
            if len(full) < len(rows):
                aside = aside._replace(how=f"{table.how}, without {counted(len(rows) - len(full), 'short line')}")
            yield aside.guess(columns, "one card per column")
            yield from _tidied(aside, columns, "one card per column")


def _tidied(table: Table, rows: Rows, layout: str) -> Iterator[Guess]:
    columns = list(_other_columns(rows))
    likely = [column for column in columns if column.weight > 0]
    for left_out in dict.fromkeys([(), *((column,) for column in columns), tuple(likely), tuple(columns)]):
        places = {column.place for column in left_out}
        cards = [[each for place, each in enumerate(row) if each and place not in places] for row in rows]
        labels = _labels(rows, left_out[0]) if left_out else []
        skipped = _not_cards(cards, labels)
        notes = [f"without its {listed(dict.fromkeys(c.holds for c in left_out))}"] if left_out else []
        if labels and (first := next(filter(None, map(numbered, labels)), None)) and first[1] != 1:
            notes.append("numbering the cards from 1")
        weight = sum(column.weight for column in left_out)
        if left_out and not any(skipped.values()):
            yield table.guess(cards, layout, *notes, weight=weight)
        if skipped and len(skipped) <= len(rows) / 2:
            doubts = [
                f"{quoted(' '.join(filter(None, rows[place])))} does not look like a card, so it was left out."
                for place, clear in skipped.items()
                if not clear
            ]
            titled = any(is_header(rows[place], rows) for place in list(skipped)[:_EDGE])
            if not any(skipped.values()):
                weight -= 1
            elif titled or len(rows) - len(skipped) > 5:
                weight += 1
            yield table.guess(
                [card for place, card in enumerate(cards) if place not in skipped],
                layout,
                *notes,
                f"skipping {counted(len(skipped), 'title or header line')}",
                weight=weight,
                sure=titled and not doubts and len(rows) > 7 and all(column.weight > 0 for column in left_out),
                doubts=doubts[:5],
            )


def _labels(rows: Rows, column: _Column) -> list[str]:
    """Each row's card number, with 1 for a card's letter. Nothing if the column holds neither."""
    cells = [cell(row, column.place) for row in rows]
    if column.holds == "card letters":
        return ["1" if 0 < len(each.strip("().:")) < 3 else each for each in cells]
    return cells if column.holds == "card numbers" else []


def _other_columns(rows: Rows) -> Iterator[_Column]:
    size = usual_width(rows)
    body = [row for row in rows if abs(width(row) - size) <= 1]
    if len(body) < 3 or size < 3:
        return
    uses = Counter(each for row in body for each in row)
    filled = [
        place
        for place in range(min(200, max(map(len, body))))
        if 2 * sum(bool(cell(row, place)) for row in body) > len(body)
    ]
    for place in dict.fromkeys(filled[:3] + filled[-1:]):
        labels = [cell(row, place) for row in body]
        below = labels[1:] if not numbered(labels[0]) else labels
        own = sum(uses[label] == 1 for label in below) >= 0.9 * len(below)
        headed = place == filled[0] and not numbered(labels[0]) and bool(CARD_WORD.search(labels[0]))
        different = len(set(below)) >= 0.9 * len(below)
        apart = place in (filled[0], filled[-1]) or not numbered(labels[0])
        if place == filled[0] and own and counts_through(below) and not numbered(below[0]):
            yield _Column(place, "card letters", 2)
        elif (counts_up(below) and (own or (apart and len(below) > 4))) or (
            headed and different and all(map(numbered, below))
        ):
            # In a deck of numbers, a column that counts up may well be symbols.
            if own or headed or not labels[0]:
                yield _Column(place, "card numbers", 2)
            else:
                yield _Column(place, "card numbers", 1 if place == filled[0] else 0)
        elif own and (headed or len(body) > 2 * size):
            yield _Column(place, "card names", 1)
        elif different and place == filled[0] and len(body) > 11 and all(map(numbered, below)):
            yield _Column(place, "card numbers", -1)
        elif len(set(labels[1:])) == 1 and len(body) > max(6, size + 1):
            yield _Column(place, "column that never changes", 0)


def _not_cards(cards: Rows, labels: Sequence[str]) -> dict[int, bool]:
    """The places of titles, headers, comments and footers, each with whether it is clearly one.

    A card with symbols dropped or misspelt must stay, to be found and mended, so it takes a row whose cells are
    mostly on no card.
    """
    size = usual_width(cards)
    if size < 2:
        return {}
    slack = 1 if size > 3 else 0
    uses = Counter(
        each for card in set(map(tuple, cards)) if abs(len(card) - size) <= slack for each in set(map(str.lower, card))
    )
    captions = sum(has_caption(" ".join(card)) for card in cards)
    counts = {sum(abs(len(card) - size) <= off for card in cards[1:]) for off in (0, 1)}

    def judged(place: int, edge: str) -> bool | None:
        card = cards[place]
        fits = abs(len(card) - size) <= slack
        known = sum(uses[each.lower()] > fits for each in card)
        if labels and known and labels[place].isdecimal() and len(card) > 2:
            return None
        if edge == "end" and labels and labels[place] and not numbered(labels[place]) and not (fits and known):
            return False
        if known < len(card) / 2 and not (fits and known) and is_marked(" ".join(card)):
            return True
        if edge == "top":
            unlabelled = labels and not numbered(labels[place])
            if unlabelled and (known < len(card) / 2 or counts_up(card) or has_title_word(labels[place])):
                return True
            if any(_states_sizes(card, count, size) for count in counts):
                return len(card) < size - 1
            if any(has_caption(each) and uses[each.lower()] <= fits for each in card) and 2 * captions < len(cards):
                return True
            if place == 0 and _numbers_columns(card, cards):
                return False
            if not known and fits:
                return is_header(card, cards) or counts_up(card) or counts_through(card)
        if fits:
            return False if not known and len(card) != size else None
        if not known:
            words = re.split("[,;\t]", ",".join(card).lower())  # it may be a card, typed with another separator
            return edge == "top" and sum(word.strip() in uses for word in words) < 2
        return False if edge and (2 * known <= min(len(card), size - 1) or len(card) > 2 * size) else None

    found: dict[int, bool] = {}
    for edge, places in (("top", range(len(cards))), ("end", range(len(cards))[::-1])):
        for place in places[:_EDGE]:
            if (clear := judged(place, edge)) is None:
                break
            found.setdefault(place, clear)
    headers = [cards[place] for place, clear in found.items() if clear]
    for place, card in enumerate(cards):
        if card in headers:  # again, as at the top of each printed page
            found[place] = True
        elif place not in found and len(card) != size and (clear := judged(place, "")) is not None:
            found[place] = clear
    return found


def _states_sizes(row: Sequence[str], count: int, size: int) -> bool:
    """Whether a row is like `57 8`, over so many cards of that size."""
    if not 0 < len(row) < min(size, 4) or not all(each.isdecimal() and len(each) < 9 for each in row):
        return False
    numbers = set(map(int, row))
    only_sizes = numbers <= {count, size, size - 1, full_size(size)}
    return (only_sizes and count in numbers) if len(row) == size - 1 else (only_sizes or count in numbers)


def _numbers_columns(first: Sequence[str], cards: Rows) -> bool:
    """In a deck of numbers, `0 1 2 3` is as likely a card as a header, so it is a header only if it fits no deck."""
    counting = any(list(first) == [str(start + step) for step in range(len(first))] for start in (0, 1))
    if not counting or len(first) < 4 or len(cards) < 12:
        return False
    shared = [len(set(first).intersection(card)) for card in sample(cards)[1:]]
    return any(shared) and shared.count(1) < 0.6 * len(shared) and len(first) == len(cards[1])


def _by_symbol(table: Table) -> Iterator[Guess]:
    """A name on each line, then numbers: the cards that the symbol is on."""

    def fits(row: Sequence[str]) -> bool:
        return bool(row[0]) and width(row) > 1 and all(each.isdecimal() for each in row[1:] if each)

    some = sample(table.rows)
    if len(some) < 7 or sum(fits(row) and not numbered(row[0]) for row in some) < len(some) - 2:
        return
    header = not fits(table.rows[0])
    body = table.rows[1:] if header else table.rows
    if not all(map(fits, body)):
        return
    cards = defaultdict(list)
    for symbol, *numbers in body:
        for number in filter(None, numbers):
            cards[number].append(symbol)
    against = bool(CARD_WORD.search(table.rows[0][0]))
    yield table.guess(
        in_order(cards), "each symbol with the numbers of its cards", weight=3 if header else 2, offered_only=against
    )
