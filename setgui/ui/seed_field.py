"""Choosing a seed, for a deal or for a game of either kind."""

from PySide6.QtWidgets import QLineEdit

from setgui.console.slots import whole_number
from setgui.errors import UserError
from setgui.language import tr


class SeedField(QLineEdit):
    def __init__(self) -> None:
        super().__init__(placeholderText=tr("any"))
        self.setAccessibleName(tr("Seed"))

    def seed(self) -> int | None:
        """None for any seed. Raises `UserError` for text that is not one."""
        typed = self.text().strip() if self.isEnabled() else ""
        try:
            return whole_number(typed) if typed else None
        except UserError as error:
            raise UserError(tr("Seed: {problem}", problem=error)) from error
