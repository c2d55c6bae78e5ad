"""When a widget has been painted."""

import time

from PySide6.QtCore import QEvent, QObject


class PaintTimes(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.times = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.Paint:
            return False
        watched.paintEvent(event)
        self.times.append(time.perf_counter())
        return True
