"""A puzzle as a card list."""

from collections.abc import Sequence
from pathlib import Path

from setgui.errors import UserError
from setgui.files.formats import promises_more_than_text
from setgui.files.writing import write_text
from setgui.language import tr
from setgui.set.card import Card
from setgui.workspace.puzzles import Puzzle

DRAWN_SUFFIXES = (".png", ".svg")


def card_list(cards: Sequence[Card]) -> str:
    """Codes, four to a line."""
    return "".join(" ".join(card.code for card in cards[start : start + 4]) + "\n" for start in range(0, len(cards), 4))


def save_card_list(puzzle: Puzzle, path: Path) -> None:
    suffix = path.suffix.lower()
    if promises_more_than_text(suffix, b""):
        raise UserError(
            tr(
                "Cannot save a puzzle as {suffix}. End the name in .txt for a card list, or in .png or .svg.",
                suffix=suffix,
            )
        )
    if not puzzle.cards:
        text = "# no cards\n"
    elif suffix == ".json":
        text = "[" + ", ".join(f'"{card}"' for card in puzzle.cards) + "]\n"
    elif suffix == ".csv":
        text = "".join(f"{card}\n" for card in puzzle.cards)
    elif puzzle.origin.kind == "offline":
        text = f"# unofficial puzzle for {puzzle.origin.day}\n{card_list(puzzle.cards)}"
    else:
        text = card_list(puzzle.cards)
    write_text(path, text)
