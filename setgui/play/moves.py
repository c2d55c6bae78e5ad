"""The moves of a game, a computer player's among them. Each is a pure function of a game and the time.

Front ends make them through a `Host`, which decides whether and when a move is allowed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from math import exp
from statistics import NormalDist
from zlib import crc32

from msgspec.structs import replace

from setgui.chance import Chance
from setgui.errors import UserError
from setgui.language import tr
from setgui.play.game import COUNTDOWN_SECONDS, AnyGame, Call, Game, Miss, Move, P, Stopwatch
from setgui.play.players import ALONE, LEVELS, Player, younger_ones
from setgui.play.position import Attempt, Claim, Find, Quiz

_LEAST_SECONDS = 2.0  # that a computer takes to look at new cards
_SPREAD = 0.35  # of the logarithm of the time that it takes
_STUCK_SHARE, _STUCK_FACTOR = 0.07, 2.5
_SCALE = 0.9  # puts a level's stated time between its median and its mean
# Of the thinking, once a first card is known. A search of twelve cards tries about 8.4 of the 66 pairs before one
# belongs to a set, and about 3.3 of the 11 pairs that hold a card of a set.
_WITH_A_FIRST_CARD = 0.4
_SITTING_SECONDS = 6 * 3600  # from the start of one round to the next, for their wins to add up


def new_game(
    now: float, position: P, seed: int | None = None, players: tuple[Player, ...] = ALONE, *, countdown: bool = False
) -> Game[P]:
    """A game that starts now, or after a countdown. `seed` is the one that dealt the position, if any did."""
    position.mode.check_players(len(players))
    started = datetime.fromtimestamp(now, UTC).astimezone().isoformat(timespec="seconds")
    watch = Stopwatch(since=now + COUNTDOWN_SECONDS, counting_down=True) if countdown else Stopwatch(since=now)
    return _ended_if_finished(Game(position.helping(younger_ones(players)), started, seed, players, watch=watch), now)


def next_round(game: Game[P], before: AnyGame | None) -> Game[P]:
    """A new game takes over the wins of the one before, if the same players have just played that."""
    if not before or not any(before.wins):
        return game
    gap = datetime.fromisoformat(game.started).timestamp() - datetime.fromisoformat(before.started).timestamp()
    wins = {player.name.casefold(): count for player, count in zip(before.players, before.wins, strict=True)}
    names = [player.name.casefold() for player in game.players]
    if gap > _SITTING_SECONDS or wins.keys() != set(names):
        return game
    return replace(game, earlier_wins=tuple(wins[name] for name in names))


def claim(game: Game[P], now: float, claimed: Claim, player: int) -> Game[P]:
    """A wrong claim is a move like any other. One that cannot even be judged is an error."""
    judgement = game.position.judge(claimed, player)
    game = end_late_call(resume(game, now), now)
    if game.call and game.call.player != player:
        caller = game.players[game.call.player].name
        raise UserError(tr("{player} has called, and picks first. Wait a few seconds.", player=caller))
    time = game.watch.seconds(now)
    game = replace(game, call=None, last=Move(judgement.event, judgement.claim, player))
    match judgement.event:
        case "found":
            return _found(game, now, judgement.claim, player, time - game.last_find_at)
        case "wrong":
            game = replace(game, misses=(*game.misses, Miss(judgement.claim, judgement.faults, player, round(time, 3))))
            return _quiz_moved_on(game, now, judgement.claim, player) if isinstance(game.position, Quiz) else game
        case "repeat":
            return game


def call_out(game: Game[P], now: float, player: int) -> Game[P]:
    """Give a person a few seconds alone with the cards, unless someone called first."""
    game = end_late_call(resume(game, now), now)
    if game.call:
        return game
    call = Call(player, game.watch.seconds(now) + game.position.mode.call_seconds)
    return replace(game, call=call, last=Move("call", player=player))


def end_late_call(game: Game[P], now: float) -> Game[P]:
    """A caller whose time is up has made a wrong claim."""
    return _called_late(game, game.call) if game.call and game.watch.seconds(now) >= game.call.until else game


def hint(game: Game[P], now: float, players: Sequence[int] = (0,)) -> Game[P]:
    """Show each of these players one more step. Once a whole claim is shown, asking again is not counted."""
    before, most = game.hint_steps or (0,) * len(game.players), game.position.mode.hint_steps
    steps = tuple(min(shown + 1, most) if player in players else shown for player, shown in enumerate(before))
    taken = game.hints if steps == before else game.hints + 1
    return replace(resume(game, now), hint_steps=steps, hints=taken, last=Move("hint", player=players[0]))


def see_answers(game: Game[P], now: float) -> Game[P]:
    return replace(game, answers_seen=True)


def resign(game: Game[P], now: float) -> Game[P]:
    return replace(pause(game, now), outcome="resigned", call=None, last=Move("resign"))


def pause(game: Game[P], now: float) -> Game[P]:
    return replace(game, watch=Stopwatch(game.watch.seconds(now)))


def resume(game: Game[P], now: float) -> Game[P]:
    return skip(game, now, 0)


def skip(game: Game[P], now: float, seconds: float) -> Game[P]:
    """Run the clock, and move it on as if the players had waited this long."""
    game = replace(game, watch=Stopwatch(game.watch.seconds(now) + seconds, now))
    if (due := first_card_time(game)) is None or game.watch.banked < due:
        return game
    steps = game.hint_steps or (0,) * len(game.players)
    return replace(
        game, hint_steps=tuple(max(n, int(each.younger)) for each, n in zip(game.players, steps, strict=True))
    )


def first_card_time(game: AnyGame) -> float | None:
    """When, on the game's clock, the younger players are shown a first card. None if nobody waits for one."""
    wait: float | None = game.position.mode.younger_wait
    waiting = any(not (game.hint_steps and game.hint_steps[player]) for player in younger_ones(game.players))
    return game.last_find_at + wait if waiting and wait is not None else None


def wait_for_computer(game: Game[P], now: float) -> Game[P]:
    """Skip to the next claim of a computer, and move the clock on by the time that it took."""
    plan = quickest_plan(game)
    if not plan:
        raise UserError(
            tr("Every computer is out for this round. Make a claim.")
            if any(player.level for player in game.players)
            else tr(
                "This game has no computer player to wait for. Make a claim, or start a game with one, as in: "
                "start classic with medium."
            )
        )
    game = skip(game, now, plan.seconds)
    game = _called_late(game, game.call) if game.call else game
    game = replace(game, last=Move("found", plan.claim, plan.player))
    return _found(game, now, plan.claim, plan.player, plan.seconds)


@dataclass(frozen=True, order=True)
class Plan:
    """A claim that a computer player is going to make."""

    seconds: float  # after the last find
    player: int
    claim: Claim


def quickest_plan(game: AnyGame) -> Plan | None:
    """The claim that a computer makes next, unless a person is quicker. The same seed and moves give the same plan."""
    plans = [_plan(game, number) for number, player in enumerate(game.players) if player.level]
    return min(filter(None, plans), default=None)


def _plan(game: AnyGame, number: int) -> Plan | None:
    efforts = game.position.efforts(number)
    if not efforts:
        return None
    player = game.players[number]
    chance = Chance(crc32(f"{game.seed} {len(game.finds)} {player.name} {min(efforts)}".encode()))
    # Claims that are easy to see are the likelier to be seen first.
    claim = min(sorted(efforts), key=lambda each: efforts[each] * chance.random())
    luck = exp(NormalDist(0, _SPREAD).inv_cdf(chance.between(0.001, 0.999)))
    if chance.random() < _STUCK_SHARE:
        luck *= _STUCK_FACTOR
    pace = (LEVELS[player.level] - _LEAST_SECONDS) * _SCALE
    plan = Plan(round(_LEAST_SECONDS + pace * efforts[claim] * luck, 1), number, claim)
    if not player.younger or (wait := game.position.mode.younger_wait) is None:
        return plan
    hinted, effort = next(iter(efforts.items()))
    return min(plan, Plan(round(wait + _WITH_A_FIRST_CARD * pace * effort * luck, 1), number, hinted))


def _found(game: Game[P], now: float, claimed: Claim, player: int, seconds: float) -> Game[P]:
    find = Find(claimed, round(max(0.0, seconds), 3), game.hint_of(player) is not None, player)
    if isinstance(game.position, Quiz):
        return _quiz_moved_on(replace(game, finds=(*game.finds, find)), now, claimed, player)
    position, time = game.position.after(claimed, player), game.watch.seconds(now)
    steps = _hints_left(game, claimed) if position.in_play == game.position.in_play else ()
    game = replace(game, position=position, finds=(*game.finds, find), hint_steps=steps, last_find_at=time)
    return _ended_if_finished(game, now)


def _quiz_moved_on(game: AnyGame, now: float, claimed: Claim, player: int) -> AnyGame:
    time, counts = game.watch.seconds(now), game.solo and not (game.answers_seen or game.players[0].younger)
    attempt = Attempt(claimed, round(max(0.0, time - game.last_find_at), 3), game.hint_of(player) is not None, counts)
    game = replace(game, position=game.position.answered(attempt), hint_steps=(), last_find_at=time)
    return _ended_if_finished(game, now)


def _hints_left(game: AnyGame, claimed: Claim) -> tuple[int, ...]:
    """Where the cards stay, a hint outlasts a find that does not hold all that it has shown."""
    hints = map(game.hint_of, range(len(game.hint_steps)))
    return tuple(
        hint.steps if hint and not set(hint.claim.split()[: hint.steps]) <= set(claimed.split()) else 0
        for hint in hints
    )


def _ended_if_finished(game: Game[P], now: float) -> Game[P]:
    return replace(pause(game, now), outcome="finished") if game.position.finished else game


def _called_late(game: Game[P], call: Call) -> Game[P]:
    miss = Miss("", player=call.player, at=round(call.until, 3))
    return replace(game, call=None, misses=(*game.misses, miss), last=Move("late", player=call.player))
