"""The offer of today's puzzle, with the streak."""

from PySide6.QtCore import Signal

from setgui.ui.kit.widgets import ElidedLabel, Panel, button, column, label, row

NO_STREAK = "Find six sets, and start a streak."


class TodayPanel(Panel):
    play_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.streak = ElidedLabel(NO_STREAK, "muted")
        self.play_button = button("Play today's puzzle", self.play_wanted.emit, "primary")
        self.play_button.setAutoDefault(True)  # so that Enter presses it
        layout = row(
            column(label("Today's Daily Set", "heading"), self.streak, spacing=1), self.play_button, spacing=16
        )
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 8, 10, 8)
        self.setLayout(layout)

    def show_streak(self, text: str, *, finished: bool) -> None:
        self.streak.setText(text or NO_STREAK)
        self.set_tone("good" if finished else "plain")
