"""Text as numbered rows without comments, with tables and JSON brought to the form of plain lines."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from setgui.boards.lists.tokens import Kind, tokens_in
from setgui.boards.lists.vocabulary import LABELS, LOOKS
from setgui.cards.card import FEATURES, NUMBER, Feature


class Row(NamedTuple):
    line: int
    text: str
    is_card: bool = False  # by its place in the file, whatever it holds


_TERMINAL_COLOR = re.compile(r"\x1b\[[\d;]*m")
_BLOCK_COMMENT = re.compile(r"/\*(?:[^*/]|\*(?!/)|/(?!\*))*+\*/|<!--[^<>]*-->")
# Lisp and Ruby print records as `#(`, `#S(` and `#<`. `#2` before a word may number a row.
_COMMENT = re.compile(r"(?<!:)//|(?<![^\W_])#(?![(<{\[]|[sS]\(|\d+\b)|#(?=\s|$)")
_NUMBER_SIGN = re.compile(r"(?<![^\W_])#(\d+)\b")
_WRAPPED_HEADING = re.compile(r"\b(?:cards\s{1,9}dealt|sets\s{1,9}present):\s{0,9}\d*", re.IGNORECASE)
_INLINE_HEADING = re.compile(
    r"(?=\b(?:cards dealt|sets present|(?:found|containing) \d+ sets|dealt \d+ cards)\b)|(?<=\s)(?=sets:)",
    re.IGNORECASE,
)
OWN_TITLE = re.compile(r"\s*\S+: (\d{1,9}) cards?(?: \(.*\))?\s*")
_CODE_COLUMNS = ("code", "codes", "card", "cards")
_BOARD_KEYS = ("cards", "board", "puzzle", "table", "hand", "deal", "dealt")


def rows_in(text: str) -> list[Row]:
    text = unicodedata.normalize("NFKC", _TERMINAL_COLOR.sub("", text))
    return _json_rows(text) or list(_text_rows(text))


def _text_rows(text: str) -> Iterator[Row]:
    text = _BLOCK_COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text)
    text = _WRAPPED_HEADING.sub(lambda words: " ".join(words[0].split(maxsplit=2)) + _gap_after(words[0]), text)
    table = None
    for number, raw in enumerate(text.split("\n"), 1):
        if not raw.strip():
            continue
        if OWN_TITLE.fullmatch(raw) and not raw.startswith("#"):
            yield Row(number, raw)
            continue
        line = _without_comment(raw)
        if header := _Table.headed(raw if re.match(r'\W{0,3}#"? ?[,;\t|]', raw) else line):
            table = header
            continue
        parts = _INLINE_HEADING.split(table.plain(line) if table else line)
        yield from (Row(number, part) for part in parts if re.search(r"[^\W_]", part))


def _gap_after(heading: str) -> str:
    """The line ends taken out of a wrapped heading, so that later lines keep their numbers."""
    return "\n" * heading.count("\n") or " " * heading[-1].isspace()


def _without_comment(line: str) -> str:
    if comment := _COMMENT.search(line):
        line = line[: comment.start()]
    signs = list(_NUMBER_SIGN.finditer(line))
    for sign, following in zip(signs, [*signs[1:], None], strict=False):
        tokens = tokens_in(line[sign.end() : following.start() if following else None])
        # `#2 red solid ovals` is a card put aside; `#2 two red solid ovals` is row 2.
        if tokens and not (tokens[0].kind is Kind.CODE or sum(token.is_part for token in tokens[:4]) == 4):
            if sign[1] in NUMBER.letters or not tokens[0].is_part:
                return line[: sign.start()]
    return _NUMBER_SIGN.sub(r"row \1", line)


class _Table(NamedTuple):
    """A table whose header says which columns hold the cards."""

    delimiter: str
    names: list[str]
    features: dict[Feature, int]

    @staticmethod
    def headed(line: str) -> "_Table | None":
        if len(line) > 500 or not re.search("col|card|code|shape", line, re.IGNORECASE):
            return None
        if any(token.feature or token.kind is Kind.CODE for token in tokens_in(line)):
            return None
        delimiter = max(" ,;\t|", key=lambda mark: line.count(mark) if mark != " " else 0)
        names = [_column_name(cell) for cell in _cells(line, delimiter)]
        features = {LABELS[name]: place for place, name in enumerate(names) if name in LABELS}
        if "count" in names:  # beside it, `number` numbers the rows
            features[NUMBER] = names.index("count")
        if all(feature in features for feature in LOOKS):
            return _Table(delimiter, names, features)
        if any(name in _CODE_COLUMNS for name in names) and (delimiter != " " or len(names) == 1):
            return _Table(delimiter, names, {})
        return None

    def plain(self, line: str) -> str:
        """The row's card without the other columns, or the row as it is if it does not fit the header."""
        cells = _cells(line, self.delimiter)
        if len(cells) != len(self.names) or not re.search(r"[^\W_]", line):
            return line
        named = list(zip(self.names, cells, strict=True))
        if len(self.features) == len(FEATURES):
            codes = [cell for name, cell in named if name in _CODE_COLUMNS and _holds_card(cell, Kind.CODE)]
            values = [(feature, cells[self.features[feature]]) for feature in FEATURES]
            if any(cell for feature, cell in values if feature in LOOKS):
                return " ".join([*codes, *(_feature_text(feature, cell) for feature, cell in values)])
        elif not self.features:
            kept = [cell for name, cell in named if name in _CODE_COLUMNS or not name]
            if any(re.search(r"[^\W\d_]", cell) for cell in kept):
                return ", ".join(kept)
        return line


def _holds_card(cell: str, kind: Kind) -> bool:
    return any(token.kind is kind for token in tokens_in(cell))


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:  # a cell past the module's size limit
        return [line]


def _column_name(cell: str) -> str:
    """`Card code` is `code`, `Number of symbols` is `number`, `card_1` is `card`."""
    words = re.findall(r"[^\W\d_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower())
    if words[:2] in (["card", "number"], ["card", "num"], ["card", "no"], ["card", "id"], ["card", "#"]):
        return "row"
    if len(words) > 1 and words[0] in ("card", "set"):
        del words[0]
    if len(words) == 1 or (words and words[0] in LABELS and words[1] in ("of", "symbols", "shapes")):
        return words[0]
    return "count" if words[-1:] == ["count"] else " ".join(words)


def _feature_text(feature: Feature, cell: str) -> str:
    """Under its heading, one letter is enough for a value."""
    if feature is NUMBER:
        return f"number={cell}" if cell[:1].isdecimal() else cell
    if len(cell) == 1 and cell.upper() in feature.letters:
        return feature.words[feature.letters.index(cell.upper())]
    return cell


def _json_rows(text: str) -> list[Row]:
    """Nothing unless this is JSON with one list of cards. Anything else is still read as text."""
    if not text.lstrip().startswith(("[", "{")):
        return []
    try:
        board = json.loads(text)
        if isinstance(board, dict):
            (board,) = (value for key, value in board.items() if key.lower() in _BOARD_KEYS and isinstance(value, list))
        items = list(_json_cards(board))
    except (ValueError, RecursionError):
        return []
    rows = []
    line, place = 1, 0
    for item, anchor in items:
        if (found := text.find(anchor, place, place + 2000)) >= 0:
            line += text.count("\n", place, found)
            place = found + len(anchor)
        rows.append(Row(line, item, is_card=True))
    return rows


def _json_cards(items: list[Any]) -> Iterator[tuple[str, str]]:
    """Each card's text, and a piece of the source by which to find its line."""
    for item in items:
        if isinstance(item, dict):
            if any(isinstance(value, list | dict) for value in item.values()):
                raise ValueError("not one list of cards")
            header = _Table.headed(";".join(item))
            values = ";".join(json.dumps(str(value), ensure_ascii=False) for value in item.values())
            yield header.plain(values) if header else values, "{"
        elif not isinstance(item, list):
            yield str(item), json.dumps(item, ensure_ascii=False)
        elif any(isinstance(value, list | dict) or _holds_card(str(value), Kind.CODE) for value in item):
            yield from _json_cards(item)
        elif item:
            yield ", ".join(map(str, item)), json.dumps(item[0], ensure_ascii=False)
