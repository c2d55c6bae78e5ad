"""A run of Practice: ten tables with one set each, and the rating that past runs add up to."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from setgui.chance import Chance
from setgui.language import tr, trn
from setgui.play.game import AnyGame
from setgui.play.modes import PRACTICE
from setgui.play.position import Attempt, CardGroup, Claim, Count, Find, Message, VisibleCard
from setgui.play.set.mode import Cards, SetMode
from setgui.play.set.position import SetPosition, claim_of
from setgui.play.set.rating import SIZES, Rating, success_in
from setgui.set.board_rows import even_rows, in_rows
from setgui.set.deal import deal
from setgui.set.sets import LEVELS, differences, find_sets

TABLES = 10
_COLUMNS = {4: 2, 5: 3, 6: 3, 8: 4, 9: 3, 10: 5, 12: 4, 15: 5}  # by size


class Answer(Struct, frozen=True, array_like=True, dict=True):
    """A table, and what was claimed on it."""

    table_codes: str
    attempt: Attempt

    @cached_property
    def table(self) -> Cards:
        return PRACTICE.cards_of(self.table_codes)

    @cached_property
    def sets(self) -> Sequence[Cards]:
        return find_sets(self.table)

    @property
    def claimed(self) -> Cards:
        return PRACTICE.cards_of(self.attempt.claim)

    @property
    def kind(self) -> int:
        return differences(*self.sets[0][:2])

    @property
    def right(self) -> bool:
        return set(self.claimed) == set(self.sets[0])

    @property
    def success(self) -> float:
        """From 0 to 1. A table that needed a hint was too hard, as was one that was answered wrongly."""
        return success_in(self.attempt.seconds) if self.right and not self.attempt.hinted else 0.0


class PracticePosition(SetPosition, frozen=True, tag="practice"):
    """A `Quiz`. The seed, the rating at the start and the answers so far decide the next table."""

    seed: Count = 0
    start: Rating = Rating()
    answers: tuple[Answer, ...] = ()

    @property
    def mode(self) -> SetMode:
        return PRACTICE

    @cached_property
    def rating(self) -> Rating:
        return course_of(self.answers, self.start)[-1]

    @property
    def rows(self) -> list[Cards]:
        return rows_of(self.table)

    @property
    def in_play(self) -> Hashable:
        return len(self.answers)

    def after(self, claim: Claim, player: int) -> PracticePosition:
        return self.answered(Attempt(claim, 0.0, counts=False))

    def answered(self, attempt: Attempt) -> PracticePosition:
        return replace(self, answers=(*self.answers, Answer(self.table_codes, attempt))).with_next_table()

    def with_next_table(self) -> PracticePosition:
        if len(self.answers) >= TABLES:
            return replace(self, table_codes="")
        # The start counts too, so that a seed which is used again does not show sets that the player knows.
        chance = Chance(crc32(f"{self.seed} {self.start.level:.2f} {len(self.answers)}".encode()))
        return replace(self, table_codes=claim_of(_table(*self.rating.next_table(chance), chance)))

    def opening(self, seed: int) -> PracticePosition:
        return practice_position(seed, self.start)

    def positions_of_finds(self) -> list[PracticePosition]:
        return [
            replace(self, table_codes=answer.table_codes, answers=self.answers[:place])
            for place, answer in enumerate(self.answers)
            if answer.right
        ]

    def is_sound(self, players: int, claims: Collection[Claim]) -> bool:
        tables = [answer.table_codes for answer in self.answers]
        tables += [self.table_codes] if len(self.answers) < TABLES else []
        return (
            self.mode_name == PRACTICE.name
            and len(tables) <= TABLES
            and self.cards_are_sound([*claims, *(answer.attempt.claim for answer in self.answers)])
            and all(map(_has_one_set, tables))
        )

    # What players see and read

    def mistake(self, game: AnyGame) -> Answer | None:
        """The last answer, if the last move was that and it was wrong."""
        return self.answers[-1] if self.answers and game.last.event == "wrong" else None

    def seen_by(self, game: AnyGame, player: int, picks: Collection[str]) -> tuple[CardGroup, ...]:
        groups = super().seen_by(game, player, picks) if self.table else ()
        if not (mistake := self.mistake(game)):
            return groups
        cards = tuple(VisibleCard((card.code,), card.words) for card in mistake.sets[0])
        return CardGroup(tr("The set that was there"), (cards,)), *groups

    @property
    def progress(self) -> str:
        number = min(len(self.answers) + 1, TABLES)
        return tr("Table {number} of {all}, rating {rating}", number=number, all=TABLES, rating=str(self.rating.points))

    def result(self) -> Message:
        right, change = sum(answer.right for answer in self.answers), self.rating.points - self.start.points
        headline = trn("{count} of {all} right", "{count} of {all} right", right, all=TABLES)
        figures = {"old": str(self.start.points), "new": str(self.rating.points)}
        if change and self.start == Rating():
            return Message(headline, tr("Your first rating is {rating}", rating=figures["new"]), "good")
        if change > 0:
            return Message(headline, tr("Your rating rose from {old} to {new}", **figures), "good")
        if change < 0 and any(answer.right and answer.success < 1 for answer in self.answers):
            return Message(headline, tr("Your rating fell from {old} to {new}: time and hints count too", **figures))
        if change < 0:
            return Message(headline, tr("Your rating fell from {old} to {new}", **figures))
        return Message(headline, tr("Your rating stays at {rating}", rating=figures["new"]))

    def slowdown(self, finds: Sequence[tuple[Find, SetPosition]]) -> str:
        """Tables of different sizes cannot be compared."""
        return ""


def practice_position(seed: int, start: Rating) -> PracticePosition:
    return PracticePosition(PRACTICE.name, seed=seed, start=start).with_next_table()


def answers_in(games: Iterable[AnyGame]) -> list[Answer]:
    """Those of Practice that count for the rating, in order."""
    runs = (game.position for game in games if isinstance(game.position, PracticePosition))
    return [answer for run in runs for answer in run.answers if answer.attempt.counts]


def course_of(answers: Iterable[Answer], start: Rating | None = None) -> list[Rating]:
    """The rating at the start, which is a newcomer's unless it is given, and after each answer that counts."""
    return list(
        accumulate(
            (answer for answer in answers if answer.attempt.counts),
            lambda rating, answer: rating.after(len(answer.table), answer.kind, answer.success),
            initial=start or Rating(),
        )
    )


def rows_of(table: Cards) -> list[Cards]:
    return [tuple(row) for row in in_rows(table, even_rows(len(table), _COLUMNS[len(table)]))] if table else []


def _table(size: int, kind: int, chance: Chance) -> Cards:
    """A level of `deal` may hold two kinds, so it deals until the kind is right."""
    level = next(level for level, kinds in LEVELS.items() if kind in kinds)
    while True:
        table = deal(size, chance.below(10**9), sets=1, level=level)
        if differences(*find_sets(table)[0][:2]) == kind:
            return table


def _has_one_set(table_codes: str) -> bool:
    codes = table_codes.split()
    is_table = len(codes) in SIZES and len(PRACTICE.by_code.keys() & codes) == len(codes)
    return is_table and len(find_sets(PRACTICE.cards_of(table_codes))) == 1
