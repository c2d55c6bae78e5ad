"""JSON as sheets: a list or an object of entries or cards, at the top or under one key.

Anything deeper is refused, and so is source code: which of their lists is the deck could only be guessed.
"""

import ast
import json
import re
import warnings
from contextlib import suppress
from typing import Any

from setgui.dobble.reading.vocabulary import CARD, ENTRY, SYMBOL
from setgui.errors import UserError
from setgui.files.tables import CellSheet
from setgui.language import tr

KEY = "(key)"  # the title of the column that holds an object's keys
GROUP = "(group)"  # the same, where each key has a list

_LONGEST_PRINTED = 1_000_000  # characters of a list as Python prints it, which is slow to parse
_NAME_KEYS = ("name", "symbol", "word", "label", "text", "emoji", "icon", "value", "title", "id")
_SURELY_JSON = re.compile(r"""\{\s*["']|\[\s*[\[{]*\s*["']|\[\s*\{|\[\s*\[\s*\[""")
_CODE = re.compile(
    r"""(?mx)^[ \t]*+(?:
      (?:def|function|fn|func)\ \w+\( | \#include\b | (?:class|enum|struct)\ \w+\ ?[{(] | from\ [\w.]+\ import\ \w
    | export\ default\b | (?:export\ )?(?:const|let|var|val)\ \w+[^=\n]{0,40}=
    | [A-Za-z_$][\w$.<>\[\]\ ]{0,60}(?<![\d\ ])\ *:?=\ *
      (?: [\[({]\s*(?:$|[\[({"']|\d+:) | new\ \w | \w+\(["'\[] | ["'].*\.split\( )
    | -\ \w+:\ .*\n\ +\w+:\ )"""
)


class _TooDeepError(Exception):
    pass


def json_sheets(text: str, name: str) -> dict[str, CellSheet] | None:
    """The lists by their keys; that at the top has the empty key. None if the text is not JSON."""
    value = _parsed(text, name)
    if value is None:
        return None
    sheets = {}
    lists = {key: each for key, each in value.items() if key and _is_container(each)} if isinstance(value, dict) else {}
    named = [key for key in lists if not re.search(r"\d", key) and any(w.search(key) for w in (CARD, ENTRY, SYMBOL))]
    # An object with a list at every key is itself the table, unless a key says that its list is the one.
    if not lists or (len(lists) == len(value) > 1 and not named):
        with suppress(_TooDeepError):
            sheets[""] = _sheet(value)
    for key in () if sheets else named or lists:
        try:
            sheets[key] = _sheet(lists[key])
        except _TooDeepError:
            sheets.clear()
            break
    if not sheets:
        raise _too_deep(name)
    return sheets


def refuse_code(text: str, name: str) -> None:
    if found := _CODE.search(text[:20_000]):
        line = text.count("\n", 0, found.start()) + 1
        raise UserError(
            tr(
                "{name} is source code or settings, as line {line} shows. Copy just the list, from its first "
                "bracket to its last, or save it as JSON or CSV.",
                name=name,
                line=line,
            )
        )


def _parsed(text: str, name: str) -> Any:
    text = re.sub(r"(?m)^[ \t]*+(?://|```).*", "", text) if "//" in text or "```" in text else text
    text = text.strip()
    if not text.startswith(("[", "{")):
        return None
    try:
        return json.loads(text, parse_float=str, parse_int=str, strict=False)
    except RecursionError:
        raise _too_deep(name) from None
    except json.JSONDecodeError as error:
        line = error.lineno
    # Programs also print single quotes, trailing commas, and a list or an object on each line.
    for form in (text, "[" + re.sub(r"(?<=[\]}]) *\n", ",\n", text) + "]") if len(text) < _LONGEST_PRINTED else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of odd escapes
            return json.loads(json.dumps(ast.literal_eval(form), default=sorted), parse_float=str, parse_int=str)
    if _SURELY_JSON.match(text) and (text[0] == "{" or "{" in text or text.count("[") != text.count("]")):
        raise UserError(
            tr(
                "{name} is JSON that is cut off or damaged at line {line}. Mend it there, or save it again.",
                name=name,
                line=line,
            )
        )
    return None


def _sheet(value: list[Any] | dict[str, Any]) -> CellSheet:
    """A row for each item. Objects give a column for each key."""
    items = list(value.values()) if isinstance(value, dict) else value
    if items and all(isinstance(item, dict) for item in items):
        titles, rows = _records(items)
    else:
        titles, rows = [], [_cells(item) for item in items]
    if isinstance(value, dict):
        titles = [GROUP if any(isinstance(item, list) for item in items) else KEY, *titles]
        rows = [[key, *row] for key, row in zip(value, rows, strict=True)]
    return CellSheet(rows, tuple(titles))


def _records(items: list[dict[str, Any]]) -> tuple[list[str], list[list[str]]]:
    keys = list(dict.fromkeys(key for item in items for key in item))
    lists = list(dict.fromkeys(key for item in items for key, each in item.items() if _is_container(each)))
    symbols = [key for key in lists if SYMBOL.search(key) or ENTRY.search(key)]
    names_itself = any(ENTRY.search(key) or key in ("front", "en") for key in keys if key not in lists)
    if len(symbols or lists) == 1 and not names_itself:  # cards, each with its list of symbols
        return [], [_cells(item.get((symbols or lists)[0])) for item in items]
    if (lists and not names_itself) or len(keys) > 200:
        raise _TooDeepError
    keys = [key for key in keys if key not in lists]
    return keys, [[_text(item.get(key)) for key in keys] for item in items]


def _cells(item: Any) -> list[str]:
    return list(map(_text, item)) if isinstance(item, list) else [_text(item)]


def _text(value: Any) -> str:
    """A plain value, or the name in an object that stands for one symbol."""
    if isinstance(value, dict) and not any(isinstance(each, list) for each in value.values()):
        value = next((value[key] for key in _NAME_KEYS if key in value), [])
    if _is_container(value):
        raise _TooDeepError
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value).strip()


def _is_container(value: Any) -> bool:
    return isinstance(value, list | dict)


def _too_deep(name: str) -> UserError:
    return UserError(
        tr(
            "{name} is JSON that is nested too deeply to tell what its cards or words are. Save just their "
            'list, such as [["cat", "dog", "owl"], …] or ["cat", "dog", …].',
            name=name,
        )
    )
