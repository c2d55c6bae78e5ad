"""A list in plain text: one entry a line, taken as written, unless a separator runs through the lines."""

import re
from collections.abc import Sequence

from setgui.dobble.making.lists.columns import Cells, read_cells, read_column
from setgui.dobble.making.lists.titles import FEWEST_ENTRIES, HEADING, fills_a_deck, without_headings
from setgui.dobble.making.symbols import LeftOut, Supply
from setgui.dobble.reading.labels import without_labels, without_sentence_marks
from setgui.dobble.reading.text_tables import SEPARATORS, spaced_sign
from setgui.files.tables import Rows, split_plainly, split_quoted

_SEPARATORS = {**SEPARATORS, ",": "commas"}
# These part a word from its twin, and are tried when no other separator runs through the lines.
_PAIR_MARKS = (" = ", " :: ", " -> |→", " [-–—] ", ": ", "=")  # as patterns
_NEXT_NUMBER = re.compile(r"(?<=[^\s\d.,;)]) ++(?=\d{1,3}[.)] ?[^\W\d])")
_POINT = re.compile(r"[A-Z]? ?\([-−\d .,;|]{3,30}\)")
_ONE_NUMBER = re.compile(r"\W{0,3}\d+(?:\.\d{3})*(?:,\d+|(?:,\d{3})+)(?:[a-z]{1,3})?(?![\w,])")
_TIGHT_COMMA = re.compile(r"(?<!\d),(?! )|,(?![ \d])|,\d++,\S")
_SHORT_CAPTION = re.compile(r"([^:,;\t]{1,40}):\s")
_CAPTION = re.compile(rf"{_SHORT_CAPTION.pattern}(?=[^,]*,[^,]*,|[^;]*;[^;]*;)")
_GAP_IN_SUM = re.compile(r"\d ?[-+×x÷] ?[_?□]|[_?□] ?[-+×x÷] ?\d")
_MOST = 0.6  # the share of lines that a separator must pass


def read_lines(text: str, name: str, *, whole_lines: bool = False) -> Supply:
    lines = ["" if re.fullmatch(r"sep=.|[,;\s]{2,}|\s*[•\uf0b7]\s*", line) else line for line in text.split("\n")]
    lines, left_out = without_headings(lines if whole_lines else _one_number_a_line(lines))
    supply = read_column(lines, name) if whole_lines else _split(lines, name)
    return supply._replace(left_out=(*left_out, *supply.left_out))


def _one_number_a_line(lines: list[str]) -> list[str]:
    """`1. cat 8. hen` as two lines: a numbered list that was set in columns, or has lost its line ends."""
    parts = [part for line in lines for part in _NEXT_NUMBER.split(line)]
    filled = sum(map(bool, lines))
    return parts if 2 * (len(parts) - len(lines)) > filled and without_labels(parts).counted else lines


def _split(lines: list[str], name: str) -> Supply:
    captions = list(map(_CAPTION.match, lines))  # as in `Farm: cat, dog, owl`
    if any(captions) and 2 * sum(map(bool, captions)) >= sum(": " in line for line in lines):
        captions = list(map(_SHORT_CAPTION.match, lines))  # and then in `Wild: fox` too
    left_out = [LeftOut(caption[1], HEADING) for caption in captions if caption]
    lines = [line[caption.end() :] if caption else line for line, caption in zip(lines, captions, strict=True)]
    if (filled := [line.strip(" ") for line in lines if line.strip()]) and (
        found := _at_separator(lines, filled, name) or _in_pairs(lines, filled) or _at_spaces(lines, filled)
    ):
        rows, where = found
        if len(filled) == 1:  # its cells may be pairs, as in `cat,chat;dog,chien`
            cells = [each.strip() for row in rows for each in row if each.strip()]
            rows, where = _at_separator(cells, cells, name) or _in_pairs(cells, cells) or found
        supply = read_cells(Cells(rows), name, split_at=where)
    else:
        supply = read_column(_unquoted(lines), name)
        if sum(", " in line for line in filled) > _MOST * len(filled):
            note = f"Each line of {name} was taken whole, commas included. For twins, put = or a tab between the two."
            supply = supply._replace(warnings=(*supply.warnings, note))
    return supply._replace(left_out=(*left_out, *supply.left_out))


def _at_separator(lines: list[str], filled: list[str], name: str) -> tuple[Rows, str] | None:
    separators = dict(_SEPARATORS)
    for sign in (spaced_sign(filled[:50]), "・"):  # these part only a list on a few long lines
        if sign and len(filled) < FEWEST_ENTRIES <= 1 + max((line.count(sign) for line in filled), default=0):
            separators[sign] = f"“{sign.strip()}”"
    for mark, marks in separators.items():
        having = [line for line in filled if mark in line and not _POINT.fullmatch(line)]
        # A mark on a few lines is punctuation, unless those lines hold most of the list.
        few = len(having) <= _MOST * len(filled)
        if few and sum(line.count(mark) for line in having) < max(FEWEST_ENTRIES - 1, 2 * len(filled)):
            continue
        if mark != "\t" and _pair_mark([line.partition(mark)[0] for line in filled]) and _are_single_pairs(filled):
            continue  # the mark only parts the meanings in `cat = chat; matou`
        if mark == "," and _commas_are_text(having, len(filled), name):
            continue
        if mark == ",":
            lines = without_sentence_marks(lines) if ", " in having[0] else lines
        text = "\n".join(lines).strip()
        if text[0] + text[-1] in ("[]", "{}", "()") and text.count(text[0]) == 1:
            lines = text[1:-1].split("\n")
        quote = "'" if all(line.lstrip("[({").startswith("'") for line in having) else '"'
        return split_quoted("\n".join(lines), mark.strip(" ") if mark in _SEPARATORS else mark, quote), marks
    return None


def _commas_are_text(having: Sequence[str], count: int, name: str) -> bool:
    """As in `0,5`, in `Smith, John` and in `go, went, gone`. `having` are the lines with one, of `count` in all."""
    if sum(bool(_ONE_NUMBER.match(line)) for line in having) > _MOST * len(having):
        return True
    if count < FEWEST_ENTRIES or name.lower().endswith(".csv"):
        return False
    if any(_TIGHT_COMMA.search(line) for line in having):  # as a program writes them
        return False
    commas = [line.count(",") for line in having]
    if _pair_mark(having) or 2 * commas.count(1) > len(commas):
        return True
    return max(commas) < 3 and fills_a_deck(count)


def _in_pairs(lines: list[str], filled: list[str]) -> tuple[Rows, str] | None:
    mark = _pair_mark(filled)
    if mark is None:
        return None
    example = next(filter(None, map(mark.search, filled)))[0]
    return [mark.split(line, 1) for line in lines], f"“{example.strip()}”"


def _pair_mark(lines: Sequence[str]) -> re.Pattern[str] | None:
    return next((mark for mark in map(re.compile, _PAIR_MARKS) if _has_pair_mark(lines, mark)), None)


def _are_single_pairs(lines: Sequence[str]) -> bool:
    mark = _pair_mark(lines)
    return mark is not None and sum(len(mark.findall(line)) for line in lines) <= len(lines)


def _has_pair_mark(lines: Sequence[str], mark: re.Pattern[str]) -> bool:
    """A dash or a colon between numbers is arithmetic, and `3 + _ = 10` is a question with no answer given."""
    pairs = [pair for line in lines if len(pair := mark.split(line, 1)) == 2]
    if "=" not in mark.pattern and ">" not in mark.pattern:
        pairs = [pair for pair in pairs if not (pair[0].rstrip()[-1:].isdigit() and pair[1].lstrip()[:1].isdigit())]
    answered = [
        pair for pair in pairs if pair[0].strip() and pair[1].strip(" ?_.") and not _GAP_IN_SUM.search(pair[0][-40:])
    ]
    return len(answered) > max(2, _MOST * len(lines))


def _at_spaces(lines: list[str], filled: list[str]) -> tuple[Rows, str] | None:
    """Words in aligned columns, or many different words on too few lines to be the entries."""
    if sum("  " in line for line in filled) > _MOST * len(filled):
        return [list(filter(str.strip, row)) for row in split_plainly("\n".join(lines), "  ")], "wide gaps"
    words = " ".join(filled).split()
    if len(filled) < FEWEST_ENTRIES and FEWEST_ENTRIES * len(filled) <= len(words) < 1.2 * len(set(words)):
        return [words], "spaces"
    return None


def _unquoted(lines: list[str]) -> list[str]:
    """The lines without the quotes that a spreadsheet puts around some of them, or a program around all."""
    lines = [line.strip() for line in lines]
    for opening, closing in ("''", "“”", "„“", "‘’", "«»", "``", ("**", "**")):
        if all(line.startswith(opening) and line.endswith(closing) for line in lines if line):
            return [line.removeprefix(opening).removesuffix(closing) for line in lines]
    return [line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")++"', line) else line for line in lines]
