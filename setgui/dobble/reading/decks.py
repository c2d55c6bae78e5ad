"""Proposing the recipe of a deck.

The file's shape gives the first proposal, which for plain lines with commas is the literal reading. Another recipe
takes its place only if that one plays, and plays better.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from setgui.dobble.reading.cells import EMOJI, TableSource, splitter
from setgui.dobble.reading.deck_trials import FEWEST_CARDS, Proposals, Trial
from setgui.dobble.reading.marks import mostly
from setgui.dobble.reading.recipe import Doubt, Reading, Recipe, Why, spans
from setgui.files.documents import Document
from setgui.language import later, tr
from setgui.progress import Progress

_SEVERAL = Doubt(
    later("{name} holds several decks, and the largest was read."),
    later("For the next, use the option rows={rows}."),
)


def propose_deck(document: Document, source: TableSource, given: Recipe, progress: Progress) -> Reading:
    """A reading with all that `given` leaves open filled in, but without its entries."""
    trials = _trials(source, given)
    best = first = next(trials)
    while best.rank != (0, 0) and (trial := next(trials, None)):
        progress.check()
        if best.plays and trial.recipe.separator != best.recipe.separator:
            break  # another separator could only hide a typo
        is_split = first.deck.per_card > 1
        if trial.rank < best.rank and (len(trial.deck) >= FEWEST_CARDS or not is_split):
            best = trial
    if given.rows is None and best.recipe.layout == "rows" and best.faults:
        best = _one_of_several(best)
    details = {"name": document.name, **best.details}
    doubts = [Doubt(tr(best.doubt.text, **details), tr(best.doubt.advice, **details))] if best.doubt else []
    recipe = replace(best.recipe, sheet=source.title, encoding=document.encoding)
    return Reading(document, "deck", recipe, best.table, best.reasons, tuple(doubts))


def _trials(source: TableSource, given: Recipe) -> Iterator[Trial]:
    """The first is what the file's shape says."""
    separators: Sequence[str | None] = [None]
    if not source.has_cells:
        stated = given.separator or source.stated_separator
        separators = [stated] if stated else _separators(source.some_lines(given))
    for separator in separators:
        tables = {
            marks: source.table(separator, marks == "cut") for marks in ("cut", "keep") if given.marks in (None, marks)
        }
        if len(tables) > 1 and tables["cut"].cells == tables["keep"].cells:
            del tables["cut"]
        for marks, table in tables.items():
            yield from Proposals(table, replace(given, separator=separator, marks=marks)).all()


def _separators(lines: Sequence[str]) -> list[str]:
    """Those that split most lines, the likeliest first."""
    spaced = Counter(sign for line in lines[:20] for sign in re.findall(r" ([^\w\s\"']{1,2}) ", line[:500]))
    signs = [sign for sign, _ in spaced.most_common(1) if not EMOJI.match(sign)]
    widths, evenness = {}, {}  # the usual number of cells, and how many lines have just that
    for separator in dict.fromkeys(["tab", ";", "|", ",", *signs, "gap", "space", "emoji", "/", "-", ":", "letter"]):
        split = splitter(separator, lines)
        counts = sorted(sum(bool(cell.strip()) for cell in split(line)) for line in lines[:60])
        if counts and (width := counts[len(counts) // 2]) > 1 and (separator != "letter" or width < 200):
            widths[separator], evenness[separator] = width, counts.count(width)
    likely = [each for each in widths if widths[each] > 2 and each in ("tab", ";", "|", ",", "emoji")]
    if widths.get(",", 0) > widths.get(likely[0], 0) if likely else "," in widths:
        likely = [","]
    if not likely and mostly(("," not in line for line in lines[1:] or lines), 0.85):
        likely = [each for each in (*signs, "gap", "space") if widths.get(each, 0) > 2]
        likely = [each for each in ("tab", ";", "|") if likely and each in widths] or likely  # after a card's label
        if likely[:1] == ["gap"] and evenness["space"] > evenness["gap"]:
            likely = ["space"]
        if mostly((re.fullmatch("[01]{7,}", line) for line in lines), 0.8):
            likely = ["letter"]
    others = [each for each in widths if likely != [","] or each not in ("gap", "space", "letter")]
    return list(dict.fromkeys([*likely[:1], ",", *others]))


def _one_of_several(whole: Trial) -> Trial:
    """The largest deck, if gaps or titles part the rows into decks that play alone but not with each other."""
    parts: list[list[int]] = []
    for row in sorted(whole.recipe.rows or ()):
        if not parts or parts[-1][-1] + 1 < row:
            parts.append([])
        parts[-1].append(row)
    trials = [Trial(whole.table, replace(whole.recipe, rows=frozenset(part)), {}) for part in parts[:20]]
    decks = sorted(
        (trial for trial in trials if trial.plays and len(trial.deck) >= FEWEST_CARDS),
        key=lambda trial: -len(trial.deck),
    )
    if len(decks) < 2:
        return whole
    first, second = (trial.deck.cards[:20] for trial in decks[:2])
    if mostly(len(set(one) & set(other)) == 1 for one in first for other in second):
        return whole  # piles of one deck
    others = (whole.recipe.rows or frozenset()) - (decks[0].recipe.rows or frozenset())
    largest = Trial(whole.table, decks[0].recipe, whole.reasons | dict.fromkeys(others, Why.OTHER_DECK), _SEVERAL)
    largest.details = {"rows": spans(sorted(decks[1].recipe.rows or ()))}
    return largest
