"""A game looked back on: its review, and its result in words, the same for every front end."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, Generic

from setgui.errors import UserError
from setgui.play.game import AnyGame, Game, P
from setgui.play.players import Player, people
from setgui.play.position import Find, Message
from setgui.wording import counted, excerpt, listed

_PACE_SQUARES = (5.0, "🟩"), (15.0, "🟨"), (40.0, "🟧"), (float("inf"), "🟥")  # each for finds under so many seconds
_PLAYER_SQUARES = "🟦🟧🟪🟩🟥🟨🟫⬛"
_HINTED_SQUARE = "⬜"
_SQUARES_IN_A_LINE = 10
_MOST_SQUARES = 60


@dataclass(frozen=True)
class Review(Generic[P]):
    game: Game[P]
    positions: Sequence[P | None]  # for each find, the position in which it was made, if that is known
    best_before: float | None  # the best time of the game's category until then

    @property
    def best(self) -> bool:
        """Whether it was a personal best when it was played."""
        return self.game.counts_for_records and (self.best_before is None or self.game.watch.banked < self.best_before)

    @property
    def people_finds(self) -> list[Find]:
        return [find for find in self.game.finds if not self.game.players[find.player].level]

    @property
    def median_seconds(self) -> float | None:
        """The median time of the finds that people made, or None if they made none."""
        return median(find.seconds for find in self.people_finds) if self.people_finds else None

    @property
    def slowdown(self) -> str:
        """A sentence on what slowed the people, if the figures support one."""
        persons = people(self.game.players)
        steps = zip(self.game.finds, self.positions, strict=True)
        own = [(find, at) for find, at in steps if at is not None and find.player in persons]
        return self.game.position.slowdown(own)


AnyReview = Review[Any]


def review_of(game: Game[P], earlier: Sequence[AnyGame]) -> Review[P]:
    """`earlier` are the games that were played before it."""
    category = game.position.labels.category
    times = [
        past.watch.banked for past in earlier if past.counts_for_records and past.position.labels.category == category
    ]
    return Review(game, _replayed(game), min(times, default=None))


def _replayed(game: Game[P]) -> Sequence[P | None]:
    """Play the finds again from the seed. A record whose finds do not fit its seed has no positions."""
    position, positions = game.position.opening(game.seed or 0), []
    try:
        for find in game.finds:
            if position.judge(find.claim, find.player).event != "found":
                break
            positions.append(position)
            position = position.after(find.claim, find.player)
        else:
            return positions
    except UserError:
        pass
    return [None] * len(game.finds)


def clock_text(seconds: float) -> str:
    """`0:07`, `12:30`, `1:02:03`."""
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


def seconds_text(seconds: float) -> str:
    """`2.4 s`, `38 s`, `2:05`."""
    if seconds >= 99.5:
        return clock_text(seconds)
    return f"{seconds:.1f} s" if seconds < 9.95 else f"{seconds:.0f} s"


def title(game: AnyGame) -> str:
    mode, source = game.position.mode, game.position.labels.source
    return f"{mode.title}: {source}" if source else str(mode.title)


def provenance(game: AnyGame) -> str:
    return game.position.labels.origin or ("" if game.seed is None else f"seed {game.seed}")


def started_text(game: AnyGame) -> str:
    """`2024-03-08 14:05`, in the time zone where it was played."""
    return game.started[:16].replace("T", " ")


def giving_up_warning(in_progress: AnyGame | None) -> str:
    """For a dialog that starts another game. Empty if no game with a move in it would be lost."""
    if in_progress and in_progress.touched:
        return f"Starting gives up the game in progress ({excerpt(title(in_progress), 40)})."
    return ""


def score_texts(game: AnyGame) -> list[str]:
    return [f"{player.title}: {score}" for player, score in zip(game.players, game.scores, strict=True)]


def scores_text(game: AnyGame) -> str:
    return " · ".join(score_texts(game))


def help_text(game: AnyGame) -> str:
    """What help the player had."""
    helps = [counted(game.hints, "hint")] if game.hints else []
    if game.answers_seen:
        helps.append("answers seen")
    return ", ".join(helps) or "no hints"


def why_assisted(game: AnyGame) -> str:
    """For a game that is assisted from its start."""
    cause = "You have seen answers to this puzzle" if game.seed is None else "You have played this deck before"
    return f"{cause}, so this game is assisted and sets no record."


def tally(game: AnyGame) -> str:
    mode = game.position.mode
    found = counted(len(game.finds), mode.noun, mode.plural)
    return f"{found}, {counted(len(game.misses), 'wrong claim')}, {help_text(game)}"


def outcome(game: AnyGame) -> str:
    """How a game that is over ended, in a few words."""
    time = clock_text(game.watch.banked)
    if game.outcome == "resigned":
        return f"You gave up at {time}" if game.solo else f"Given up at {time}"
    if not game.finds:
        return "There was nothing to find"
    return f"Finished in {time}" if game.solo else _victory(game.winners)


def result(review: AnyReview) -> Message:
    game, before = review.game, review.best_before
    category, seconds = game.position.labels.category, game.watch.banked
    if not game.solo:
        person_won = game.outcome == "finished" and any(not player.level for player in game.winners)
        return Message(outcome(game), scores_text(game), "good" if person_won else "plain")
    if game.outcome == "resigned" or not game.finds:
        return Message(outcome(game), title(game))
    if review.best:
        detail = "The time to beat from now on" if before is None else f"{_gap(before - seconds)} under your old best"
        return Message(f"{clock_text(seconds)}, your best {category}", detail, "good")
    if before is None or not game.counts_for_records:
        return Message(outcome(game), f"Assisted ({help_text(game)}), so it sets no record")
    return Message(outcome(game), f"{_gap(seconds - before)} over your best {category}, {clock_text(before)}")


def share_text(review: AnyReview) -> str:
    """A few lines for a friend. They name no card or symbol, and no puzzle, since a name could."""
    game, labels = review.game, review.game.position.labels
    lines = [f"setgui {labels.category}"]
    if labels.day:
        lines[0] += f", {labels.day}"
    elif game.seed is not None:
        lines[0] += f", seed {game.seed}"
    else:
        lines[0] += f", {game.started[:10]}"
    if game.solo:
        ending = outcome(game).replace("You gave", "Gave")
        lines.append(f"{ending}, a personal best" if review.best else ending)
    else:
        ending = "given up at" if game.outcome == "resigned" else "in"
        lines.append(f"{scores_text(game)}, {ending} {clock_text(game.watch.banked)}")
    lines.append(tally(game))
    squares = _squares(game)[:_MOST_SQUARES]
    lines += [squares[start : start + _SQUARES_IN_A_LINE] for start in range(0, len(squares), _SQUARES_IN_A_LINE)]
    return "\n".join(lines)


def _squares(game: AnyGame) -> str:
    """One for each find. Its color tells how quick it was or, among several players, whose it was."""
    if not game.solo:
        return "".join(_PLAYER_SQUARES[find.player] for find in game.finds)
    return "".join(
        _HINTED_SQUARE if find.hinted else next(square for limit, square in _PACE_SQUARES if find.seconds < limit)
        for find in game.finds
    )


def _victory(winners: list[Player]) -> str:
    if len(winners) > 1:
        return f"A tie between {listed(player.mention for player in winners)}"
    return f"{winners[0].subject} won"


def _gap(seconds: float) -> str:
    if seconds < 1:
        return "Less than a second"
    return counted(round(seconds), "second") if seconds < 100 else clock_text(seconds)
