"""What the window remembers besides puzzles."""

from PySide6.QtCore import QSettings

from setgui.files.places import data_folder


def settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)


def text_setting(key: str, default: str = "") -> str:
    value = settings().value(key, default)
    return value if isinstance(value, str) else default


def flag_setting(key: str, default: bool = False) -> bool:
    return bool(settings().value(key, default, bool))
