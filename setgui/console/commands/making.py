"""Making Dobble decks."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from setgui.console.command import command
from setgui.console.commands.decks import stored_deck_reply
from setgui.console.replies import Reply
from setgui.errors import UserError
from setgui.jobs import Job
from setgui.progress import Progress
from setgui.wording import counted
from setgui.workspace.core import Core
from setgui.workspace.named import check_name

if TYPE_CHECKING:
    from setgui.workspace.deck_files import Loaded


@command(
    "dobble make <symbols-per-card> [from <file>] [seed <s>] to <file>",
    "Write a full deck, one card a line.",
    "`from` names a list of words or emoji, or a folder of pictures. A list of two columns gives each symbol a twin. "
    "Without `from` the built-in pictures are used, and numbers past those. The pictures and twins of `deck.txt` are "
    "written to `deck-pictures`. A seed repeats the shuffle, and so the deck and its printed layout.",
    example="dobble make 8 seed 1 to deck.txt",
    json="cards (count), seed",
)
def make_file(core: Core, per_card: int, source: Path | None, given: int | None, path: Path) -> Job[Reply]:
    from setgui.files.formats import promises_more_than_text
    from setgui.workspace.deck_files import save_deck

    if promises_more_than_text(path.suffix, b""):
        raise UserError(
            f"A deck is made as a text file, which {path} would not be. Make it to {path.with_suffix('.txt')}, or make "
            "it as a stored deck and use dobble save or dobble print on that."
        )
    if source and _same_file(source, path):
        raise UserError(f"The deck would replace its own list of symbols, {source}. Choose another name for the deck.")
    seed = core.seed_or_new(given)
    make = _maker(per_card, source, seed)

    def write(progress: Progress) -> Reply:
        made = make(progress)
        saved, count = save_deck(made.deck, path, progress), len(made.deck.cards)
        line = f"Wrote {counted(count, 'card')} of {per_card} symbols to {path} (seed {seed})."
        return Reply([line, *saved.notes], {"cards": count, "seed": seed}, [*made.warnings, *saved.warnings])

    return Job("Making the deck", write, lambda reply: reply)


@command(
    "dobble make <symbols-per-card> [from <file>] [seed <s>] as <deck>",
    "Make a full deck, and store it.",
    "Creates the deck or replaces it, and says which. Symbols that are left over stay with it, to swap in later.",
    example="dobble make 6 seed 1 as animals",
    json="cards (count), deck (its name), seed",
)
def make_stored(core: Core, per_card: int, source: Path | None, given: int | None, name: str) -> Job[Loaded]:
    from setgui.workspace.deck_edits import put_deck

    check_name(name)
    seed = core.seed_or_new(given)

    def store(made: Loaded) -> Reply:
        reply = stored_deck_reply(core.editor.apply(put_deck, made.deck, name))
        return reply._replace(data={**reply.data, "seed": seed}, warnings=made.warnings)

    return Job("Making the deck", _maker(per_card, source, seed), store)


def _maker(per_card: int, source: Path | None, seed: int) -> Callable[[Progress], Loaded]:
    from setgui.dobble.making.build import choose_symbols
    from setgui.dobble.making.draft import Draft
    from setgui.dobble.making.lineup import made
    from setgui.dobble.making.lists import read_list
    from setgui.dobble.making.sizes import check_size
    from setgui.dobble.making.symbol_pictures import read_pictures
    from setgui.dobble.stored_deck import StoredDeck
    from setgui.workspace.deck_files import Loaded

    check_size(per_card)

    def make(progress: Progress) -> Loaded:
        supplies = [read_pictures([source], progress) if source.is_dir() else read_list(source)] if source else []
        chosen = choose_symbols(per_card, supplies)
        draft = Draft(chosen.symbols, per_card=per_card, fill=not supplies)
        return Loaded(made(StoredDeck(draft=draft), seed), None, chosen.warnings)

    return make


def _same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False
