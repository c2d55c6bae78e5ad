"""The replies of game commands, for a game of either kind."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from setgui.console.replies import THE_GAME, Line, Reply
from setgui.play import moves, results
from setgui.play.game import AnyGame
from setgui.play.players import people
from setgui.play.position import Claim, Find
from setgui.play.review import AnyReview
from setgui.play.stopwatch import seconds_text
from setgui.wording import counted
from setgui.workspace.games import Games


class GameText(Protocol):
    """What one kind of game adds to the replies."""

    def news(self, game: AnyGame) -> Sequence[Line | str]:
        """What the last move came to."""

    def table(self, game: AnyGame, on_screen: bool) -> Sequence[Line | str]:
        """The cards. `on_screen` says that a window shows the game too."""

    def data(self, game: AnyGame) -> dict[str, object]:
        """The JSON keys for the cards, and those that go with the last move, such as a hint's."""

    def claimed(self, claim: Claim) -> object:
        """A claim in JSON."""

    def claim_line(self, claim: Claim) -> Line | str:
        """A claim for a person to read."""

    def find_data(self, position: Any | None) -> dict[str, object]:
        """More JSON keys for a find in a review, given the position in which it was made, if that is known."""


def text_of(game: AnyGame) -> GameText:
    """The `GameText` for this kind of game. Its module is imported on first use."""
    if game.position.kind == "dobble":
        from setgui.console.play.dobble_text import DobbleText

        return DobbleText()
    from setgui.console.play.set_text import SetText

    return SetText()


def start_reply(games: Games, start: Callable[[], AnyGame]) -> Reply:
    """Call `start`, and warn if that gave up another game."""
    old = games.in_progress
    game = start()
    warnings = [f"The game in progress ({results.title(old)}) was given up."] if old and old.touched else []
    way_out = ". Esc hides the console, to play on the cards." if games.attended else ""
    lines = [heading(game) + way_out, *([] if game.over else text_of(game).news(game))]
    if game.answers_seen:
        lines.append(results.why_assisted(game))
    return game_reply(games, game, lines)._replace(warnings=warnings)


def move_reply(games: Games, game: AnyGame, **more: object) -> Reply:
    return game_reply(games, game, text_of(game).news(game), **more)


def game_reply(games: Games, game: AnyGame, first: Sequence[Line | str], **more: object) -> Reply:
    """The lines `first`, and then how the game stands."""
    text = text_of(game)
    lines = [*first, *text.table(game, games.attended)]
    names = [player.name for player in game.players]
    data = text.data(game) | {"over": game.over, "scores": dict(zip(names, game.scores, strict=True))}
    if game.seed is not None:
        data["seed"] = game.seed
    if not game.solo:
        lines.append(results.scores_text(game))
    if game.over:
        lines.append(f"{results.outcome(game)}: {results.tally(game)}. Type review to go through the game.")
        data["winners"] = [player.name for player in game.winners]
    return Reply(lines, data | more, shows=THE_GAME)


def solve_game(games: Games) -> Reply:
    """Every right claim in the game in progress, which is assisted from then on."""
    game = games.move(moves.see_answers)
    text, labels = text_of(game), game.position.labels
    claims = list(game.position.efforts(people(game.players)[0]))
    count = counted(len(claims), labels.noun, labels.plural)
    lines = [f"Your game has {count} to find, and is now assisted:", *map(text.claim_line, claims)]
    return Reply(lines, {"sets": [text.claimed(claim) for claim in claims]}, shows=THE_GAME)


def heading(game: AnyGame) -> str:
    title, provenance = results.title(game), results.provenance(game)
    return f"{title} ({provenance})" if provenance else title


def find_as_json(game: AnyGame, find: Find) -> dict[str, object]:
    claimed = text_of(game).claimed(find.claim)
    return {"player": game.players[find.player].name, "claimed": claimed, "seconds": find.seconds}


def review_reply(review: AnyReview) -> Reply:
    game, text = review.game, text_of(review.game)
    lines = [heading(game), f"{results.result(review).sentence}.", f"{results.tally(game).capitalize()}."]
    finds = []
    for number, (find, position) in enumerate(zip(game.finds, review.positions, strict=True), 1):
        by = "" if game.solo else f"  {game.players[find.player].title}"
        lines.append(f"{number:4}  {seconds_text(find.seconds):>6}  {find.claim}{by}")
        finds.append(find_as_json(game, find) | text.find_data(position))
    if review.slowdown:
        lines.append(review.slowdown)
    return Reply(lines, {"finds": finds, "assisted": game.assisted, "best": review.best})
