"""The link between slow work and whoever waits for it."""

from collections.abc import Callable

from setgui.errors import CancelledError


class Progress:
    """Slow work reports through this, and learns from it that it should stop. Any thread may cancel."""

    def __init__(self, listener: Callable[[str, float | None], None] | None = None) -> None:
        self._listener = listener
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def check(self) -> None:
        """Raise `CancelledError` if the work should stop. Cheap enough for an inner loop."""
        if self.cancelled:
            raise CancelledError

    def report(self, doing: str, fraction: float | None = None) -> None:
        """Say what is going on and, if known, how much of it is done. Also checks for a cancel."""
        self.check()
        if self._listener:
            self._listener(doing, fraction)
