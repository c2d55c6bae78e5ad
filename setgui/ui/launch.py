"""`setgui`: its arguments, and starting the window. Qt loads only once the arguments are known to be good."""

import argparse
import gc
from collections.abc import Sequence
from pathlib import Path

from setgui import __version__


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="setgui",
        description="Play and solve Set; play, make and print Dobble, and replace a box's lost cards.",
        epilog="setgui-console does the same by command, with no display.",
    )
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="a card list, saved page, picture, deck or script"
    )
    parser.add_argument("--workspace", type=Path, metavar="PATH", help="keep puzzles, decks and games in this file")
    parser.add_argument("--version", action="version", version=f"setgui {__version__}")
    options = parser.parse_intermixed_args(argv)

    gc.disable()  # until the window is built: start-up makes many objects and no garbage
    from setgui.ui.display import give_up, start_application

    try:
        app = start_application()
    except ImportError as error:
        from setgui.files.libraries import missing_library_advice

        give_up(missing_library_advice(error))
    from setgui.ui.application import run

    return run(app, options.files, options.workspace)
