"""Choosing a seed, for a deal or for a game of either kind."""

from PySide6.QtWidgets import QLayout, QLineEdit

from setgui.console.slots import whole_number
from setgui.errors import UserError
from setgui.language import tr
from setgui.ui.kit.widgets import column, label


class SeedField(QLineEdit):
    def __init__(self) -> None:
        super().__init__(placeholderText=tr("any"))
        self.setAccessibleName(tr("Seed"))

    def with_labels(self) -> QLayout:
        about = label(tr("To race a friend, both enter the same seed: it gives the same deck."), "muted", wrap=True)
        return column(label(tr("Seed"), "heading"), self, about)

    def seed(self) -> int | None:
        """None for any seed. Raises `UserError` for text that is not one."""
        typed = self.text().strip() if self.isEnabled() else ""
        try:
            return whole_number(typed) if typed else None
        except UserError as error:
            raise UserError(tr("Seed: {problem}", problem=error)) from error
