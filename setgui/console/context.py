"""What a command may use besides its arguments."""

from collections.abc import Callable

from setgui.chance import new_seed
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
