"""The parts of these dialogs' forms."""

from PySide6.QtWidgets import QFormLayout, QLayout, QSpinBox, QWidget


def number_box(least: int, most: int, value: int, suffix: str = "") -> QSpinBox:
    box = QSpinBox(suffix=suffix)
    box.setRange(least, most)
    box.setValue(value)
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return box


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in rows:
        layout.addRow(name, field)
    return layout
