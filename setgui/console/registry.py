"""Every command, and the choice of one for a line."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module

from setgui.console.command import Command
from setgui.console.usage import Usage
from setgui.errors import UserError
from setgui.wording import did_you_mean, excerpt

# The modules of `commands/`, by their headings in help. They load in this order, and only until a line fits.
TOPICS = {
    "solving": "Solving",
    "puzzles": "Puzzles",
    "daily": "The Daily Set",
    "play": "Playing",
    "dobble": "Dobble",
    "printing": "Making and printing",
    "session": "The console",
}


@cache
def commands_of(topic: str) -> list[Command]:
    module = import_module(f"setgui.console.commands.{topic}")
    return [value for value in vars(module).values() if isinstance(value, Command)]


def all_commands() -> list[Command]:
    return [command for topic in TOPICS for command in commands_of(topic)]


@cache
def first_words() -> list[str]:
    return sorted({command.first_word for command in all_commands()})


def commands_named(word: str) -> list[Command]:
    if named := [command for command in all_commands() if command.first_word == word.lower()]:
        return named
    mend = did_you_mean(word, first_words()) or (" Did you mean exit?" if word.lower() == "quit" else "")
    raise UserError(f"There is no command {excerpt(word, 30)}.{mend} Type help to list the commands.")


@cache
def usage_of(command: Command) -> Usage:
    return Usage(command.usage)


def parse(words: Sequence[str]) -> tuple[Command, list[object]]:
    """The command that these words call, and its arguments."""
    first = words[0].lower()
    for topic in TOPICS:
        for command in commands_of(topic):
            if command.first_word == first and (terms := usage_of(command).match(words)):
                return command, usage_of(command).arguments(terms, words)
    named = commands_named(words[0])
    nearer = [command for command in named if command.usage.split()[:2] == [word.lower() for word in words[:2]]]
    usages = [command.usage for command in nearer or named]
    quoting = ". Put a path with spaces in double quotes." * any("<file" in usage for usage in usages)
    raise UserError(f"These words do not fit {first}. Usage: {', or '.join(usages)}{quoting}")
