"""Reading decks as people keep them. One card a line with commas between its symbols is the literal format."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from setgui.dobble.deck import MAX_CARDS, MAX_SYMBOLS, Deck
from setgui.dobble.planes import full_size
from setgui.dobble.reading.choice import Trial, choose, other_deck, rival
from setgui.dobble.reading.exact import exact_table, exact_text
from setgui.dobble.reading.guess import Guess, Table
from setgui.dobble.reading.source import open_source, refuse_documents
from setgui.errors import UserError
from setgui.files.reading import MB, read_bytes
from setgui.files.tables import MAX_CELLS
from setgui.files.text import tidy
from setgui.progress import Progress

MAX_BYTES = 10 * MB
MAX_LINES = 600_000

# A hair space. Earlier releases ended a file with one to say that it is to be read literally.
_LITERAL_MARK = "\u200a"

_LITERAL = "one card per line, split on commas"
_MOST_OFFERED = 12
_PROBE = 3_000  # lines


class _NoCardsError(UserError):
    pass


class Reading(NamedTuple):
    deck: Deck
    how: str  # follows "read as"
    literal: bool
    warnings: tuple[str, ...] = ()
    guesses: tuple[Guess, ...] = ()  # the ways to read the file that a user may choose from, this one among them
    encoding: str | None = None  # of a text file that is not Unicode: a key of `files.encodings.ENCODINGS`

    def overruled(self, guess: Guess, name: str) -> "Reading":
        return _reading(guess, name)._replace(guesses=self.guesses, encoding=self.encoding)


def read_deck(
    path: Path, progress: Progress | None = None, *, every_way: bool = False, encoding: str | None = None
) -> Reading:
    """With `every_way`, other readings are worked out even for a file that leaves no doubt.

    An `encoding` takes the place of the detected one.
    """
    name, progress = str(path), progress or Progress()
    source = open_source(read_bytes(path, MAX_BYTES, "a deck"), name, "a deck", progress, encoding)
    if source.sheets is None:
        reading = parse_deck(source.text, name, progress, every_way=every_way)
        return reading._replace(warnings=(*source.warnings, *reading.warnings), encoding=source.encoding)
    if len(source.sheets) == 1 and (exact := exact_table(*source.sheets.values())):
        return _reading(exact, name)
    tables = [Table.of(rows, f"on sheet “{title}”", 5)._replace(part=title) for title, rows in source.sheets.items()]
    return _best(tables, None, name, progress)


def parse_deck(text: str, name: str, progress: Progress | None = None, *, every_way: bool = False) -> Reading:
    if len(text) > MAX_BYTES or text.count(",") > MAX_CELLS or text.count("\n") > MAX_LINES:
        raise UserError(
            f"{name} is too large: a deck may take up to {MAX_BYTES // MB} MB, {MAX_LINES:,} lines and "
            f"{MAX_CELLS:,} cells. Check that it is a deck."
        )
    text, progress = tidy(text), progress or Progress()
    refuse_documents(text, name)
    marked = text.rstrip("\n").endswith(_LITERAL_MARK)
    if not marked and (exact := exact_text(text)):
        return _reading(exact, name)
    _refuse_early(text, name)
    deck = Deck.of(line.split(",") for line in text.split("\n") if line)
    if not deck.cards:
        raise _no_cards(name)
    literal = Trial(Guess(deck.cards, _LITERAL, _LITERAL))
    if marked or (not every_way and _leaves_no_doubt(deck, literal, text)):
        return Reading(deck.within_limits(name), _LITERAL, True, guesses=(literal.guess,))

    from setgui.dobble.reading.json_tables import json_tables
    from setgui.dobble.reading.text_tables import text_tables

    tables = json_tables(text, name)
    if tables is None:
        whole = _best(text_tables(text), literal, name, progress)
        return _best_of_several(text, whole, name, progress) or whole
    if not any(table.rows for table in tables):
        raise UserError(f"{name} is JSON, but has no list of cards. A deck is a list of cards, each a list of symbols.")
    return _best(tables, literal, name, progress)


def _best_of_several(text: str, whole: Reading, name: str, progress: Progress) -> Reading | None:
    """None unless the text holds more than one deck."""
    from setgui.dobble.reading.several import are_separate, parts
    from setgui.dobble.reading.text_tables import text_tables

    stretches = parts(text)
    if len(stretches) < 2 or (whole.literal and not Trial(whole.guesses[0]).faults):
        return None
    trials = []
    for line, part in stretches:
        with suppress(_NoCardsError):
            guess = _best(text_tables(part), None, name, progress).guesses[0]
            trials.append(Trial(guess._replace(how=f"the deck from line {line} on: {guess.how}")))
    trials = sorted((trial for trial in trials if trial.plays), key=lambda trial: (trial.faults, -len(trial.deck)))
    if not are_separate([trial.deck for trial in trials]):
        return None
    best = _reading(trials[0].guess, name)
    warning = f"{name} holds {len(trials)} decks, and was read as {best.how}. Keep one deck in a file to be sure."
    guesses = (*(trial.guess for trial in trials), *whole.guesses)
    return best._replace(warnings=(warning, *best.warnings), guesses=guesses)


def _refuse_early(text: str, name: str) -> None:
    """Refuse a file whose start shows that it has far too many cards. Trying every reading of it would be slow."""
    if text.count("\n") < 3 * MAX_CARDS or text.lstrip().startswith(("[", "{")):
        return
    lines = list(filter(str.strip, text.split("\n")))
    if (
        len(lines) > 3 * MAX_CARDS
        and len(parse_deck("\n".join(text.strip().split("\n", _PROBE)[:-1]), name).deck) > _PROBE / 3
    ):
        raise UserError(
            f"{name} has {len(lines):,} lines, and a deck may have up to {MAX_CARDS:,} cards. Check that it is a deck."
        )


def _leaves_no_doubt(deck: Deck, literal: Trial, text: str) -> bool:
    """A large deck that plays as it stands, with no quotes, brackets or labels, is spared the other readings."""
    if len(deck) < 200 or not literal.plays or literal.faults or any(mark in text for mark in "\"'[{"):
        return False
    return len(deck.symbols) <= full_size(literal.deck.per_card)


def _best(tables: Iterable[Table], literal: Trial | None, name: str, progress: Progress) -> Reading:
    from setgui.dobble.reading.card_rows import list_guesses
    from setgui.dobble.reading.links import link_guesses
    from setgui.dobble.reading.margins import without_margins
    from setgui.dobble.reading.matrix import matrix_guesses
    from setgui.dobble.reading.text_tables import tables_within

    trials = [literal] if literal else []
    for outer in tables:
        if not outer.rows or (literal and max(map(len, outer.rows)) > MAX_SYMBOLS):
            continue
        ways = product((outer, *tables_within(outer)), (matrix_guesses, link_guesses, list_guesses))
        for table, guesses in (*ways, *product(without_margins(outer), [list_guesses])):
            for guess in guesses(table):
                progress.check()
                if guess.how != _LITERAL and (trial := Trial(guess)).deck.cards:
                    trials.append(trial)
    if not trials:
        raise _no_cards(name)
    trials.sort(key=lambda trial: trial.rank)
    chosen = choose(trials, literal)
    if literal and chosen.deck == literal.deck and len(chosen.guess.cards) == len(literal.guess.cards):
        chosen = literal
    reading = _reading(chosen.guess, name)
    if other := rival(chosen, trials, literal) or other_deck(chosen, trials):
        doubt = f"{name} was read as {reading.how}, but could also be {other.guess.how}."
        reading = reading._replace(warnings=(doubt, *reading.warnings))
    offered: dict[Deck, Guess] = {}
    for trial in filter(None, (chosen, other, literal, *trials)):
        if len(offered) < _MOST_OFFERED and (trial in (chosen, literal) or trial.deck.per_card > 1):
            offered.setdefault(trial.deck, trial.guess)
    return reading._replace(guesses=tuple(offered.values()))


def _reading(guess: Guess, name: str) -> Reading:
    deck = Deck.of(guess.cards).within_limits(name)
    if not deck.cards:
        raise _no_cards(name)
    return Reading(deck, guess.how, guess.how == _LITERAL, guess.doubts, (guess,))


def _no_cards(name: str) -> UserError:
    return _NoCardsError(
        f"{name} is empty: it has no cards. Put one card on each line, with commas between its symbols."
    )
