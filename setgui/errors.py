"""The errors that users are meant to read."""

from setgui.language import tr


class UserError(ValueError):
    """A problem with what the user gave or asked for.

    The message is shown as it is, so it names the place, the cause and the mend. Any other exception is a bug.
    """


class CancelledError(UserError):
    """The user stopped slow work."""

    def __init__(self) -> None:
        super().__init__(tr("Cancelled."))


class StoreError(UserError):
    """The workspace file cannot be opened, read or written."""


class StoreGoneError(StoreError):
    """The workspace file was deleted, renamed or replaced while it was open."""
