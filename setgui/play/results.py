"""A game and its result in words, the same for the window and the console."""

from typing import Literal, NamedTuple

from setgui.play.game import AnyGame
from setgui.play.players import Player
from setgui.play.records import Record
from setgui.play.review import AnyReview
from setgui.play.stopwatch import clock_text
from setgui.wording import counted, excerpt, listed

_PACE_SQUARES = (5.0, "🟩"), (15.0, "🟨"), (40.0, "🟧"), (float("inf"), "🟥")  # each for finds under so many seconds
_PLAYER_SQUARES = "🟦🟧🟪🟩"
_HINTED_SQUARE = "⬜"
_SQUARES_IN_A_LINE = 10
_MOST_SQUARES = 60


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Literal["plain", "good", "warning", "error"] = "plain"

    @property
    def sentence(self) -> str:
        stop = "" if self.headline.endswith("!") else "."
        return f"{self.headline}{stop} {self.detail}".strip()


def title(game: AnyGame) -> str:
    labels = game.position.labels
    return f"{labels.title}: {labels.source}" if labels.source else str(labels.title)


def provenance(game: AnyGame) -> str:
    return game.position.labels.origin or ("" if game.seed is None else f"seed {game.seed}")


def started_text(game: AnyGame | Record) -> str:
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


def help_text(game: AnyGame | Record) -> str:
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
    labels = game.position.labels
    found = counted(len(game.finds), labels.noun, labels.plural)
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
    if before is None or not review.counts_for_records:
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
