"""The parts of a dialog's form: named fields, number boxes, lists of ticks and warnings."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QListWidget, QListWidgetItem, QScrollArea, QSpinBox, QWidget

from setgui.files.catalogues import codes
from setgui.language import tr
from setgui.ui.kit.widgets import Panel, Tone, column, label_for, paragraph

_MOST_LINES = 4


def number_box(least: int, most: int, value: int, suffix: str = "") -> QSpinBox:
    box = QSpinBox(suffix=suffix)
    box.setRange(least, most)
    box.setValue(value)
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return box


def form(*rows: tuple[str, QWidget] | tuple[str, QWidget, QWidget]) -> QGridLayout:
    """Each row is a name and its field, and perhaps a button beside that."""
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    layout.setColumnStretch(1, 1)
    for place, (name, field, *beside) in enumerate(rows):
        layout.addWidget(label_for(name, field), place, 0)
        layout.addWidget(field, place, 1, 1, 1 if beside else -1)
        for extra in beside:
            layout.addWidget(extra, place, 2)
    return layout


class TickList(QListWidget):
    """Rows that each have a tick."""

    ticks_changed = Signal()  # once, however many of them changed

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "field")
        self.ensurePolished()  # or the rows are measured without their padding
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(60)
        self.itemChanged.connect(self.ticks_changed)

    @property
    def ticked(self) -> list[int]:
        """The places of the ticked rows."""
        return [place for place in range(self.count()) if self.item(place).checkState() == Qt.CheckState.Checked]

    def add(self, text: str, *, ticked: bool) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        return item

    def tick_all(self, ticked: bool) -> None:
        with QSignalBlocker(self):
            for place in range(self.count()):
                self.item(place).setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.ticks_changed.emit()


class Notes(Panel):
    """Any number of warnings, which scroll past a few lines. Hidden while there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.message = paragraph()
        self._area = QScrollArea(widgetResizable=True)
        self._area.setProperty("role", "bare")
        self._area.setAccessibleName(tr("Warnings"))
        self._area.setWidget(self.message)
        self.message.setAutoFillBackground(False)
        self.setLayout(column(self._area, margin=9))
        self.hide()

    def say(self, notes: Sequence[str], tone: Tone = "warning") -> None:
        self.message.setText("\n".join(notes))
        self.set_tone(tone)
        self._fit()
        self.setVisible(bool(notes))

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._fit)  # a resize within a resize would leave the layout at the old size

    def _fit(self) -> None:
        """Fit the height to the text. It uses the window's width, as the panel has none until it is laid out."""
        wanted = self.message.heightForWidth(self.window().width() - 70)
        most = _MOST_LINES * self.fontMetrics().lineSpacing()
        self.setFixedHeight(max(0, min(wanted, most)) + 22)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus if wanted > most else Qt.FocusPolicy.NoFocus)


def language_name(code: str) -> str:
    """In that language. Qt's own name for `en` is that of American English."""
    return "English" if code == "en" else QLocale(code).nativeLanguageName().capitalize()


def language_box() -> QComboBox:
    """For a printout. An item's data is its language's code, or empty for the user's."""
    box = QComboBox()
    box.addItem(tr("As in setgui"), "")
    for code in codes():
        box.addItem(language_name(code), code)
    return box
