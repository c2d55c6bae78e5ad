"""The progress of slow work, with its Cancel button."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from setgui.ui.kit.widgets import ElidedLabel, button, row
from setgui.ui.kit.worker import Worker


class BusyBar(QWidget):
    """It shows only for work that takes long enough to notice."""

    def __init__(self, worker: Worker | None = None) -> None:
        super().__init__()
        self.doing = ElidedLabel(role="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMinimumWidth(80)
        self.cancel_button = button("Cancel", worker.cancel if worker else lambda: None)
        self._delay = QTimer(self, singleShot=True, interval=120)
        self._delay.timeout.connect(self.show)
        self.setLayout(row(self.doing, self._bar, self.cancel_button))
        self.hide()
        if worker:
            worker.started.connect(self.begin)
            worker.progressed.connect(self.advance)
            worker.stopped.connect(self.end)

    def begin(self, doing: str) -> None:
        self.advance(doing, None)
        if not self._delay.isActive():
            self._delay.start()

    def advance(self, doing: str, fraction: float | None) -> None:
        self.doing.setText(f"{doing.rstrip('…')}…")
        self._bar.setRange(0, 0 if fraction is None else 1000)
        self._bar.setValue(round(1000 * (fraction or 0)))

    def end(self) -> None:
        self._delay.stop()
        self.hide()
