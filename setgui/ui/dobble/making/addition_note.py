"""The note on how the latest list or pictures were read, with the ways to have a list read otherwise."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu

from setgui.dobble.deck import quoted
from setgui.dobble.making.draft import Addition
from setgui.dobble.making.symbols import LeftOut
from setgui.files.encodings import ENCODINGS
from setgui.ui.kit.widgets import STRETCH, Panel, button, column, label, plain_item, plain_tip, row
from setgui.ui.window_state import WindowState
from setgui.wording import counted, excerpt
from setgui.workspace import draft_edits

_MOST_LETTERS = 330  # of the warnings; the tooltip has more
_MOST_PARTS = 30  # in the menu of what was left out


class AdditionNote(Panel):
    read_again_wanted = Signal(Addition)

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.message = label(wrap=True)
        self.message.setMinimumWidth(1)
        self.encoding = QComboBox()
        self.encoding.setAccessibleName("Encoding")
        self.encoding.setToolTip("If the letters look wrong, choose the alphabet that the file was saved in")
        for encoding, name in ENCODINGS.items():
            self.encoding.addItem(name, encoding)
        self.whole_lines = QCheckBox("One symbol a line")
        self.whole_lines.setToolTip("Never split a line into several symbols, or into twins")
        self.left_out_button = button("Add what was left out", lambda: None, "quiet")
        self.left_out_button.setMenu(QMenu(self))
        self.dismiss_button = button("Dismiss", lambda: state.edit_draft(draft_edits.dismiss_addition), "quiet")
        top = row(self.message, self.dismiss_button)
        top.setStretch(0, 1)
        ways = row(self.encoding, self.whole_lines, self.left_out_button, STRETCH)
        self.setLayout(column(top, ways, spacing=4, margin=8))
        self.encoding.activated.connect(self._read_again)
        self.whole_lines.clicked.connect(self._read_again)
        state.deck_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        addition = self._state.draft.addition
        if not addition:
            return
        warnings = " ".join(addition.warnings)
        if addition.path:
            warnings = warnings.replace(addition.path, addition.source)
        known = addition.count - len(addition.names)
        read = f"Read {counted(addition.count, 'symbol')} from {addition.source}"
        read += f", of which the deck had {known:,} already." if known > 0 else "."
        self.message.setText(f"{read} {excerpt(warnings, _MOST_LETTERS)}".strip())
        self.message.setToolTip(plain_tip(excerpt(warnings, 3000)) if len(warnings) > _MOST_LETTERS else "")
        self.set_tone("warning" if warnings else "plain")
        self.encoding.setCurrentIndex(self.encoding.findData(addition.encoding))
        self.encoding.setVisible(addition.encoding is not None)
        self.whole_lines.setChecked(addition.whole_lines)
        self.whole_lines.setVisible(bool(addition.path or addition.text))
        self._offer_left_out(addition)

    def _offer_left_out(self, addition: Addition) -> None:
        menu = self.left_out_button.menu()
        menu.clear()
        for part in addition.left_out[:_MOST_PARTS]:
            text = plain_item(f"{quoted(part.text)}, taken for {part.why}")
            menu.addAction(text, partial(self._add, part))
        self.left_out_button.setVisible(bool(addition.left_out))

    def _add(self, part: LeftOut) -> None:
        self._state.edit_draft(draft_edits.add_left_out, part)

    def _read_again(self) -> None:
        if addition := self._state.draft.addition:
            chosen = replace(addition, encoding=self.encoding.currentData(), whole_lines=self.whole_lines.isChecked())
            self._follow()  # the controls change when the reading has succeeded
            self.read_again_wanted.emit(chosen)
