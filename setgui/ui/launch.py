"""`setgui`: its arguments, and starting the window. Qt's widgets load only once the arguments are good."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from setgui import __version__
from setgui.files.catalogues import use_users_language
from setgui.files.libraries import missing_library_advice
from setgui.language import tr
from setgui.ui.display import give_up, require_display


def main(argv: Sequence[str] | None = None) -> int:
    use_users_language()
    parser = argparse.ArgumentParser(
        prog="setgui",
        description=tr("Play and solve Set; play, make and print Dobble, and replace a box's lost cards."),
        epilog=tr("setgui-console does the same by command, with no display."),
    )
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help=tr("a card list, saved page, picture, deck or script")
    )
    parser.add_argument("--workspace", type=Path, metavar="PATH", help=tr("keep puzzles, decks and games in this file"))
    parser.add_argument("--version", action="version", version=f"setgui {__version__}")
    options = parser.parse_intermixed_args(argv)

    require_display()
    try:
        from setgui.ui.application import run  # loads Qt, which may lack a library of the system
    except ImportError as error:
        give_up(missing_library_advice(error))
    return run(options.files, options.workspace)
