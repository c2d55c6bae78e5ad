"""A game as stored text.

It is JSON that spells out every card, so reading it needs neither the shuffle nor the rules of the release that wrote
it. A later release may add keys, and must read on without them.
"""

import json
from datetime import datetime
from typing import Any, TypeVar, get_args

from setgui.play.game import Event, Find, Game, Miss, Move, Outcome, Source
from setgui.play.modes import MODES
from setgui.play.modes.mode import Cards
from setgui.play.moves import hinted_claim
from setgui.play.stopwatch import Stopwatch
from setgui.set.boards.board import Origin
from setgui.set.card import BY_CODE

T = TypeVar("T")

_MOST_SECONDS = 1e12


def to_text(game: Game) -> str:
    source, last = game.source, game.last
    return json.dumps(
        {
            "mode": game.mode.name,
            "started": game.started,
            "outcome": game.outcome,
            "seed": game.seed,
            "puzzle": {"id": source.id, "name": source.name, "origin": source.origin},
            "table": _codes(game.table),
            "deck": _codes(game.deck),
            "previous": _codes(game.previous),
            "finds": [[_codes(cards), seconds, hinted] for cards, seconds, hinted in game.finds],
            "misses": [[_codes(cards), features] for cards, features in game.misses],
            "hints": game.hints,
            "hinted": _codes(game.hinted),
            "last": [last.event, _codes(last.cards), last.extra],
            "clock": game.watch,
        },
        separators=(",", ":"),
    )


def from_text(text: str) -> Game | None:
    """None if the text is damaged."""
    try:
        game = _game(json.loads(text))
        datetime.fromisoformat(game.started)
        return game if _holds_together(game) else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _game(data: Any) -> Game:
    puzzle, (event, cards, extra), (banked, since, leased) = data["puzzle"], data["last"], data["clock"]
    origin: list[Any] = [_a(str, part) for part in puzzle["origin"]]
    return Game(
        mode=MODES[data["mode"]],
        started=data["started"],
        outcome=data["outcome"],
        seed=None if data["seed"] is None else _a(int, data["seed"]),
        source=Source(_a(int, puzzle["id"]), _a(str, puzzle["name"]), Origin(*origin)),
        table=_cards(data["table"]),
        deck=_cards(data["deck"]),
        previous=_cards(data["previous"]),
        finds=tuple(Find(_cards(codes), _seconds(time), bool(hinted)) for codes, time, hinted in data["finds"]),
        misses=tuple(Miss(_cards(codes), tuple(map(str, features))) for codes, features in data["misses"]),
        hints=_a(int, data["hints"]),
        hinted=_cards(data["hinted"]),
        last=Move(event, _cards(cards), _a(int, extra)),
        watch=Stopwatch(_seconds(banked), None if since is None else _seconds(since), bool(leased)),
    )


def _holds_together(game: Game) -> bool:
    cards, last = game.table + game.deck + game.previous, game.last
    claimed = [find.cards for find in game.finds] + [last.cards] * (last.event in ("found", "wrong", "repeat"))
    return (
        game.outcome in get_args(Outcome)
        and last.event in get_args(Event)
        and len(set(cards)) == len(cards)
        and all(len(set(claim)) == len(claim) == game.mode.claim_size for claim in claimed)
        and (last.event != "hint" or (bool(last.cards) and last.cards == game.hinted and not game.over))
        and (game.over or bool(hinted_claim(game)))
    )


def _codes(cards: Cards) -> str:
    return " ".join(card.code for card in cards)


def _cards(codes: str) -> Cards:
    return tuple(BY_CODE[code] for code in codes.split())


def _seconds(value: float) -> float:
    if not 0 <= value < _MOST_SECONDS:
        raise ValueError(value)
    return value


def _a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
