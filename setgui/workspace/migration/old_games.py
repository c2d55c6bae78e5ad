"""The games of formats 2 to 4. Each was JSON text, in one of two forms: the first has no `kind`, and is Set alone."""

import json
from collections.abc import Iterator
from typing import Any

from setgui.workspace.database import Database


def documents(database: Database) -> Iterator[tuple[str, int, Any]]:
    if database.format >= 2:
        for over, text in database.execute("SELECT over, game FROM latest_game"):
            game = rewritten(text)
            if not (over and isinstance(game, str)):  # a game that is over has its record too
                yield "game", 1, game
        for number, text in database.execute("SELECT id, game FROM past_games"):
            yield "record", number, rewritten(text)


def rewritten(text: str) -> Any:
    """A game in the form of format 5. One that is damaged stays as its text, and is then reported as damaged."""
    try:
        old = json.loads(text)
        return _game(old if "kind" in old else _from_first_form(old))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return str(text)


def _from_first_form(old: Any) -> Any:
    """It had one player, and kept the position among its other keys."""
    event, claim, extra = old["last"]
    found = [find[0] for find in old["finds"]] if old["mode"] == "find-all" else []
    return old | {
        "kind": "set",
        "position": old | {"found": found, "extra": extra},
        "players": [["you", ""]],
        "answers_seen": False,
        "call": None,
        "last": [event, "" if event == "hint" else claim, 0],
        "last_find_at": sum(find[1] for find in old["finds"]),
    }


def _game(old: Any) -> Any:
    position, is_set = old["position"], old["kind"] == "set"
    steps = len(position["hinted"].split()) if is_set else position["hints"]
    kept = "started", "seed", "players", "finds", "misses", "hints", "answers_seen", "call", "last", "outcome"
    return {key: old[key] for key in kept} | {
        "position": _set_position(position) if is_set else _dobble_position(position),
        "hint_steps": [0 if level else steps for _, level in old["players"]] if steps else [],
        "watch": old["clock"],
        "last_find_at": old["last_find_at"],
    }


def _set_position(old: Any) -> Any:
    origin = dict(zip(("kind", "detail", "day"), old["puzzle"]["origin"], strict=False))
    return {
        "game": "set",
        "mode_name": old["mode"],
        "table_codes": old["table"],
        "deck_codes": old["deck"],
        "previous_codes": old["previous"],
        "found": old["found"],
        "extra": old["extra"],
        "source": old["puzzle"] | {"origin": origin},
    }


def _dobble_position(old: Any) -> Any:
    deck = json.loads(old["deck"])
    return {
        "game": "dobble",
        "mode_name": old["mode"],
        "deck": {key: deck[key] for key in ("name", "pictures", "twins", "shape")}
        | {
            "listing": "\n\n".join("\n".join(deck["symbols"][place] for place in card) for card in deck["cards"]),
            "lettering": dict(zip(("font", "colors", "upright"), deck["lettering"], strict=True)),
        },
        "players": len(old["hands"]),
        "piles": [old["center"], *old["hands"]],
    }
