"""The tables that a text may hold."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from setgui.dobble.deck import MAX_CARDS
from setgui.dobble.reading.guess import SYMBOL_WORD, Table, cell, counts_up, sample, usual_width, width
from setgui.dobble.reading.headings import is_rule, numbered_headings
from setgui.dobble.reading.labels import without_labels, without_sentence_marks
from setgui.files.tables import MAX_CELLS, Rows, split_plainly, split_quoted
from setgui.files.text import encodable

COMMAS = "split on commas"

SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    "|": "bars",
    **dict.fromkeys("，、", "wide commas"),
    **dict.fromkeys("；؛", "semicolons"),
    "،": "Arabic commas",
    " • ": "bullets",
    " · ": "dots",
}
_RARE_SEPARATORS = {"/": "slashes", "-": "hyphens", ":": "colons", "_": "underscores", "・": "dots", ". ": "full stops"}
_SPACED_SIGN = re.compile(r"(?<=\S)( (?:[^\w\s,;|]|and) )(?=\S)")
_NAME = re.compile(r"([^:,;\t]{1,60}):(?![^:]*:|//)")
_ITEM = r"""\s*+(?:u?"((?:[^"\\\n]|\\.){0,500}+)"|u?'((?:[^'\\\n]|\\.){0,500}+)'|(\([^()]{0,99}\)|[^%s]+))"""
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00[0-9a-fA-F]{6}|u\{[0-9a-fA-F]{1,6}\})|\\(['\"\\])")
# One emoji or letter, with its accents, skin tone and whatever is joined to it.
_GLYPH = re.compile(r"[\U0001f1e6-\U0001f1ff]{2}|\S(?:[\u0300-\u036f\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.)*")


def text_tables(text: str) -> Iterator[Table]:
    """Every way to cut the text into cells that gives its lines more than one, or its cards a line each."""
    yield from _separated(text)
    yield from _bracketed(text)
    if "," in text and 2 < text.count(";") < MAX_CARDS and "\n" not in text.strip():
        yield Table.of(split_plainly(text.replace(";", "\n"), ","), f"{COMMAS}, with semicolons between cards", 1)
    if text.count("“") > text.count("\n") and '"' not in text:  # a word processor has curled the quotes
        yield from (table for table in _separated(re.sub("[“”„]", '"', text)) if table.sure or table.weight > 0)
    lines = text.split("\n")
    some = sample([line for line in lines if line.strip()])
    # A number with only a space after it is a label if commas follow.
    bare = without_labels(lines, bare_numbers=any("," in line.split(maxsplit=1)[-1] for line in some[-3:]))
    if (plain := without_sentence_marks(bare.lines)) != [line.rstrip() for line in bare.lines]:
        for table in _separated("\n".join(plain)):
            how = f"{table.how}, without the “and”, full stop or comment at the end of each line"
            yield table._replace(how=how, weight=table.weight + 4, labels_cut=bool(bare.example))
    if bare.example:
        sure = sum(bare.labelled) > (2 if bare.counted else 6)
        for table in _separated("\n".join(bare.lines)):
            how = f"{table.how}, without the label that starts each line"
            yield table._replace(how=how, weight=table.weight + 3, sure=sure and table.weight >= 0, labels_cut=True)
    elif sum(bool(_NAME.match(line)) for line in some) > 0.8 * len(some):
        for separator, name in ((",", "commas"), (None, "spaces")):
            named = (line.partition(":") for line in lines)
            yield Table.of(
                ([label, *rest.split(separator)] for label, _, rest in named), f"split on a colon and {name}", 3
            )
    between = numbered_headings(lines) | {place for place, line in enumerate(lines) if is_rule(line)}
    lines = ["" if place in between else line for place, line in enumerate(lines)]
    if 0 < sum(map(bool, map(str.strip, lines))) < 2 * len(between):
        for table in _separated("\n".join(lines)):
            yield table._replace(how=f"{table.how}, without the lines between cards", weight=table.weight + 2)
    yield from _blocks(lines)


def tables_within(table: Table) -> Iterator[Table]:
    """For a table whose header names the symbols' columns among others, or that keeps each whole card in one cell."""
    for start, header in enumerate(table.rows[:5]):
        others = {place for place, name in enumerate(header) if name and not SYMBOL_WORD.search(name)}
        if others - {0} and width(header) - len(others) > 2 and counts_up(list(filter(SYMBOL_WORD.search, header))):
            rows = ([each for place, each in enumerate(row) if place not in others] for row in table.rows[start + 1 :])
            how = f"{table.how}, with only the columns headed as symbols"
            yield Table.of(rows, how, table.weight + 4, table.sure)
    if usual_width(table.rows) <= 3 and table.weight >= 0:
        some = sample(table.rows)
        place = max(range(4), key=lambda place: sum(len(cell(row, place)) for row in some))
        text = "\n".join(cell(row, place).replace("\n", ",") for row in table.rows)
        for inner in (*_separated(text), *_bracketed(text)):
            if usual_width(inner.rows) >= 3 and inner.weight >= 0:
                how = f"{table.how}, with column {place + 1} {inner.how}"
                yield inner._replace(how=how, weight=table.weight - 1, sure=table.sure)


def _separated(text: str) -> Iterator[Table]:
    lines = [line for line in text.split("\n") if line.strip()]
    some = sample(lines)

    def common(separator: str) -> bool:
        return 2 * sum(separator in line.strip(" ") for line in some) >= len(some) and text.count(separator) < MAX_CELLS

    if common(","):
        yield from _on_commas(text)
    for separator, name in SEPARATORS.items():
        if common(separator):
            body = "\n".join(line for line in lines if not is_rule(line)) if separator == "|" else text
            yield Table.of(split_quoted(body, separator), f"split on {name}", 5)
    if not common(","):
        if (sign := spaced_sign(some)) and sign not in SEPARATORS and common(sign):
            yield Table.of(split_plainly(text, sign), f"split on “{sign.strip()}”", 3)
        for separator, name in _RARE_SEPARATORS.items():
            if common(separator):
                yield Table.of(split_plainly(text, separator), f"split on {name}", -3)
    if (common(" ") or common("\u3000")) and not any(map(common, (", ", "; "))):
        weight = -4 if any(map(common, ",;")) else 2
        quotes = '"' in text or " '" in text
        yield Table.of((_items(line, r"\s") if quotes else line.split() for line in lines), "split on spaces", weight)
        words = [line.split() for line in some]
        if 2 * len({row[0] for row in words}) < len(words) and min(map(len, words)) <= 2 < max(map(len, words)):
            yield Table.of((line.split(maxsplit=1) for line in lines), "split at the first space", weight + 1)
    if common("  "):
        table = Table.of((line.split("  ") for line in lines), "split on wide gaps")
        even = usual_width(table.rows) > 2 and len(set(map(width, table.rows))) == 1
        yield table._replace(weight=3 if even else -1)
    if len(text) < MAX_CELLS and not any(map(common, ", \t;")):
        yield Table.of(map(_GLYPH.findall, lines), "with each character a symbol", -5)


def spaced_sign(lines: Sequence[str]) -> str:
    """The commonest sign that stands between spaces, such as ` - ` or ` & `, or nothing."""
    signs = Counter(sign for line in lines for sign in _SPACED_SIGN.findall(line[:2000]))
    return max(signs, key=signs.__getitem__, default="")


def _on_commas(text: str) -> Iterator[Table]:
    plain = Table.of(split_plainly(text, ","), COMMAS)
    for quote in filter(text.__contains__, "\"'"):
        table = Table.of(split_quoted(text, ",", quote), f"{COMMAS}, with quoted cells")
        if table.rows == plain.rows:
            continue
        if _quoted_by_a_program(plain.rows, table.rows, quote):
            yield table._replace(weight=3, sure=True)
            return
        yield table._replace(weight=-1)
    yield plain


def _quoted_by_a_program(plain: Rows, unquoted: Rows, quote: str) -> bool:
    """Programs quote every word, every phrase, or whatever holds a comma or a quote. Other quotes are literal."""
    cells = {each for row in sample(plain) for each in row if each}
    bare = {each for each in cells if each[0] != quote and not each.isdigit()}
    inside = {each for row in sample(unquoted) for each in row} - cells - {""}
    phrases = len(inside) > 1 and all(" " in each for each in inside) and not any(" " in each for each in bare)
    even = len(set(map(len, unquoted))) == 1 and len(unquoted) > 2
    needed = quote == '"' and any(even if "\n" in each else "," in each or quote in each for each in inside)
    return len(bare) < len(inside) / 2 or phrases or needed


def _bracketed(text: str) -> Iterator[Table]:
    """Lists as programs print them, and as source code holds them."""
    for opening, closing, weight in (("[", "]", 9), ("{", "}", 8), ("(", ")", 8)):
        if not 0 < text.count(opening) < MAX_CELLS / 10:
            continue
        code = re.sub(r"(?<=\w)(?:\[\w{0,20}\])+", "", text)  # an index is not a list
        code = code.replace('""', '"') if f'"{opening}' in code else code  # a list in a quoted cell
        groups = re.findall(rf"\{opening}([^\{opening}\{closing}]*+)\{closing}", code)
        commas = 2 * sum("," in group or ";" in group for group in groups) > len(groups)
        table = Table.of(
            (_items(group, r",;\n" if commas else r"\s") for group in groups), f"between {opening} and {closing}"
        )
        if usual_width(table.rows) >= 2:
            # Brackets are the form of the file, not part of a few symbols, if they hold much of it.
            much = sum(map(len, groups)) > len("".join(text.split())) / 3 or (commas and len(groups) > 6)
            fills = much and (commas or (usual_width(table.rows) > 2 and "," not in text.replace(closing + ",\n", "")))
            if text.count(opening) != text.count(closing):
                doubt = f"The brackets {opening} and {closing} do not pair up, so a card may be cut off."
                table = table._replace(doubts=(doubt,))
            yield table._replace(weight=weight if fills else 0, sure=fills)


def _items(text: str, separators: str) -> list[str]:
    found = re.findall(_ITEM % separators, text.strip())
    return [bare or unescaped(double or single) for double, single, bare in found]


def unescaped(text: str) -> str:
    """What a quoted string in source code stands for."""
    if "\\" in text:
        with suppress(ValueError):  # escapes may spell an emoji as two halves
            text = _ESCAPE.sub(lambda found: found[2] or chr(int(found[1].strip("xuU{}"), 16)), text)
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
    return encodable(text)


def _blocks(lines: list[str]) -> Iterator[Table]:
    """One symbol a line, or a few, with a blank line between cards."""
    blocks: Rows = [[]]
    for line in map(str.strip, lines):
        if not line:
            blocks.append([])
        elif line.startswith("- - "):  # YAML's list of lists
            blocks.append([line[4:]])
        else:
            blocks[-1].append(re.sub(r"^[-*•]\s+", "", line))
    table = Table.of(blocks, "with a symbol on each line and a gap or heading between cards", -2)
    if len(table.rows) > 2 and usual_width(table.rows) > 2:
        yield table
