"""Playing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from setgui.console.command import command
from setgui.console.replies import Line, Reply, codes_line, set_line
from setgui.play.modes import DEALT
from setgui.set.card import Card
from setgui.workspace.context import Context

if TYPE_CHECKING:
    from setgui.play.game import Game

_STATE = "table, deck, found, over"
_NO_PUZZLE = ""  # as a reply's `shows`, it keeps the window on the game though an earlier line of a script named one


@command(
    "play <puzzle>",
    "Start finding all the sets of a puzzle.",
    "The game keeps its own copy of the cards. A game in progress is given up.",
    example="play homework",
    json=_STATE,
)
def play(context: Context, name: str) -> Reply:
    puzzle = context.session.workspace.puzzles.get(name)
    return _started(context, lambda: context.games.start_puzzle(puzzle))


@command(
    f"start <{'|'.join(DEALT)}> [seed <s>]",
    "Start a whole game.",
    "A seed gives the same deck on every machine. A game in progress is given up.",
    example="start classic seed 7",
    json=f"{_STATE}, seed; in chain also previous",
)
def start(context: Context, mode: str, given: int | None) -> Reply:
    from setgui.play.moves import new_game

    seed = context.new_seed() if given is None else given
    return _started(context, lambda: context.games.start(new_game, DEALT[mode], seed))


@command(
    "claim <card>...",
    "Claim three cards as a set; in ultra, four.",
    "The order does not matter. A wrong claim is an answer that says why, not an error.",
    example="claim 2RFS 2RSS 2ROS",
    json=f"{_STATE}, accepted; in ultra, when accepted, fifth",
)
def claim(context: Context, cards: list[Card]) -> Reply:
    from setgui.play import moves

    game = context.games.move(moves.claim, cards)
    accepted = game.last.event == "found"
    fifth = game.mode.unseen(game.last.cards) if accepted else None
    return _reply(game, _news(game), accepted=accepted, **({"fifth": fifth} if fifth else {}))


@command(
    "hint [<puzzle>]",
    "Show one more card of a set not yet found.",
    "Alone, it is for the game in progress, which counts its hints. For a puzzle that is not being played it goes "
    "through the sets one after another. In the window, with no name and no game, it takes the puzzle in view.",
    example="hint homework",
    json="cards",
)
def hint(context: Context, name: str | None) -> Reply:
    from setgui.play import moves

    if name is None and not context.games.in_progress:
        name = context.name_in_view()
    if name is not None:
        puzzle = context.session.workspace.puzzles.get(name)
        game = context.games.in_progress
        if not (game and game.mode.keeps_cards and set(game.table) == set(puzzle.cards)):
            cards, headline, detail = context.hints.next(puzzle.cards)
            return Reply(
                [f"{headline}. {detail}".strip(), *[codes_line(cards)] * bool(cards)], {"cards": cards}, shows=name
            )
    game = context.games.move(moves.hint)
    return Reply([*_news(game), codes_line(game.hinted)], {"cards": game.hinted}, shows=_NO_PUZZLE)


@command("pause", "Stop the game's clock.", "Any move starts it again.")
def pause(context: Context) -> Reply:
    from setgui.play import moves
    from setgui.play.stopwatch import clock_text

    game = context.games.move(moves.pause)
    return Reply([f"Paused at {clock_text(game.watch.banked)}. Type resume to go on."])


@command("resume", "Show the game in progress, and run its clock.", json=_STATE)
def resume(context: Context) -> Reply:
    from setgui.play import moves

    game = context.games.move(moves.resume)
    return _reply(game, [_heading(game)])


@command("resign", "Give up the game, and show what was left.", json=f"{_STATE}, sets (those that were there)")
def resign(context: Context) -> Reply:
    from setgui.play import moves

    game = context.games.move(moves.resign)
    reply = _reply(game, [], sets=game.claims())
    return reply._replace(lines=[*reply.lines, *map(set_line, game.claims())])


def _started(context: Context, begin: Callable[[], Game]) -> Reply:
    from setgui.play.descriptions import title

    old = context.games.in_progress
    game = begin()
    warnings = [f"The game in progress ({title(old)}) was given up."] if old and old.touched else []
    return _reply(game, [_heading(game), *([] if game.over else _news(game))])._replace(warnings=warnings)


def _heading(game: Game) -> str:
    from setgui.play.descriptions import provenance, title

    return title(game) + f" ({provenance(game)})" * bool(provenance(game))


def _news(game: Game) -> list[Line | str]:
    from setgui.play.descriptions import news

    told = news(game)
    headline = told.headline + f" ({told.unseen})" * bool(told.unseen)
    text = f"{headline}{'.' * (not headline.endswith('!'))} {told.detail}".strip()
    return [Line(text, [told.unseen] if told.unseen else ())]


def _reply(game: Game, lines: list[Line | str], **more: object) -> Reply:
    """The cards are listed in the rows in which the window lays them."""
    from setgui.play.descriptions import ending, score
    from setgui.play.table_layout import rows_of

    if game.over:
        lines.append(f"{ending(game).headline}. {ending(game).detail}")
    if game.previous:
        lines.append(codes_line(game.previous, "Last set: "))
    lines += [codes_line(row, "  ") for row in rows_of(game)]
    if not game.over:
        lines.append(score(game))
    data: dict[str, object] = {"table": game.table, "deck": len(game.deck), "found": len(game.finds), "over": game.over}
    if game.seed is not None:
        data["seed"] = game.seed
    if game.mode.carries:
        data["previous"] = game.previous
    return Reply(lines, data | more, shows=_NO_PUZZLE)
