"""The replies of game commands, for a game of either kind."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from setgui.console.play.game_texts import text_of
from setgui.console.replies import THE_GAME, Line, Reply
from setgui.language import tr
from setgui.play import moves, results
from setgui.play.game import AnyGame
from setgui.play.players import people
from setgui.play.position import Find
from setgui.play.results import AnyReview, seconds_text
from setgui.workspace.games import Games


def start_reply(games: Games, start: Callable[[], AnyGame], notes: Sequence[str] = ()) -> Reply:
    """Call `start`, and warn if that gave up another game. `notes` stand above the cards."""
    old = games.in_progress
    game = start()
    warnings = (
        [tr("The game in progress ({game}) was given up.", game=results.title(old))] if old and old.touched else []
    )
    first = heading(game)
    if games.attended:
        first = tr("{game}. Esc hides the console, to play on the cards.", game=first)
    lines = [first, *([] if game.over else text_of(game).news(game)), *notes]
    if game.answers_seen:
        lines.append(results.why_assisted(game))
    return replace(game_reply(games, game, lines), warnings=warnings)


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
        ending = {"outcome": results.outcome(game), "tally": results.tally(game)}
        lines.append(tr("{outcome}: {tally}. Type review to go through the game.", **ending))
        data["winners"] = [player.name for player in game.winners]
        data["wins"] = dict(zip(names, game.wins, strict=True))
        if wins := results.wins_text(game):
            lines.append(wins)
    return Reply(lines, data | more, shows=THE_GAME)


def solve_game(games: Games) -> Reply:
    """Every right claim in the game in progress, which is assisted from then on."""
    game = games.move(moves.see_answers)
    text, mode = text_of(game), game.position.mode
    claims = list(game.position.efforts(people(game.players)[0]))
    first = tr("Your game has {claims} to find, and is now assisted:", claims=mode.finds_text(len(claims)))
    lines = [first, *(text.claim_line(game, each) for each in claims)]
    return Reply(lines, {"sets": [text.claimed(claim) for claim in claims]}, shows=THE_GAME)


def heading(game: AnyGame) -> str:
    title, provenance = results.title(game), results.provenance(game)
    return f"{title} ({provenance})" if provenance else title


def find_as_json(game: AnyGame, find: Find) -> dict[str, object]:
    claimed = text_of(game).claimed(find.claim)
    return {"player": game.players[find.player].name, "claimed": claimed, "seconds": find.seconds}


def review_reply(review: AnyReview) -> Reply:
    game, text = review.game, text_of(review.game)
    lines = [heading(game), f"{results.result(review).sentence}.", f"{results.tally(game)}."]
    finds = []
    for number, (find, position) in enumerate(zip(game.finds, review.positions, strict=True), 1):
        by = "" if game.solo else f"  {game.players[find.player].title}"
        lines.append(f"{number:4}  {seconds_text(find.seconds):>6}  {game.position.claim_text(find.claim)}{by}")
        finds.append(find_as_json(game, find) | text.find_data(position))
    if review.slowdown:
        lines.append(review.slowdown)
    return Reply(lines, {"finds": finds, "assisted": game.assisted, "best": review.best})
