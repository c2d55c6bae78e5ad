"""Cards as a Qt model."""

from PySide6.QtCore import Qt

from setgui.set.card import Card
from setgui.ui.kit.list_model import Index, ReconcilingModel


class CardModel(ReconcilingModel[Card]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return self.items[index.row()].code
            case Qt.ItemDataRole.AccessibleTextRole | Qt.ItemDataRole.ToolTipRole:
                return self.items[index.row()].words
        return None
