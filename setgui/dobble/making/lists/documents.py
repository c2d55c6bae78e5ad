"""The lists in JSON and in source code."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePath
from typing import Any

from setgui.dobble.deck import MAX_SYMBOLS, quoted
from setgui.dobble.making.lists.columns import Cells
from setgui.dobble.reading.json_tables import MAX_DEPTH, is_value, json_document, value_text
from setgui.dobble.reading.text_tables import unescaped
from setgui.errors import UserError

_MOST_LISTS = 40
_MOST_KEYS = 20
_SMALL_GROUP = 12
_CODE_SUFFIXES = {
    *(".js", ".jsx", ".mjs", ".ts", ".tsx", ".vue", ".py", ".rb", ".php", ".java", ".kt", ".swift", ".dart", ".go"),
    *(".rs", ".c", ".h", ".cpp", ".cs", ".lua", ".r", ".hs", ".elm", ".sh", ".sql", ".css", ".json", ".toml"),
}
_LITERAL_START = re.compile(
    r"""(?m)(?:^|[\w\])"'] *+(?:<-|:?=)(?: *+(?:new )?[\w.<>!\[\]]{1,40}?)?|export default|return)"""
    r"""[ \t]*+\n?[ \t]*+[\[{(](?:[\s\[{(]|(?://|\#).{0,120}+\n){0,60}+(?:["'`]|\w++ *+:)"""
)
_CODE_LINE = re.compile(
    r"""(?m)^[ \t]*+(?:(?:const|let|var) \w+ *=|import .*(?:["';]|\w\.\w)|#include|def \w+\(|function\b.*\(|<\?php"""
    r"""|(?:public |export )*(?:class|enum) \w+.*[{:]|- \w+: .*\n +\w+: |\w+ *= *["'].*\.split\()"""
)
_TOKEN = re.compile(
    r"""//.*|\#.*|/\*(?s:.*?)(?:\*/|\Z)"""
    r"""|(?P<quote>["'`])(?P<text>(?:(?!(?P=quote))[^\\\n]|\\.)*+)(?P=quote)?"""
    r"""|(?P<number>-?\d[\w.]*+)|(?P<word>[^\W\d]\w*+)|(?P<mark>=>|[\[\]{}():,;=])"""
)


def document_lists(text: str, name: str) -> dict[str, Cells] | None:
    """The lists as rows of cells, by where they are. None if the text is neither JSON nor code with lists in it."""
    document = json_document(text, name)
    if document is not None and not (isinstance(document, list) and _is_bracketed_lines(document, text)):
        return _by_place(document)
    return (_by_place(_literals(text, name)) or None) if _LITERAL_START.search(text) else None


def _by_place(document: Any) -> dict[str, Cells]:
    return {quoted(path): cells for path, cells in islice(_lists(document, ""), _MOST_LISTS)}


def refuse_other_code(text: str, name: str) -> None:
    if PurePath(name).suffix.lower() in _CODE_SUFFIXES or _CODE_LINE.search(text):
        raise UserError(
            f"{name} is source code or settings, with no list of quoted words in it. Put one symbol on each line."
        )


def _is_bracketed_lines(document: list[Any], text: str) -> bool:
    """Whether the text is lines such as `[1]`, which parse as JSON but are a plain list."""
    return len(document) > 1 and '"' not in text and text.count("[") == len(document)


def _lists(node: Any, path: str) -> Iterator[tuple[str, Cells]]:
    if is_value(node) or not node:
        return
    keys = list(map(value_text, node)) if isinstance(node, dict) else []
    items = list(node.values()) if keys else node
    if 10 * sum(map(is_value, items)) > 9 * len(items):
        yield path, _keyed(keys, Cells([[value_text(item)] for item in items], ["value"]))
    elif len(items) > 2 and all(map(_is_record, items)):
        yield path, _keyed(keys, _records(items))
    elif not all(isinstance(item, list) and all(map(is_value, item)) for item in items):
        yield from _inner_lists(keys, items, path)
    elif not keys:
        yield path, Cells([list(map(value_text, item)) for item in items])
    elif len(keys) > 1 and max(map(len, items)) <= _SMALL_GROUP:  # groups, such as farm animals and wild ones
        yield path, Cells([[value_text(each)] for item in items for each in item], ["value"])
    else:
        yield from _inner_lists(keys, items, path)


def _inner_lists(keys: list[str], items: list[Any], path: str) -> Iterator[tuple[str, Cells]]:
    for key, item in zip(keys or map(str, range(1, len(items) + 1)), items, strict=True):
        yield from _lists(item, f"{path}/{key}".lstrip("/"))


def _keyed(keys: list[str], cells: Cells) -> Cells:
    """With an object's keys as the first column."""
    if not keys:
        return cells
    return Cells([[key, *row] for key, row in zip(keys, cells.rows, strict=True)], ["key", *cells.titles])


def _is_record(item: Any) -> bool:
    return isinstance(item, dict) and 2 * sum(map(is_value, item.values())) > len(item)


def _records(items: list[dict[str, Any]]) -> Cells:
    """Objects are a table's rows, under a header of their keys."""
    keys = list(dict.fromkeys(key for item in items for key, value in item.items() if is_value(value)))[:_MOST_KEYS]
    return Cells([[value_text(item.get(key)) for key in keys] for item in items], list(map(value_text, keys)))


class _Bracket:
    """A bracket of source code that is still open, with the strings, numbers and brackets in it so far."""

    def __init__(self) -> None:
        self.items: list[tuple[str, Any]] = []
        self.key = ""

    def add(self, value: Any) -> None:
        self.items.append((self.key, value))
        self.key = ""

    def value(self) -> Any:
        if self.items and all(key for key, _ in self.items) and len(dict(self.items)) == len(self.items):
            return dict(self.items)
        return [value for _, value in self.items]


def _literals(text: str, name: str) -> Any:
    """The code's brackets as lists, or as objects where their items have keys. The rest of the code is passed over."""
    open_brackets = [_Bracket()]
    last, last_is_item = "", False
    for count, token in enumerate(_TOKEN.finditer(text)):
        if len(open_brackets) > MAX_DEPTH or count > 20 * MAX_SYMBOLS:
            raise UserError(f"{name} is source code that is too long or too deep. Put one symbol on each line.")
        bracket, mark = open_brackets[-1], token["mark"]
        if token["quote"] or token["number"]:
            last, last_is_item = token["number"] or unescaped(token["text"]), True
            bracket.add(last)
        elif token["word"]:
            last, last_is_item = token["word"], False
        elif mark in (":", "=", "=>"):
            if last_is_item:
                bracket.items.pop()
            bracket.key, last_is_item = bracket.key or last, False
        elif mark in ("[", "{", "("):
            open_brackets.append(_Bracket())
            last_is_item = False
        elif mark in ("]", "}", ")") and len(open_brackets) > 1:
            _close(open_brackets)
            last_is_item = False
        elif mark:
            bracket.key, last_is_item = "", False
    if len(open_brackets) > 1:
        raise UserError(f"{name} is JSON or source code that is cut off: a bracket is never closed. Copy all of it.")
    return {
        key or str(place): value for place, (key, value) in enumerate(open_brackets[0].items) if not is_value(value)
    }


def _close(open_brackets: list[_Bracket]) -> None:
    value = open_brackets.pop().value()
    if isinstance(value, list) and len(value) == 1:  # a call such as `require("cat.png")` stands for what it is given
        value = value[0]
    if value:
        open_brackets[-1].add(value)
