"""Printing cards and worksheets."""

from dataclasses import replace
from pathlib import Path

from setgui.console.command import command
from setgui.console.deck_source import DeckSource
from setgui.console.replies import Job, Reply
from setgui.errors import UserError
from setgui.progress import Progress
from setgui.wording import counted
from setgui.workspace.context import Context


@command(
    "dobble print <file-or-deck> [missing] to <file.pdf> [on <a4|letter>]",
    "Lay a deck out to cut, or only its lost cards.",
    "Round cards of 85 mm, on A4 unless you say `on letter`. A symbol with a picture in the deck's picture folder is "
    "drawn as that picture. `missing` prints only the lost cards that are certain.",
    example="dobble print deck.txt to deck.pdf",
    json="pages, cards (counts)",
)
def dobble_print(context: Context, text: str, missing: bool | None, path: Path, paper: str | None) -> Job[Reply]:
    source = DeckSource(context.session.workspace, text)
    _check_pdf_name(path)
    context.start_qt()
    from setgui.dobble.making.choosing import lost_cards, whole_deck
    from setgui.paint.dobble.card_sheets import CardSheets
    from setgui.paint.document import write_pdf

    def write(progress: Progress) -> Reply:
        loaded = source.load(progress, "drawn")
        cards, warnings = lost_cards(loaded.cards, progress) if missing else whole_deck(loaded.cards)
        sheet = replace(loaded.deck.sheet, paper=_paper(paper)) if paper else loaded.deck.sheet
        sheets = CardSheets.for_print(loaded.deck.name, cards, sheet, loaded.deck.pictures)
        warnings += write_pdf(sheets, path, progress)
        what = counted(len(cards), "lost card" if missing else "card")
        line = f"Wrote {what} on {counted(sheets.page_count, 'page')} to {path}. Print it at actual size."
        return Reply([line], {"pages": sheets.page_count, "cards": len(cards)}, [*loaded.warnings, *warnings])

    return Job("Printing", write, lambda reply: reply)


def _paper(word: str | None) -> str:
    return (word or "a4").capitalize()


def _check_pdf_name(path: Path) -> None:
    """Also keeps a slip of the hand from putting a PDF in the place of a deck."""
    if path.suffix.lower() != ".pdf":
        raise UserError(f"Printing writes a PDF, and {path} does not end in .pdf. Name a file such as cards.pdf.")
