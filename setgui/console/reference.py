"""`help`, and the reference page, both made from the commands' declarations.

`python -m setgui.console.reference docs/commands.md` rewrites the page.
"""

import sys
from pathlib import Path
from textwrap import wrap

from setgui.console.command import Command
from setgui.console.registry import TOPICS, commands_named, commands_of

_CODES = (
    "A card's code is its number (1 2 3), color (G P R), shading (Filled Open Striped) and shape (Diamond Oval "
    "Squiggle): 2RFO is two filled red ovals."
)
_USAGE_WIDTH = 30


def help_lines(word: str | None) -> list[str]:
    if word is not None:
        return [line for command in commands_named(word) for line in _explained(command)]
    lines = []
    for topic, heading in TOPICS.items():
        lines.append(heading)
        for command in commands_of(topic):
            if len(command.usage) < _USAGE_WIDTH:
                lines.append(f"  {command.usage:{_USAGE_WIDTH}}{command.summary}")
            else:
                lines += [f"  {command.usage}", f"  {'':{_USAGE_WIDTH}}{command.summary}"]
    return [*lines, "", *wrap(f"{_CODES} For more on a command, type help and its name.", 78)]


def _explained(command: Command) -> list[str]:
    text = wrap(f"{command.summary} {command.details}".replace("`", ""), 76)
    text += [f"  {option.usage}: {option.summary}".replace("`", "") for option in command.options]
    example = [f"Example: {command.example}"] if command.example else []
    return [command.usage, *(f"  {line}" for line in text + example)]


def reference_page() -> str:
    blocks = [
        "# Command reference",
        "<!-- Made by: uv run python -m setgui.console.reference docs/commands.md -->",
        "[The console](console.md) tells how to run these, and the rules that they share.",
        _CODES,
    ]
    for topic, heading in TOPICS.items():
        blocks.append(f"## {heading}")
        for command in commands_of(topic):
            blocks += [f"### `{command.usage}`", f"{command.summary} {command.details}".strip()]
            blocks += [f"- `{option.usage}`: {option.summary}" for option in command.options]
            if command.example:
                blocks.append(f"Example: `{command.example}`")
            if command.json:
                blocks.append(f"JSON: {command.json}.")
    return "\n\n".join("\n".join(wrap(block, 120, break_on_hyphens=False)) for block in blocks) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference_page(), encoding="utf-8")
