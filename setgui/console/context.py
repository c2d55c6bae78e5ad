"""What a command may use besides its arguments."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from setgui.chance import new_seed
from setgui.errors import UserError
from setgui.workspace.session import Session


class Context:
    """`start_qt` must be called, on the main thread, before anything is drawn."""

    def __init__(
        self, session: Session, new_seed: Callable[[], int] = new_seed, start_qt: Callable[[], object] = lambda: None
    ) -> None:
        self.session = session
        self.new_seed = new_seed
        self.start_qt = start_qt
        self.exiting = False

    def check_not_workspace(self, path: Path) -> None:
        """Writing over the open workspace would lose it, and on POSIX even reading it drops SQLite's locks."""
        with suppress(OSError):
            if self.session.store and path.samefile(self.session.store.path):
                raise UserError(f"{path} is the workspace that is in use. Name another file.")
