"""A game as stored text.

It is JSON that spells out every card, so a game goes on without the shuffle of the release that wrote it. A later
release may add keys, and must read on without them.
"""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Any, get_args

import msgspec

from setgui.files.stored_picture import PictureSource, lost_picture
from setgui.play.checks import checked, checked_seconds
from setgui.play.game import AnyGame, Call, Event, Game, Miss, Move, Outcome
from setgui.play.players import ALONE, LEVELS, MOST_PLAYERS, Player, people
from setgui.play.position import Find, Position
from setgui.play.set import stored as set_stored
from setgui.play.stopwatch import Stopwatch

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_OUTCOMES = get_args(Outcome)


def seed_text(seed: int) -> str:
    """What the text of every game with this seed contains."""
    return f'"seed":{seed}'


def to_text(game: AnyGame) -> str:
    return json.dumps(
        {
            "kind": game.position.kind,
            "position": game.position.to_data(),
            "started": game.started,
            "outcome": game.outcome,
            "seed": game.seed,
            "players": game.players,
            "finds": game.finds,
            "misses": game.misses,
            "hints": game.hints,
            "answers_seen": game.answers_seen,
            "call": game.call,
            "last": game.last,
            "clock": game.watch,
            "last_find_at": game.last_find_at,
        },
        separators=(",", ":"),
    )


def from_text(text: str, picture: PictureSource = lost_picture) -> AnyGame | None:
    """The game that `to_text` stored, or None if the text is damaged."""
    try:
        data = data_of(text)
        game = _with_moves(outline_from(data, picture), data)
        return game if _is_consistent(game) else None
    except DAMAGE:
        return None


def data_of(text: str) -> Any:
    """The JSON in today's form. Games of the first release have no kind, and are Set."""
    try:
        data = msgspec.json.decode(text)
    except msgspec.DecodeError:
        data = json.loads(text)  # slower, but it takes a file's name that is not valid Unicode
    return data if "kind" in data else set_stored.from_first_form(data)


def outline_from(data: Any, picture: PictureSource = lost_picture) -> AnyGame:
    """The game without its moves, which take most of the time to read."""
    datetime.fromisoformat(data["started"])
    banked, since, leased = data["clock"]
    if data["outcome"] not in _OUTCOMES:
        raise ValueError(data["outcome"])
    return Game(
        _position(data["kind"], data["position"], picture),
        started=data["started"],
        seed=None if data["seed"] is None else checked(int, data["seed"]),
        players=_players(data["players"]),
        hints=checked(int, data["hints"]),
        answers_seen=bool(data["answers_seen"]),
        outcome=data["outcome"],
        watch=Stopwatch(checked_seconds(banked), None if since is None else checked_seconds(since), bool(leased)),
    )


def _with_moves(outline: AnyGame, data: Any) -> AnyGame:
    def player(number: object) -> int:
        return range(len(outline.players)).index(checked(int, number))

    finds = [_find(player, *find) for find in data["finds"]]
    misses = [_miss(player, *miss) for miss in data["misses"]]
    call, (event, claim, mover) = data["call"], data["last"]
    last_find_at = data["last_find_at"]
    return outline._replace(
        finds=tuple(finds),
        misses=tuple(misses),
        call=None if call is None else Call(player(call[0]), checked_seconds(call[1])),
        last=Move(event, checked(str, claim), player(mover)),
        last_find_at=sum(find.seconds for find in finds) if last_find_at is None else checked_seconds(last_find_at),
    )


def _position(kind: str, data: Any, picture: PictureSource) -> Position:
    """Reads `Position.to_data` back. Raises one of DAMAGE if the data is not fit to play."""
    match kind:
        case "set":
            return set_stored.position_from(data)
        case "dobble":
            from setgui.play.dobble.stored import position_from

            return position_from(data, picture)
    raise LookupError(kind)


def _find(player: Callable[[object], int], claim: object, seconds: float, hinted: object, by: object = 0) -> Find:
    return Find(checked(str, claim), checked_seconds(seconds), bool(hinted), player(by))


def _miss(player: Callable[[object], int], claim: object, faults: Any, by: object = 0, at: float = 0) -> Miss:
    return Miss(checked(str, claim), tuple(map(str, faults)), player(by), checked_seconds(at))


def _players(data: Any) -> tuple[Player, ...]:
    if data == [["you", ""]]:
        return ALONE
    players = tuple(Player(checked(str, name), level) for name, level in data)
    if len(players) > MOST_PLAYERS or not people(players) or any(p.level not in ("", *LEVELS) for p in players):
        raise ValueError(data)
    return players


def _is_consistent(game: AnyGame) -> bool:
    position, last = game.position, game.last
    claims = [find.claim for find in game.finds]
    if last.event in ("found", "wrong", "repeat"):
        claims.append(last.claim)
    return (
        last.event in get_args(Event)
        and position.is_for(len(game.players))
        and all(map(position.could_be_claim, claims))
        and (last.event != "hint" or position.has_hint)
        and (game.over or not position.finished)
    )
