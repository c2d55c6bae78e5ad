"""Making Dobble decks, and printing cards and worksheets."""

from pathlib import Path

from setgui.console.command import command
from setgui.console.replies import Job, Reply
from setgui.errors import UserError
from setgui.progress import Progress
from setgui.wording import counted
from setgui.workspace.context import Context


@command(
    "dobble make <symbols-per-card> [from <file>] [seed <s>] to <file>",
    "Write a full deck, one card a line.",
    "`from` names a list of words or emoji, or a folder of pictures. Without it the built-in pictures are used, and "
    "numbers past those. The pictures of `deck.txt` are copied to `deck-pictures`. A seed repeats the deck and its "
    "printed layout.",
    example="dobble make 8 seed 1 to deck.txt",
    json="cards (count), seed",
)
def dobble_make(context: Context, per_card: int, source: Path | None, given: int | None, path: Path) -> Job[Reply]:
    from setgui.dobble.making.build import make_deck
    from setgui.dobble.making.lists import read_list
    from setgui.dobble.making.pictures import read_pictures
    from setgui.dobble.making.saving import picture_folder, save_deck
    from setgui.dobble.making.sizes import check_size

    check_size(per_card)
    if path.suffix.lower() == ".pdf":
        raise UserError(f"A deck is a text file. Make it to {path.with_suffix('.txt')}, then use dobble print on that.")
    if source and _same_file(source, path):
        raise UserError(f"The deck would replace its own list of symbols, {source}. Choose another name for the deck.")
    seed = context.new_seed() if given is None else given

    def make(progress: Progress) -> Reply:
        supplies = [read_pictures([source], progress) if source.is_dir() else read_list(source)] if source else []
        deck, pictures, warnings = make_deck(per_card, seed, supplies)
        save_deck(deck, pictures, path, progress)
        lines = [f"Wrote {counted(len(deck), 'card')} of {per_card} symbols to {path} (seed {seed})."]
        lines += [f"Its pictures are in {picture_folder(path)}."] * bool(pictures)
        return Reply(lines, {"cards": len(deck), "seed": seed}, warnings)

    return Job("Making the deck", make, lambda reply: reply)


@command(
    "dobble print <file> [missing] to <file.pdf> [on <a4|letter>]",
    "Lay a deck out to cut, or only its lost cards.",
    "Round cards of 85 mm, on A4 unless you say `on letter`. A symbol with a picture in the deck's picture folder is "
    "drawn as that picture. `missing` prints only the lost cards that are certain.",
    example="dobble print deck.txt to deck.pdf",
    json="pages, cards (counts)",
)
def dobble_print(context: Context, source: Path, missing: bool | None, path: Path, paper: str | None) -> Job[Reply]:
    _check_pdf_name(path)
    context.start_qt()
    from setgui.dobble.making.choosing import lost_cards, whole_deck
    from setgui.dobble.making.paper import Sheet
    from setgui.dobble.making.saving import pictures_beside
    from setgui.dobble.reading import read_deck
    from setgui.paint.dobble.card_sheets import CardSheets
    from setgui.paint.document import write_pdf

    def write(progress: Progress) -> Reply:
        reading = read_deck(source)
        cards, warnings = lost_cards(reading.deck, progress) if missing else whole_deck(reading.deck)
        sheets = CardSheets.for_print(source.stem, cards, Sheet(_paper(paper)), pictures_beside(source))
        warnings += write_pdf(sheets, path, progress)
        what = counted(len(cards), "lost card" if missing else "card")
        line = f"Wrote {what} on {counted(sheets.page_count, 'page')} to {path}. Print it at actual size."
        return Reply([line], {"pages": sheets.page_count, "cards": len(cards)}, [*reading.warnings, *warnings])

    return Job("Printing", write, lambda reply: reply)


def _paper(word: str | None) -> str:
    return (word or "a4").capitalize()


def _check_pdf_name(path: Path) -> None:
    """Also keeps a slip of the hand from putting a PDF in the place of a deck."""
    if path.suffix.lower() != ".pdf":
        raise UserError(f"Printing writes a PDF, and {path} does not end in .pdf. Name a file such as cards.pdf.")


def _same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False
