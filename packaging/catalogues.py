"""Brings each language's catalogue up to date with the source: `uv run python packaging/catalogues.py [NEW-CODE]`."""

import ast
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from setgui.console.registry import all_commands
from setgui.set.larger_decks import BORDER, FourCard

ROOT = Path(__file__).resolve().parents[1]
LANGUAGES = ROOT / "resources" / "languages"

_LITERALS = {"tr": 1, "later": 1, "trn": 2, "trc": 2}  # how many of each function's first arguments are the message
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # a date in the file would change with every update


def messages() -> Catalog:
    """All that can be translated, by file."""
    found = Catalog(creation_date=_NO_DATE)
    for path in sorted((ROOT / "setgui").rglob("*.py")):
        place = [(path.relative_to(ROOT / "setgui").as_posix(), 0)]
        for function, texts in _calls(path):
            if function == "trc":
                found.add(texts[1], context=texts[0], locations=place)
            else:
                found.add(tuple(texts) if function == "trn" else texts[0], locations=place)
    for command in all_commands():
        for text in filter(None, (command.summary, command.details, *(each.summary for each in command.options))):
            found.add(text, locations=[("help", 0)])
    _add_card_words(found)
    for name in (ROOT / "resources" / "symbols" / "names.txt").read_text("utf-8").splitlines():
        found.add(name, context="symbol", locations=[("symbols", 0)])
    for message in found:
        message.flags.clear()  # Babel takes a percent sign for a format
    return found


def update(code: str, template: Catalog) -> None:
    path = LANGUAGES / f"{code}.po"
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = Catalog(code, project="setgui", fuzzy=False, header_comment="", revision_date=_NO_DATE)
    catalogue.update(template, no_fuzzy_matching=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def _add_card_words(found: Catalog) -> None:
    """Each adjective has an entry for each noun that it may go with, since it agrees with that."""
    *qualities, shapes = FourCard.features
    place = [("cards", 0)]
    for feature in (*FourCard.features, BORDER):
        found.add(feature.name, context="feature", locations=place)
    for value, shape in enumerate(shapes.words):
        found.add((shape, shapes.value_label(value, 2)), locations=place)
    for noun in ("card", *shapes.words):
        for feature in [*qualities, BORDER] if noun == "card" else qualities:
            for word in feature.words:
                found.add((word, word), context=noun, locations=place)


def _calls(path: Path) -> Iterator[tuple[str, list[str]]]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and (count := _LITERALS.get(call.func.id)):
            texts = [str(each.value) for each in call.args[:count] if isinstance(each, ast.Constant)]
            if len(texts) == count:
                yield call.func.id, texts


if __name__ == "__main__":
    source = messages()
    for language in {*sys.argv[1:], *(path.stem for path in LANGUAGES.glob("*.po"))}:
        update(language, source)
