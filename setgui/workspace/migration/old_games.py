"""The games of formats 2 to 4."""

import re
from collections.abc import Iterator
from typing import Any

from setgui.workspace.database import Database


def documents(database: Database) -> Iterator[tuple[str, int, Any]]:
    if database.format >= 2:
        for over, text in database.execute("SELECT over, game FROM latest_game"):
            pictures = re.findall(r"\b[0-9a-f]{32}\b", str(text))
            yield "game", 1, {"text": str(text), "over": bool(over), "pictures": pictures}
        for number, text in database.execute("SELECT id, game FROM past_games"):
            yield "record", number, {"text": str(text), "over": True}
