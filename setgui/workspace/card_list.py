"""A puzzle as a card list."""

from collections.abc import Sequence
from pathlib import Path

from setgui.errors import UserError
from setgui.files.writing import write_text
from setgui.set.card import Card
from setgui.workspace.puzzles import Puzzle

DRAWN_SUFFIXES = (".png", ".svg")
# Text under one of these names would be a file that no program opens.
_MISLEADING_SUFFIXES = (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".heic", ".tif", ".tiff", ".pdf", ".xlsx", ".docx")


def card_list(cards: Sequence[Card]) -> str:
    """Codes, four to a line."""
    return "".join(" ".join(card.code for card in cards[start : start + 4]) + "\n" for start in range(0, len(cards), 4))


def save_card_list(puzzle: Puzzle, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in _MISLEADING_SUFFIXES:
        raise UserError(f"Cannot save a puzzle as {suffix}. End the name in .txt for a card list, or in .png or .svg.")
    if not puzzle.cards:
        text = "# no cards\n"
    elif suffix == ".json":
        text = "[" + ", ".join(f'"{card}"' for card in puzzle.cards) + "]\n"
    elif suffix == ".csv":
        text = "".join(f"{card}\n" for card in puzzle.cards)
    else:
        text = f"# {puzzle.origin.label}\n" * (puzzle.origin.kind == "offline") + card_list(puzzle.cards)
    write_text(path, text)
