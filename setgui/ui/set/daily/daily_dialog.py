"""Every way to bring the Daily Set in, each showing its cards before they are added."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTabWidget, QWidget

from setgui.language import tr
from setgui.play.set.daily_puzzles import DAILY_TITLES, today_of
from setgui.play.statistics import Days
from setgui.progress import Progress
from setgui.set.boards.board import DAILY_CARDS, Board
from setgui.set.boards.daily.official import download_daily
from setgui.set.boards.daily.offline import offline_board
from setgui.ui.incoming import content_of, read_content
from setgui.ui.kit.drops import accept_as_copy, has_content
from setgui.ui.kit.file_choosers import choose_board_file
from setgui.ui.kit.jobs import BusyBar, Jobs
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.widgets import ElidedLabel, button, column, fit_to_screen, row
from setgui.ui.set.daily.preview import Preview
from setgui.ui.set.daily.ways import DownloadWay, FileWay, OfflineWay, PasteWay, Way


class DailyDialog(QDialog):
    """Once accepted, `board` gives what to add. Each way keeps its own result, so none can stand in for another.

    `play` is called with a board that is to be added and played at once.
    """

    def __init__(
        self, parent: QWidget | None, days: Days | None, clock: Callable[[], float], play: Callable[[Board], object]
    ) -> None:
        super().__init__(parent)
        self._start_game = play
        self.setWindowTitle(tr("Daily Set"))
        self.setAcceptDrops(True)
        self._results: dict[Way, Board | str] = {}  # a board, or why there is none
        self._reading: Way | None = None
        self._add_when_read = False
        self._jobs = Jobs(self)
        self._clock = clock

        now = clock()
        self.streak = ElidedLabel(days.text if days else "", "muted")
        official, unofficial = (days.finished["daily"], days.finished["offline"]) if days else ((), ())
        self.download_way, self.file_way = DownloadWay(), FileWay()
        self.paste_way, self.offline_way = PasteWay(), OfflineWay(today_of("offline", now), official, unofficial)
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(self.download_way, tr("Download"))
        self.tabs.addTab(self.file_way, tr("Saved page"))
        self.tabs.addTab(self.paste_way, tr("Paste"))
        self.tabs.addTab(self.offline_way, tr("Offline"))
        self.tabs.setFixedWidth(max(330, self.tabs.tabBar().sizeHint().width()))
        self.preview = Preview(
            {kind: today_of(kind, now) for kind in DAILY_TITLES},
            button(tr("Open a saved page…"), self._offer_file),
            button(tr("Paste"), lambda: self._turn_to(self.paste_way)),
            button(tr("Unofficial puzzle"), lambda: self._turn_to(self.offline_way)),
        )
        self.busy = BusyBar(self._jobs)
        self.add = button(tr("&Add puzzle"), self.accept, "primary")
        self.play = button(tr("Add and p&lay"), self._play)
        buttons = QDialogButtonBox()
        buttons.addButton(self.play, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.addButton(self.add, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(button(tr("Close"), self.reject), QDialogButtonBox.ButtonRole.RejectRole)
        body = row(self.tabs, self.preview, spacing=16)
        body.setStretchFactor(self.preview, 1)
        below = row(self.busy, self.streak, buttons)
        below.setStretch(1, 1)
        self.setLayout(column(body, below, spacing=10, margin=12))
        fit_to_screen(self, 960, 580)

        self._connect()
        self._make_offline()
        self.download_way.setFocus()

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._refresh)
        self._jobs.cancelled.connect(self._refresh)
        self.download_way.download.clicked.connect(self._download)
        self.file_way.open.clicked.connect(self._offer_file)
        self.paste_way.box.passed.connect(self._take)
        self.paste_way.box.pasted.connect(self._note_pasted)
        self.paste_way.box.entered.connect(self._add_pasted)
        self.paste_way.box.textChanged.connect(self._forget_paste)
        self.paste_way.settled.connect(self._read_typed)
        self.paste_way.paste.clicked.connect(self._paste)
        self.offline_way.calendar.selectionChanged.connect(self._make_offline)
        self.offline_way.entered.connect(self.add.click)
        add_shortcut(self, self._paste, QKeySequence.StandardKey.Paste)

    def board(self) -> Board:
        board = self.preview.board()
        assert board, "the dialog is accepted only while it shows a board"
        return board

    def done(self, result: int) -> None:
        self._jobs.cancel()
        super().done(result)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if has_content(event.mimeData()):
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(content_of(event.mimeData()))
        accept_as_copy(event)

    def _play(self) -> None:
        self.reject()
        self._start_game(self.board())

    def _download(self) -> None:
        self._read(self.download_way, tr("Downloading"), partial(download_daily, self._clock()))

    def _note_pasted(self) -> None:
        self.paste_way.box.is_complete = True

    def _add_pasted(self) -> None:
        """Add the pasted board now or, if it is still being read, as soon as that is done."""
        self._add_when_read = self._jobs.busy and self._reading is self.paste_way
        self.add.click()

    def _turn_to(self, way: Way) -> None:
        self.tabs.setCurrentWidget(way)
        way.setFocus()

    def _offer_file(self) -> None:
        self._turn_to(self.file_way)
        if path := choose_board_file(self):
            self._take(path)

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        self._take(content_of(data) if data else "")

    def _take(self, content: Path | QImage | str) -> None:
        way = self.file_way if isinstance(content, Path) else self.paste_way
        self._turn_to(way)
        if isinstance(content, str) and not content.strip():
            self._finish(
                way, tr("There is nothing to paste. Copy the page's source, a screenshot or a card list first.")
            )
            return
        if way is self.paste_way:
            self.paste_way.show_text(content if isinstance(content, str) else "")
            self._note_pasted()
        self._read(way, tr("Reading"), partial(read_content, content))

    def _forget_paste(self) -> None:
        """The text has changed, so the cards that were read from it must not be added."""
        if self._reading is self.paste_way:
            self._jobs.cancel()
        self._results.pop(self.paste_way, None)
        self.paste_way.box.is_complete = self._add_when_read = False
        if self.tabs.currentWidget() is self.paste_way:
            self.add.setEnabled(False)
            self.play.setEnabled(False)

    def _read_typed(self, text: str) -> None:
        if text.strip():
            self._read(self.paste_way, tr("Reading"), partial(read_content, text))
        else:
            self._refresh()

    def _make_offline(self) -> None:
        self._finish(self.offline_way, offline_board(self.offline_way.day))

    def _read(self, way: Way, doing: str, work: Callable[[Progress], Board]) -> None:
        self._results.pop(way, None)
        self._reading = way
        self._jobs.start(doing, work, partial(self._finish, way), partial(self._finish, way))
        self._refresh()

    def _finish(self, way: Way, result: Board | str) -> None:
        self._results[way] = result
        self._refresh()
        if way is self.paste_way:
            box = self.paste_way.box
            box.is_complete = isinstance(result, Board) and (box.is_complete or len(result.cards) >= DAILY_CARDS)
            if self._add_when_read and self.tabs.currentWidget() is way:
                self.add.click()
            self._add_when_read = False
        elif way is self.download_way and self.add.isEnabled() and self.download_way.download.hasFocus():
            self.add.setFocus()

    def _refresh(self) -> None:
        way = self.tabs.currentWidget()
        assert isinstance(way, Way)
        result = self._results.get(way)
        if isinstance(result, Board):
            self.preview.show_board(result)
        elif result:
            self.preview.show_error(result, offers=way is self.download_way)
        else:
            self.preview.show_hint(tr("One moment…") if self._jobs.busy and way is self._reading else tr(way.empty))
        ready = isinstance(result, Board) and bool(result.cards)
        self.add.setEnabled(ready)
        in_doubt = isinstance(result, Board) and bool(result.reading and result.warnings)
        self.play.setEnabled(ready and not in_doubt)
        self.add.setText(tr("Check &and add…") if in_doubt else tr("&Add puzzle"))
        # Enter does the next thing: fetch a board, then add it.
        download = self.download_way.download
        download.setText(tr("&Download again") if self.download_way in self._results else tr("&Download"))
        first_step = {self.download_way: download, self.file_way: self.file_way.open}.get(way, self.add)
        (self.add if ready else first_step).setDefault(True)
