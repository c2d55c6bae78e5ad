"""Scripts, undo, help and leaving."""

from pathlib import Path

from setgui.console.command import command
from setgui.console.reference import help_lines
from setgui.console.replies import Reply, Script
from setgui.language import later, tr
from setgui.workspace.core import Core
from setgui.workspace.workspace import Step


@command(
    "load <file>",
    "Run a script: each line as if typed.",
    "Paths in it are relative to the working folder. An error cites `file:line`; the script goes on and keeps its good "
    "lines, and its `load` then fails. Inside it `undo` takes back one line; once it has ended it is one step. Scripts "
    "nest, but not in a cycle.",
    example="load script.txt",
)
def run_script(core: Core, path: Path) -> Script:
    return Script(path)


@command("undo", "Take back the last change to the puzzles or decks.", "An edit by another program clears the history.")
def undo(core: Core) -> Reply:
    return _stepped(later("Undid: {step}."), core.editor.undo())


@command("redo", "Make an undone change again.")
def redo(core: Core) -> Reply:
    return _stepped(later("Redid: {step}."), core.editor.redo())


@command("help [<command>...]", "List the topics and their commands, or explain one.", example="help deal", json="text")
def show_help(core: Core, words: list[str] | None) -> Reply:
    lines = help_lines(words or [])
    return Reply(lines, {"text": "\n".join(lines)})


@command("clear", "Empty the transcript of the window's console.", "In a terminal it does nothing.")
def clear(core: Core) -> Reply:
    return Reply(clears=True)


@command("exit", "End the program.", "It works from any depth of script. End of input does the same.")
def leave(core: Core) -> Reply:
    core.exiting = True
    return Reply()


def _stepped(sentence: str, step: Step) -> Reply:
    puzzle, deck = step.puzzle.name if step.puzzles else None, step.deck.name if step.decks else None
    return Reply([tr(sentence, step=step.label)], shows=puzzle, shows_deck=deck, opens_analyser=True)
