"""A dock with a plain heading."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QWidget

from setgui.ui.kit.widgets import STRETCH, ElidedLabel, button, row


class Dock(QDockWidget):
    """It can be dragged by its heading to another side. Buttons given here stand in the heading."""

    def __init__(self, name: str, content: QWidget, *buttons: QWidget) -> None:
        super().__init__(name)
        self.setObjectName(name)
        self.setWidget(content)
        self.setFeatures(Dock.DockWidgetFeature.DockWidgetClosable | Dock.DockWidgetFeature.DockWidgetMovable)
        self.heading = ElidedLabel(name, "heading")
        close = button("×", self.close, "quiet")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.setToolTip("Close. The View menu brings it back.")
        close.setAccessibleName(f"Close {name}")
        layout = row(self.heading, STRETCH, *buttons, close, spacing=0)
        layout.setContentsMargins(14, 7, 6, 5)
        bar = QWidget()
        bar.setLayout(layout)
        self.setTitleBarWidget(bar)

    def reveal(self) -> None:
        self.show()
        self.raise_()
