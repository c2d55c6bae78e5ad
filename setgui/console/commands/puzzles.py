"""Making, showing, editing, loading and saving puzzles."""

from pathlib import Path

from setgui.console import slots
from setgui.console.command import command
from setgui.console.replies import Line, Reply, card_lines, codes_line
from setgui.jobs import Job
from setgui.language import later, tr, trn
from setgui.progress import Progress
from setgui.set.board_rows import in_rows
from setgui.set.boards.board import Board
from setgui.set.card import Card
from setgui.workspace import edits
from setgui.workspace.card_list import DRAWN_SUFFIXES, save_card_list
from setgui.workspace.core import Core
from setgui.workspace.named import check_name
from setgui.workspace.puzzles import Puzzle
from setgui.workspace.workspace import Step


@command("display", "List the puzzles, in order of creation.", json="puzzles")
def display_all(core: Core) -> Reply:
    puzzles = core.editor.workspace.puzzles
    lines = [_title(puzzle) for puzzle in puzzles] or [tr("There are no puzzles yet. Try: deal 12 as first")]
    return Reply(lines, {"puzzles": [puzzle.name for puzzle in puzzles]})


@command("display <puzzle>", "List a puzzle's cards, in board order.", example="display homework", json="cards")
def display(core: Core, name: str) -> Reply:
    puzzle = core.editor.workspace.puzzles.get(name)
    return Reply([_title(puzzle), *card_lines(puzzle.cards)], {"cards": puzzle.cards}, shows=name)


@command("new <name>", "Create an empty puzzle.", "A name that is in use is an error.", example="new homework")
def new(core: Core, name: str) -> Reply:
    core.editor.apply(edits.new_puzzle, name)
    return Reply([tr("Created {name}.", name=name)], shows=name)


@command(
    "add <card>... to <puzzle>",
    "Add cards at the end of a puzzle.",
    "If one of them is already there, none is added.",
    example="add 2RFO 1GSD to homework",
)
def add(core: Core, cards: list[Card], name: str) -> Reply:
    core.editor.apply(edits.add_cards, name, cards)
    return Reply([Line(tr("Added {cards} to {name}.", cards=list(cards), name=name), cards)], shows=name)


@command(
    "replace <card>... with <card>... in <puzzle>",
    "Put new cards in the places of old ones.",
    "There are as many new cards as old, and no other card moves.",
    example="replace 1RFO 2RFO 3RFO with 2GSD 1POS 3GFS in table",
    json="cards",
)
def replace(core: Core, old: list[Card], new: list[Card], name: str) -> Reply:
    puzzle = core.editor.apply(edits.replace_cards, name, old, new).puzzle
    lines = [tr("Replaced {old} with {new} in {name}.", old=list(old), new=list(new), name=name), *_row_lines(puzzle)]
    return Reply(lines, {"cards": puzzle.cards}, shows=name)


@command("remove <card> from <puzzle>", "Take a card out of a puzzle.", example="remove 2RFO from homework")
def remove_card(core: Core, card: Card, name: str) -> Reply:
    core.editor.apply(edits.remove_cards, name, [card])
    return Reply([Line(tr("Removed {card} from {name}.", card=card, name=name), [card])], shows=name)


@command("remove <puzzle>", "Remove a whole puzzle.", example="remove homework")
def remove(core: Core, name: str) -> Reply:
    core.editor.apply(edits.remove_puzzle, name)
    return Reply([tr("Removed {name}.", name=name)])


@command("rename <puzzle> to <name>", "Give a puzzle another name.", example="rename homework to monday")
def rename(core: Core, name: str, new_name: str) -> Reply:
    core.editor.apply(edits.rename_puzzle, name, new_name)
    return Reply([tr("Renamed {name} to {new_name}.", name=name, new_name=new_name)], shows=new_name)


@command(
    "load <file-or-address> as <puzzle>",
    "Read a board into a puzzle.",
    "Takes a card list, a Daily Set page or a picture, told by content, or an http(s) address. Creates the puzzle or "
    "replaces its cards, and says which. If reading fails, the puzzle stays as it was.",
    example='load "my cards.txt" as homework',
    json="cards; for a picture also unsure, and new if it shows the same table as the puzzle did",
)
def load(core: Core, source: str, name: str) -> Job[Board]:
    from setgui.set.boards import sources

    check_name(name)

    def read(progress: Progress) -> Board:
        if sources.is_address(source):
            return sources.read_address(source, core.clock(), progress)
        return sources.read_file(slots.path(source), progress)

    return Job(tr("Reading"), read, lambda board: stored_reply(core.editor.apply(edits.put_board, board, name), board))


@command(
    "save <puzzle> to <file>",
    "Write a puzzle to a file.",
    "A name that ends in `.png` or `.svg` gives a picture; others give a card list that `load` reads back. An existing "
    "file is replaced, whole or not at all.",
    example="save homework to homework.png",
)
def save(core: Core, name: str, path: Path) -> Reply:
    puzzle = core.editor.workspace.puzzles.get(name)
    if path.suffix.lower() in DRAWN_SUFFIXES:
        core.start_qt()
        from setgui.paint.set.board_picture import save_picture

        save_picture(puzzle, path)
    else:
        save_card_list(puzzle, path)
    return Reply([tr("Saved {name} to {path}.", name=name, path=path)])


def stored_reply(step: Step, board: Board) -> Reply:
    """The reply to a command that put `board` into a puzzle."""
    puzzle = step.puzzle
    done = (
        later("Replaced the cards of {name} with {cards}.")
        if step.puzzles[-1].before
        else later("Created {name} with {cards}.")
    )
    lines = [tr(done, name=puzzle.name, cards=_contents(puzzle)), *_row_lines(puzzle)]
    data: dict[str, object] = {"puzzle": puzzle.name, "cards": puzzle.cards}
    if board.reading:
        data["unsure"] = board.reading.unsure
    if puzzle.previous:
        lines.append(Line(puzzle.news, puzzle.new_cards))
        data["new"] = puzzle.new_cards
    return Reply(lines, data, board.warnings, shows=puzzle.name)


def _row_lines(puzzle: Puzzle) -> list[Line | str]:
    return [codes_line(cards) for cards in in_rows(puzzle.cards, puzzle.rows)]


def _title(puzzle: Puzzle) -> str:
    return tr("{name}: {cards}", name=puzzle.name, cards=_contents(puzzle))


def _contents(puzzle: Puzzle) -> str:
    cards, label = trn("{count} card", "{count} cards", len(puzzle.cards)), puzzle.origin.label
    return f"{cards} ({label})" if label else cards
