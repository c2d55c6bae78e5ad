"""The cards on one line, in codes, words or both."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from setgui.errors import UserError
from setgui.language import tr
from setgui.set.boards.lists.near import check_codes, check_gaps, choices, is_nearly_a_card, why_no_card
from setgui.set.boards.lists.tokens import Token, TokenKind
from setgui.set.card import COLOR, DECK, FEATURES, NUMBER, SHADING, SHAPE, Card
from setgui.wording import excerpt

_FIELD = re.compile(r"[:=]\W{0,3}\w")  # `color: red` is part of a record, and no title


@dataclass(frozen=True)
class PartialCard:
    """A card but for its number. `7 2 red solid ovals` has two candidates, and only the whole list tells which."""

    numbers: tuple[int, ...]
    looks: tuple[int, ...]
    coded: bool = False

    @property
    def options(self) -> set[Card]:
        return {Card.of(number, *self.looks) for number in self.numbers if number in range(3)}


@dataclass(frozen=True)
class CardLine:
    drafts: list[PartialCard]
    ignored: list[str]
    glossed: bool = False  # a code stood beside its own words
    numbers: int = 0  # how many a lone card in words has, if the line starts with digits
    at_odds: bool = False  # one code stood beside the words of another card


def read_line(tokens: list[Token], text: str, after_cards: bool) -> CardLine:
    """Raises if the line holds something that is nearly a card."""
    check_codes(tokens)
    check_gaps(tokens, text, after_cards)
    has_codes = any(token.kind is TokenKind.CODE for token in tokens)
    after_cards = after_cards or (len(tokens) == 1 and bool(_FIELD.search(text)))
    drafts: list[PartialCard] = []
    ignored: list[str] = []
    for coded, group in groupby(tokens, lambda token: token.kind is TokenKind.CODE):
        run = list(group)
        if coded:
            drafts += [
                PartialCard(DECK[code.value].values[:1], DECK[code.value].values[1:], coded=True) for code in run
            ]
            continue
        worded = _worded(run)
        rest = [token for token in run if token.kind is TokenKind.OTHER] if worded else run
        if is_nearly_a_card(rest, after_cards and not worded and not has_codes) or (worded is None and _has_card(run)):
            raise UserError(tr("“{text}” is not a card: {why}", text=excerpt(text.strip()), why=why_no_card(run)))
        drafts += worded or []
        ignored += [token.text for token in rest if token.kind is TokenKind.OTHER or token.is_look]
    for draft in drafts:
        if not draft.options:
            raise UserError(
                tr(
                    "“{text}” is not a card: {choices}, counted from 1.",
                    text=excerpt(text.strip()),
                    choices=choices(NUMBER),
                )
            )
    merged = _without_glosses(drafts)
    at_odds = len(merged) == 2 and merged[0].coded != merged[1].coded
    numbered = len(drafts) == 1 and not has_codes and tokens[0].kind is TokenKind.DIGITS
    numbers = sum(token.is_part and not token.is_look for token in tokens) if numbered else 0
    return CardLine(merged, ignored, len(merged) < len(drafts), numbers, at_odds and len(drafts) == 2)


def _has_card(run: list[Token]) -> bool:
    return len({token.feature for token in run if token.is_look}) == 3


def _worded(run: list[Token]) -> list[PartialCard] | None:
    """The cards in these words, or None unless every color, shading and shape has its place in one."""
    looks = [token for token in run if token.is_look]
    triples = [{token.feature: token.value for token in looks[at : at + 3]} for at in range(0, len(looks), 3)]
    if not triples or any(len(triple) < 3 for triple in triples):
        return None
    # Once the numbers are spelt out or labelled, bare digits can only count rows.
    spelt = sum(token.feature is NUMBER for token in run) == len(triples)
    numbers = _numbers([token for token in run if token.feature or (token.is_part and not spelt)], len(triples))
    if numbers is None:
        return None
    return [
        PartialCard(candidates, (triple[COLOR], triple[SHADING], triple[SHAPE]))
        for candidates, triple in zip(numbers, triples, strict=True)
    ]


def _numbers(parts: list[Token], cards: int) -> list[tuple[int, ...]] | None:
    """For each card, what may be its number. A card ends as soon as it has all four features."""
    groups: list[list[Token]] = [[]]
    looks = 0
    for token in parts:
        if looks == 3 and cards > 1 and (groups[-1] or token.is_look):
            groups.append([])
            looks = 0
        if token.is_look:
            looks += 1
        else:
            groups[-1].append(token)
    if len(groups) != cards:
        return None
    numbers = []
    for group in groups:
        spelt = [token for token in group if token.kind is TokenKind.VALUE]
        if not group or len(spelt) > 1:
            return None
        numbers.append(tuple(token.value for token in spelt or group))
    return numbers


def _without_glosses(drafts: list[PartialCard]) -> list[PartialCard]:
    """Merge a code with the words for the same card beside it, as in `2RFO two filled red ovals`."""
    kept: list[PartialCard] = []
    single = False  # whether the last card kept has had no gloss yet
    for draft in drafts:
        if single and kept[-1].coded != draft.coded and kept[-1].options & draft.options:
            if draft.coded:
                kept[-1] = draft
            single = False
        else:
            kept.append(draft)
            single = True
    return kept


def wrapped_lines(lines: Sequence[list[Token]], start: int) -> int:
    """Over how many lines from `start` the words run before they end on a whole card; 1 if they never do.

    This joins wrapped text, and records with one feature to a line.
    """
    card: set[object] = set()
    for end in range(start, min(start + 500, len(lines))):
        for token in lines[end]:
            feature = token.feature or NUMBER
            if not token.is_part or feature in card or token.value not in range(3):
                return 1
            card = set() if len(card) == len(FEATURES) - 1 else card | {feature}
        if not card:
            return end - start + 1
    return 1


def number_place(drafts: Sequence[PartialCard]) -> int | None:
    """Which of each card's digits is its number, among cards that have as many; None if that is open."""
    columns = list(zip(*(draft.numbers for draft in drafts), strict=True))
    fitting = [column for column in columns if all(number in range(3) for number in column)]
    if len(set(fitting)) > 1:
        fitting = [column for column in fitting if column != tuple(range(len(column)))]  # rows 1, 2, 3
    return columns.index(fitting[0]) if len(set(fitting)) == 1 else None
