"""The commands and replies so far, as text with small cards."""

from collections import deque
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QMimeData
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
)

from setgui.console.replies import Line, Result
from setgui.set.card import Card
from setgui.ui.kit.theme import code_font, theme
from setgui.ui.set.cards.card_text import CardText

KEPT_LINES = 1500  # enough for a deal of the whole deck
_OWN_KEYS = (QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.Cut, QKeySequence.StandardKey.SelectAll)
_TONES = ("text", "muted", "warning", "error")  # a line's state is the place of its color here

Row = tuple[str, str, Sequence[Card]]  # tone, text, cards


def _rows_of(result: Result) -> list[Row]:
    reply = result.reply
    lines = [line if isinstance(line, Line) else Line(line) for line in reply.lines]
    rows: list[Row] = [("muted", f">> {result.command}", ())] if result.in_script else []
    rows += [("text", *line) for line in lines]
    rows += [("warning", f"warning: {warning}", ()) for warning in reply.warnings]
    return rows + [("error", f"error: {reply.error}", ())] * (not result.ok)


class Transcript(CardText):
    def __init__(self) -> None:
        super().__init__("Console replies", card_height=28)
        self.setFont(code_font())
        self.setMinimumHeight(40)
        self._unshown: deque[Row] = deque(maxlen=KEPT_LINES)
        self._colors = _Colors(self.document())
        theme().changed.connect(self._colors.rehighlight)

    def add_command(self, line: str) -> None:
        self._add([("muted", f"> {line}", ())])

    def add_results(self, results: Sequence[Result]) -> None:
        """Laying text out costs more than running it, so a script's replies wait for its end."""
        self._unshown.extend(row for result in results for row in _rows_of(result))
        if results and not results[-1].in_script:
            self._add(self._unshown)
            self._unshown.clear()

    def _add(self, rows: Iterable[Row]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        spaced = cursor.blockFormat()
        spaced.setTopMargin(2)
        cursor.setBlockFormat(spaced)
        for tone, text, cards in rows:
            if cursor.position():
                cursor.insertBlock()
            cursor.block().setUserState(_TONES.index(tone))
            for card in cards:
                cursor.insertImage(self.image_of(card))
                cursor.insertText(" ", QTextCharFormat())
            cursor.insertText(text.replace("\n", "\u2028"), QTextCharFormat())  # one block, so one color
        if (excess := self.document().blockCount() - KEPT_LINES) > 0:
            # In one cut: Qt's own limit removes a block at a time, which takes seconds for a long script.
            cursor.setPosition(0)
            cursor.setPosition(self.document().findBlockByNumber(excess).position(), QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.End)

    def createMimeDataFromSelection(self) -> QMimeData:
        """Copied replies are plain text that can be pasted as a card list, without marks where the cards were."""
        data = QMimeData()
        data.setText(self.textCursor().selection().toPlainText().replace("\ufffc ", ""))
        return data

    def event(self, event: QEvent) -> bool:
        """Copy and Select all are for this text while it has the focus, not for the table."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, _OWN_KEYS))
        ):
            event.accept()
            return True
        return super().event(event)


class _Colors(QSyntaxHighlighter):
    """Colors are applied over the text, not kept in it, so that old lines follow a change of theme."""

    def highlightBlock(self, text: str) -> None:
        tone = _TONES[max(0, self.currentBlockState())]
        self.setFormat(0, self.currentBlock().length(), QColor(getattr(theme().colors, tone)))
