"""Reading a stored position of Set."""

from typing import Any

from setgui.play.checks import checked
from setgui.play.set.modes import MODES
from setgui.play.set.position import SetPosition, Source, cards_of
from setgui.set.board_rows import columns_fit
from setgui.set.boards.board import Origin


def position_from(data: Any) -> SetPosition:
    puzzle = data["puzzle"]
    origin: list[Any] = [checked(str, part) for part in puzzle["origin"]]
    rows = tuple(checked(int, length) for length in puzzle.get("rows", ()))
    columns = tuple(checked(int, column) for column in puzzle.get("columns", ()))
    position = SetPosition(
        mode=MODES[data["mode"]],
        table=cards_of(data["table"]),
        deck=cards_of(data["deck"]),
        previous=cards_of(data["previous"]),
        found=tuple(map(cards_of, data["found"])),
        hinted=cards_of(data["hinted"]),
        extra=checked(int, data["extra"]),
        source=Source(checked(int, puzzle["id"]), checked(str, puzzle["name"]), Origin(*origin), rows, columns),
    )
    codes = f"{data['table']} {data['deck']} {data['previous']}".split()
    if len(set(codes)) != len(codes) or (position.hinted and not position.hinted_claim):
        raise ValueError(data)
    if rows and (min(rows) < 1 or sum(rows) != len(position.table)):
        raise ValueError(rows)
    if not columns_fit(rows, columns):
        raise ValueError(columns)
    return position


def from_first_form(data: Any) -> Any:
    """A game of the first release, in today's form. It had one player, and kept the position among its other keys."""
    event, claim, extra = data["last"]
    found = [find[0] for find in data["finds"]] if MODES[data["mode"]].keeps_cards else []
    return data | {
        "kind": "set",
        "position": data | {"found": found, "extra": extra},
        "players": [["you", ""]],
        "answers_seen": False,
        "call": None,
        "last": [event, "" if event == "hint" else claim, 0],
        "last_find_at": None,
    }
