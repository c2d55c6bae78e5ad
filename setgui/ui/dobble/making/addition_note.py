"""The note on what the latest list or pictures added, with the way to have a list read otherwise."""

from setgui.language import tr, trn
from setgui.ui.dobble.making.adding import AddBar
from setgui.ui.kit.widgets import Banner, button, plain_tip
from setgui.ui.window_state import WindowState
from setgui.wording import excerpt
from setgui.workspace import draft_edits

_MOST_LETTERS = 330  # of the warnings; the tooltip has more


class AdditionNote(Banner):
    def __init__(self, state: WindowState, adding: AddBar) -> None:
        read_as = button(tr("Read as…"), adding.read_again, "quiet")
        dismiss = button(tr("Dismiss"), lambda: state.edit_draft(draft_edits.dismiss_addition), "quiet")
        super().__init__(read_as, dismiss)
        self._state, self._adding = state, adding
        self.read_as_button, self.dismiss_button = read_as, dismiss
        read_as.setToolTip(tr("Choose the list's rows, columns or separator"))
        state.deck_changed.connect(self._follow)
        adding.added.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        addition = self._state.draft.addition
        if not addition:
            self.say("")
            return
        count, source = addition.count, addition.source
        read = trn("Read {count} symbol from {source}.", "Read {count} symbols from {source}.", count, source=source)
        if (known := count - len(addition.names)) > 0:
            read += " " + trn("The deck had {count} already.", "The deck had {count} of them already.", known)
        warnings = " ".join(addition.warnings)
        self.say(f"{read} {excerpt(warnings, _MOST_LETTERS)}".strip(), "warning" if warnings else "plain")
        self.message.setToolTip(plain_tip(excerpt(warnings, 3000)) if len(warnings) > _MOST_LETTERS else "")
        self.read_as_button.setVisible(self._adding.reading is not None)
