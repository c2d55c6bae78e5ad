"""Fields that keep what was put in them."""

from functools import partial

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QSpinBox

from setgui.ui.kit.settings import flag_setting, settings, text_setting

Field = QAbstractButton | QComboBox | QLineEdit | QSpinBox


def remember_fields(group: str, **fields: Field) -> None:
    """Give each field the value that it last had, in the order given, and from now on store each change at once."""
    for name, field in fields.items():
        key = f"{group}/{name}"
        if isinstance(field, QAbstractButton):
            field.setChecked(flag_setting(key, field.isChecked()))
            changed = field.toggled
        elif isinstance(field, QComboBox):
            field.setCurrentText(text_setting(key, field.currentText()))
            changed = field.currentTextChanged
        elif isinstance(field, QLineEdit):
            field.setText(text_setting(key, field.text()))
            changed = field.textChanged
        else:
            stored = text_setting(key)
            if stored.isdecimal() and len(stored) < 10:
                field.setValue(int(stored))
            changed = field.valueChanged
        changed.connect(partial(_store, key))


def _store(key: str, value: object) -> None:
    settings().setValue(key, value if isinstance(value, bool) else str(value))
