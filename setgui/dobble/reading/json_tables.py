"""The tables that a JSON document may hold."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Any

from setgui.dobble.deck import MAX_CARDS
from setgui.dobble.reading.guess import CARD_WORD, SYMBOL_WORD, Table, sample
from setgui.errors import UserError
from setgui.files.tables import MAX_CELLS
from setgui.files.text import encodable, tidy
from setgui.wording import excerpt

MAX_DEPTH = 32

_MOST_TABLES = 40
_MOST_KEYS = 12
_NAME_KEY = re.compile("(?i)name|label|text|title|value|symbol|emoji|word")


def json_document(text: str, name: str) -> Any:
    """None if the text is not JSON. Its numbers are text, as they were spelt."""
    text = _without_wrapping(text)
    if not re.match(r"\s*[\[{]", text):
        return None
    if re.match(rf"(?:\s*+[\[{{]){{{MAX_DEPTH + 1}}}", text):
        raise _too_deep(name)
    if text.count("[") + text.count("{") > MAX_CELLS / 2:
        raise UserError(f"{name} has more than {MAX_CELLS // 2:,} lists and objects. Check that it is a deck.")
    try:
        document = _parsed(text)
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError:
        return None
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"|[^\[\]{}"]++', "", text)
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets)) > MAX_DEPTH:
        raise _too_deep(name)
    return document


def json_tables(text: str, name: str) -> list[Table] | None:
    """None if the text is not JSON."""
    document = json_document(text, name)
    if document is None:
        return None
    if isinstance(document, list) and len(document) > MAX_CARDS and not isinstance(document[0], dict):
        raise UserError(f"{name} lists {len(document):,} entries, and a deck may have up to {MAX_CARDS:,} cards.")
    tables = list(islice((table for table in _tables(document, "") if table.rows), _MOST_TABLES))
    if isinstance(document, list) and all(map(is_value, document)):
        tables.append(Table.of([map(value_text, document)], "in JSON", 9, sure=True))
    return tables


def _without_wrapping(text: str) -> str:
    """Without what people leave in JSON: a Markdown fence, lines of comment, and a comma that ends a list."""
    if "```" in text or "//" in text:
        text = re.sub(r"(?m)^[ \t]*+(?:```|//).*", "", text)
    if re.search(r",\s*+[\]}]", text):
        text = re.sub(r'("(?:[^"\\]++|\\.)*+"?)|,(?=\s*+[\]}])', r"\1", text)
    return text


def _too_deep(name: str) -> UserError:
    return UserError(
        f"{name} nests its brackets more than {MAX_DEPTH} deep. A deck is a list of cards, each a list of symbols."
    )


def _parsed(text: str) -> Any:
    """Numbers stay as they are spelt, and a key that is used twice keeps both its values."""

    def keep_all(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        kept: dict[str, Any] = {}
        for key, value in pairs:
            kept[f"{key}\0{len(kept)}" if key in kept else key] = value
        return kept

    decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=keep_all).decode
    try:
        return decode(text)
    except ValueError:
        return [decode(line) for line in text.split("\n") if line.strip()]


def _tables(node: Any, path: str) -> Iterator[Table]:
    """The node as a collection of cards, then the collections inside it."""
    if is_value(node) or not node:
        return
    keys, items = (list(node), list(node.values())) if isinstance(node, dict) else ([], node)
    where = f"in JSON under “{excerpt(path, 30)}”" if path else "in JSON"
    weight = 12 if CARD_WORD.search(path) or "deck" in path.lower() else 10
    if len(items) < 3:
        weight -= 2
    for view, rows in _views(items):
        if 2 * sum(map(any, rows)) <= len(rows):
            continue
        how = f"{where}, by “{excerpt(view, 30)}”" if view else where
        table = Table.of(rows, how, weight + 1 if SYMBOL_WORD.search(view) else weight, sure=True)._replace(part=path)
        if (empty := len(rows) - len(table.rows)) and len(rows) > 3:
            table = table._replace(doubts=(f"Entries with no symbols were skipped: {empty:,} of {len(rows):,}.",))
        yield table
        if keys and not any(re.search(r"\d", key) for key in keys):
            named = ([value_text(key), *row] for key, row in zip(keys, rows, strict=True))
            yield Table.of(named, f"{how}, with its keys", table.weight - 1, sure=True)
    if keys and all(isinstance(item, list) and all(map(is_value, item)) for item in items):
        return
    if not keys and all(isinstance(item, dict) for item in items):
        yield from _records(items, where, weight)
    if len(items) <= _MOST_KEYS or keys:
        for key, item in islice(zip(keys or range(1, len(items) + 1), items, strict=True), 60):
            if not is_value(item) and len(item) and (keys or not all(map(is_value, item)) or isinstance(item, dict)):
                yield from _tables(item, f"{path}/{value_text(key)}".lstrip("/"))


def _views(items: list[Any]) -> Iterator[tuple[str, list[list[str]]]]:
    """Ways to take a list of symbols from each item, each with the keys that it follows."""
    some = sample(items, 20)
    if 2 * sum(isinstance(item, str) for item in some) > len(some):
        yield "", [[value_text(item)] for item in items]
        return
    lists = [item if isinstance(item, list) else [] for item in items]
    inner = [each for row in sample(lists, 20) for each in row[:20]]
    if inner and all(map(is_value, inner)):
        yield "", [list(map(value_text, row)) for row in lists]
    elif inner and all(isinstance(each, list) and all(map(is_value, each)) for each in inner):
        if max(map(len, inner)) <= 3:  # symbols as coordinates, or with a size beside the name
            yield (
                "",
                [
                    [" ".join(map(value_text, each)) if isinstance(each, list) else value_text(each) for each in row]
                    for row in lists
                ],
            )
            yield "first", [[value_text(each[0]) for each in row if isinstance(each, list) and each] for row in lists]
    else:
        for key in sorted(_keys(inner), key=lambda key: not _NAME_KEY.search(key)):
            yield key, [[value_text(each.get(key)) for each in row if isinstance(each, dict)] for row in lists]
    for key in _keys(some):
        values = [item.get(key) if isinstance(item, dict) else None for item in items]
        if not all(map(is_value, sample(values, 20))) or SYMBOL_WORD.search(key):
            for view, rows in _views(values):
                yield f"{key}/{view}".rstrip("/"), rows
    if all(isinstance(item, dict) and all(isinstance(value, str) for value in item.values()) for item in some):
        yield "", [list(map(value_text, item.values())) if isinstance(item, dict) else [] for item in items]
    if all(isinstance(item, dict) for item in some) and 2 * len(set(map(frozenset, some))) > max(4, len(some)):
        yield "their keys", [list(map(value_text, item)) if isinstance(item, dict) else [] for item in items]


def _records(items: list[dict[str, Any]], where: str, weight: int) -> Iterator[Table]:
    """Objects of plain values are a spreadsheet's rows, and their keys its header."""
    keys = list(dict.fromkeys(key for item in items for key, value in item.items() if is_value(value)))
    if 1 < len(keys) <= MAX_CELLS / len(items) and len(items) > 2:
        rows = [list(map(value_text, keys)), *([value_text(item.get(key)) for key in keys] for item in items)]
        yield Table.of(rows, f"{where}, with its keys as a header", weight - 2, sure=True)


def _keys(items: Any) -> list[str]:
    return list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))[:_MOST_KEYS]


def is_value(node: Any) -> bool:
    return not isinstance(node, list | dict)


def value_text(node: Any) -> str:
    if node is None or not is_value(node):
        return ""
    text = str(node).lower() if isinstance(node, bool) else str(node).partition("\0")[0]
    return text if text.isascii() else tidy(encodable(text))
