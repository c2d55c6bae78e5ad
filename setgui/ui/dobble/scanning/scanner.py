"""How photos come into the analyser: they are chosen, read as a job, and stored as a deck at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from setgui.dobble.scanning.doubts import review_of
from setgui.dobble.stored_deck import StoredDeck
from setgui.files.pictures import PICTURE_SUFFIXES
from setgui.language import first_of, later, tr, trn
from setgui.progress import Progress
from setgui.ui.incoming import content_of, png_of
from setgui.ui.kit.drops import accept_as_copy
from setgui.ui.kit.file_choosers import PICTURE_PATTERNS, choose_several
from setgui.ui.kit.jobs import Jobs
from setgui.ui.kit.keys import add_shortcut
from setgui.ui.kit.messages import ask, open_once
from setgui.ui.kit.widgets import STRETCH, Banner, Panel, button, column, label, plain_item, row
from setgui.ui.window_state import WindowState
from setgui.wording import excerpt
from setgui.workspace import deck_edits, scan_edits

if TYPE_CHECKING:
    from setgui.dobble.scanning.doubts import Scanned

Photos = Sequence[Path | QImage]  # files, folders and pasted pictures

_NAME = "our-box"
_MOST_WARNINGS = 3
_STEPS = (
    later("Lay about nine cards face up on a plain table, a little apart."),
    later("Take the photo from above, with each card whole, in even light and with no flash."),
    later("Go on until every card is in a photo. A card in two photos counts once."),
)


def photos_in(data: QMimeData) -> Photos:
    """The pictures or folders in a drop or a paste, if that is what it holds."""
    content = content_of(data)
    if isinstance(content, QImage):
        return [content]
    return photos_among([Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()])


def photos_among(paths: Sequence[Path]) -> list[Path]:
    return [path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES or path.is_dir()]


class Scanner(QObject):
    found_doubts = Signal(int)  # the first photo with a card that the user should check

    def __init__(self, window: QWidget, state: WindowState) -> None:
        super().__init__(window)
        self._window, self._state = window, state
        self._waiting: list[Path | QImage] = []  # given during a reading: they are read next, all into its deck
        self.jobs = Jobs(self)
        self.jobs.cancelled.connect(self._waiting.clear)

    def choose_for_new_deck(self) -> None:
        open_once(PhotoChooser(tr("A deck from photos"), lambda photos: self._read(photos, None), self._window))

    def choose_more(self) -> None:
        open_once(PhotoChooser(tr("Add photos"), lambda photos: self._read(photos, self._state.deck), self._window))

    def take(self, photos: Photos) -> None:
        """Dropped or pasted photos, which may be more of the deck in view."""
        if self._state.deck and self._state.deck.scan and not self.jobs.busy:
            QTimer.singleShot(0, self, partial(self._ask_where, photos))  # let the drop end first
        else:
            self._read(photos, None)

    def correct(self, label: str, work: Callable[[StoredDeck, Progress], StoredDeck]) -> None:
        """A correction for which the photos of the deck in view are read again."""
        if (before := self._state.deck) and not self.jobs.busy:

            def done(after: StoredDeck) -> None:
                self._state.edit(scan_edits.store_reading, before, after, label)
                self._read_waiting()

            self.jobs.start(tr("Reading the card"), partial(work, before), done, self._refuse)

    def _ask_where(self, photos: Photos) -> None:
        if deck := self._state.deck:
            name = excerpt(deck.name, 30)
            text = tr("Are these more cards of {name}, or another box?", name=name)
            choice = ask(self._window, tr("Photos"), text, tr("Add to {name}", name=plain_item(name)), tr("New deck"))
            if choice is not None:
                self._read(photos, deck if choice == 0 else None)

    def _read(self, photos: Photos, into: StoredDeck | None) -> None:
        def work(progress: Progress) -> Scanned:
            from setgui.dobble.scanning.read import scan_photos  # loads OpenCV

            sources = [png_of(each) if isinstance(each, QImage) else each for each in photos]
            return scan_photos(sources, into or StoredDeck(name=_NAME), progress)

        if self.jobs.busy:
            self._waiting.extend(photos)
        else:
            self.jobs.start(tr("Reading the photos"), work, partial(self._store, into), self._refuse)

    def _store(self, into: StoredDeck | None, scanned: Scanned) -> None:
        if into:
            step = self._state.edit(
                scan_edits.store_reading, into, scanned.deck, tr("add photos to {name}", name=into.name)
            )
        else:
            step = self._state.edit(deck_edits.add_deck, scanned.deck)
        if not step:
            self._waiting.clear()
            return
        review = review_of(step.deck)
        count = len(step.deck.cards)
        if into:
            news = [
                trn("Found {count} new card.", "Found {count} new cards.", max(0, count - len(into.cards))),
                trn("The deck has {count} card.", "The deck has {count} cards.", count),
            ]
        else:
            news = [trn("Found {count} card.", "Found {count} cards.", count)]
        if doubts := review.doubts:
            news.append(trn("Check card {cards}.", "Check cards {cards}.", len(doubts), cards=first_of(doubts, 6)))
            self.found_doubts.emit(review.places[min(review.doubts)][0].photo)
        elif not scanned.warnings:
            news.append(tr("Count yours: if one was missed, mark it under Photos."))
        news += scanned.warnings[:_MOST_WARNINGS]
        if more := len(scanned.warnings[_MOST_WARNINGS:]):
            news.append(trn("There is {count} more such problem.", "There are {count} more such problems.", more))
        self._state.noticed.emit(" ".join(news), "warning" if review.doubts or scanned.warnings else "plain")
        self._read_waiting()

    def _read_waiting(self) -> None:
        photos = list(self._waiting)
        self._waiting.clear()
        if photos:
            self._read(photos, self._state.deck)

    def _refuse(self, message: str) -> None:
        if self._waiting:
            message += " " + tr("The photos that you gave since were not read either.")
            self._waiting.clear()
        self._state.noticed.emit(message, "error")


class PhotoChooser(QDialog):
    """Says how to take the photos, and gives `read` those that are chosen, dropped or pasted."""

    def __init__(self, title: str, read: Callable[[Photos], None], parent: QWidget) -> None:
        super().__init__(parent)
        self._read = read
        self.setWindowTitle(title)
        self.setAcceptDrops(True)
        self.notice = Banner()
        self.choose_button = button(tr("&Choose photos…"), self._choose, "primary")
        self.choose_button.setDefault(True)
        self.paste_button = button(tr("&Paste"), self._paste)
        add_shortcut(self, self._paste, QKeySequence.StandardKey.Paste)
        steps = [row(label(f"{n}.", "muted"), label(tr(step)), STRETCH) for n, step in enumerate(_STEPS, 1)]
        how = Panel()
        how.setLayout(column(*steps, margin=14))
        buttons = row(label(tr("Or drop photos here."), "muted"), STRETCH, button(tr("Cancel"), self.reject))
        buttons.addLayout(row(self.paste_button, self.choose_button))
        self.setLayout(
            column(label(tr("Photograph the cards"), "heading"), how, self.notice, buttons, spacing=12, margin=16)
        )
        self.choose_button.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasImage():
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self._take(event.mimeData(), tr("Those are not pictures. Drop photos, or a folder of them."))

    def _choose(self) -> None:
        kinds = f"{tr('Pictures')} ({PICTURE_PATTERNS});;{tr('All files')} (*)"
        if paths := choose_several(self, tr("Choose the photos"), kinds):
            self._finish(paths)

    def _paste(self) -> None:
        self._take(
            QApplication.clipboard().mimeData(), tr("There is no picture to paste. Copy a photo or its file first.")
        )

    def _take(self, data: QMimeData | None, refusal: str) -> None:
        if data and (photos := photos_in(data)):
            self._finish(photos)
        else:
            self.notice.say(refusal)

    def _finish(self, photos: Photos) -> None:
        self.accept()
        self._read(photos)
