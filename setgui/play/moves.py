"""The one game loop. A move is a pure function of a game and the time, and gives the next game."""

from datetime import UTC, datetime

from setgui.errors import UserError
from setgui.play.computer import claim_time, quickest_plan
from setgui.play.game import AnyGame, Call, Game, Miss, Move, P
from setgui.play.players import ALONE, Player, people
from setgui.play.position import Claim, Find
from setgui.play.stopwatch import Stopwatch


def new_game(now: float, position: P, seed: int | None = None, players: tuple[Player, ...] = ALONE) -> Game[P]:
    """A game that starts now. `seed` is the one that dealt the position, if any did."""
    started = datetime.fromtimestamp(now, UTC).astimezone().isoformat(timespec="seconds")
    return _ended_if_finished(Game(position, started, seed, players, watch=Stopwatch(since=now)), now)


def again(now: float, game: Game[P], seed: int | None) -> Game[P]:
    """A new game of the same kind and players. With the game's own seed it has the same cards."""
    return new_game(now, game.position.opening(seed or 0), seed, game.players)


def claim(game: Game[P], now: float, claimed: Claim, player: int) -> Game[P]:
    """A wrong claim is a move like any other. One that cannot even be judged is an error."""
    judgement = game.position.judge(claimed, player)
    game = _without_late_call(resume(game, now), now)
    if game.call and game.call.player != player:
        raise UserError(f"{game.players[game.call.player].name} has called, and picks first. Wait a few seconds.")
    time = game.watch.seconds(now)
    game = game._replace(call=None, last=Move(judgement.event, judgement.claim, player))
    match judgement.event:
        case "found":
            return _found(game, now, judgement.claim, player, time - game.last_find_at)
        case "wrong":
            return game._replace(misses=(*game.misses, Miss(judgement.claim, judgement.faults, player, round(time, 3))))
        case "repeat":
            return game


def call_out(game: Game[P], now: float, player: int) -> Game[P]:
    """Give a person a few seconds alone with the cards, unless someone called first."""
    game = _without_late_call(resume(game, now), now)
    if game.call:
        return game
    call = Call(player, game.watch.seconds(now) + game.position.call_seconds)
    return game._replace(call=call, last=Move("call", player=player))


def wait_for_computer(game: Game[P], now: float) -> Game[P]:
    """Skip to the next claim of a computer, and move the clock on by the time that it took."""
    plan = quickest_plan(game)
    if not plan:
        raise UserError(
            "This game has no computer player to wait for. Make a claim, or start a game with one, as in: "
            "start classic with medium."
        )
    game = resume(game, now)
    game = game._replace(watch=game.watch._replace(banked=game.watch.banked + plan.seconds))
    game = _called_late(game, game.call) if game.call else game
    game = game._replace(last=Move("found", plan.claim, plan.player))
    return _found(game, now, plan.claim, plan.player, plan.seconds)


def next_event_time(game: AnyGame, picked_at: float | None = None) -> float | None:
    """When, on the game's clock, a call runs out or a computer claims. See `claim_time` for `picked_at`."""
    if game.call:
        return game.call.until
    plan = quickest_plan(game)
    return claim_time(game, plan, picked_at) if plan else None


def advance(game: Game[P], now: float, picked_at: float | None = None) -> Game[P]:
    """Keep a running clock running, and let happen what is due by now."""
    if game.paused:
        return game
    game = resume(game, now)
    if game.call:
        return _without_late_call(game, now)
    plan = quickest_plan(game)
    if plan and game.watch.seconds(now) >= claim_time(game, plan, picked_at):
        return claim(game, now, plan.claim, plan.player)
    return game


def hint(game: Game[P], now: float) -> Game[P]:
    """Show one more hint. Once a whole claim is shown, asking again tells nothing new and is not counted."""
    player = game.call.player if game.call else people(game.players)[0]
    position = game.position.with_hint(player)
    hints = game.hints if position == game.position else game.hints + 1
    return resume(game, now)._replace(position=position, hints=hints, last=Move("hint", player=player))


def see_answers(game: Game[P], now: float) -> Game[P]:
    return game._replace(answers_seen=True)


def resign(game: Game[P], now: float) -> Game[P]:
    return pause(game, now)._replace(outcome="resigned", call=None, last=Move("resign"))


def pause(game: Game[P], now: float) -> Game[P]:
    return game._replace(watch=game.watch.stopped(now))


def resume(game: Game[P], now: float) -> Game[P]:
    return game._replace(watch=game.watch.renewed(now))


def _found(game: Game[P], now: float, claimed: Claim, player: int, seconds: float) -> Game[P]:
    find = Find(claimed, round(max(0.0, seconds), 3), game.position.has_hint, player)
    position = game.position.after(claimed, player)
    game = game._replace(position=position, finds=(*game.finds, find), last_find_at=game.watch.seconds(now))
    return _ended_if_finished(game, now)


def _ended_if_finished(game: Game[P], now: float) -> Game[P]:
    return pause(game, now)._replace(outcome="finished") if game.position.finished else game


def _without_late_call(game: Game[P], now: float) -> Game[P]:
    return _called_late(game, game.call) if game.call and game.watch.seconds(now) >= game.call.until else game


def _called_late(game: Game[P], call: Call) -> Game[P]:
    miss = Miss("", player=call.player, at=round(call.until, 3))
    return game._replace(call=None, misses=(*game.misses, miss), last=Move("late", player=call.player))
