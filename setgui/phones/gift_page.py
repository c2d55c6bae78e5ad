"""The page that sends photos from a phone's library to a deck, as its symbols."""

from functools import partial
from typing import TYPE_CHECKING

from setgui.dobble.making.lineup import lineup
from setgui.dobble.making.symbol_pictures import MAX_PICTURES, symbol_picture
from setgui.dobble.making.symbols import Symbol
from setgui.dobble.stored_deck import StoredDeck
from setgui.files.stored_picture import StoredPicture
from setgui.jobs import Job
from setgui.language import later, tr, trn
from setgui.phones.destination import Destination
from setgui.phones.guards import RefusedError
from setgui.phones.photo_page import PhotoPage, Uploads
from setgui.phones.photo_screen import PhotoScreen
from setgui.phones.server import Server
from setgui.progress import Progress
from setgui.workspace import draft_edits
from setgui.workspace.workspace import Step, Workspace

if TYPE_CHECKING:
    from setgui.phones.switch import Phones

_NAME = "photo"  # of a symbol, to which the deck adds a number
_MOST_SHOWN = 24
_GONE = later("This deck is no longer on the computer. Open a deck there, and scan its code.")
_FULL = later("This deck can take no more photos. Make another.")


class GiftPage(PhotoPage):
    """Its photos go to this deck or nowhere."""

    def __init__(self, phones: "Phones", server: Server, uploads: Uploads, deck: StoredDeck) -> None:
        super().__init__(phones, server, uploads, later("Photos for a deck"))
        self.destination = Destination(self._editor, lambda workspace: workspace.decks, _is_same_deck)
        self.destination.choose(deck)
        self._sent_pictures: dict[StoredPicture, None] = {}  # in their order; a phone is shown no others

    def reading(self, data: bytes) -> Job[StoredPicture]:
        return Job(tr("Reading the picture"), partial(_read, data), self._store)

    def follow(self, step: Step) -> bool:
        return self.destination.follow(step.decks, replaces=step.replaces)

    def press(self, action: str) -> None:
        """The screen has no buttons of its own."""

    def screen(self) -> PhotoScreen:
        if not (deck := self.destination.item):
            return PhotoScreen(tr("Photos for a deck"), tr(_GONE))
        own = lineup(deck).own
        kept = {symbol.picture for symbol in own}
        if not (added := [picture for picture in self._sent_pictures if picture in kept]):
            return PhotoScreen(
                tr("Photos for a deck"),
                tr("Choose as many as you like. Each becomes a symbol, and faces or single things work best."),
                choose=tr("Choose photos"),
            )
        return PhotoScreen(
            trn("{count} photo is in the deck", "{count} photos are in the deck", len(added)),
            tr("Crop them and make the deck on the computer."),
            gallery=tuple(reversed(added[-_MOST_SHOWN:])),
            choose=tr("Choose more photos"),
        )

    def _store(self, picture: StoredPicture) -> None:
        self._editor.apply(self._with_picture, picture)
        self._sent_pictures[picture] = None
        self._phones.current().camera.last_deck = self.destination

    def _with_picture(self, workspace: Workspace, picture: StoredPicture) -> Step:
        if not (deck := self.destination.item):
            raise RefusedError(410, _GONE)
        own = lineup(deck).own
        if any(symbol.picture == picture for symbol in own):
            return Step()
        if len(own) >= MAX_PICTURES:
            raise RefusedError(400, _FULL)
        taken = {symbol.name for symbol in lineup(deck).used} | {symbol.name for symbol in own}
        names = (f"{_NAME} {number}" for number in range(1, len(taken) + 2))
        symbol = Symbol(next(name for name in names if name not in taken), picture)
        return draft_edits.add_symbols(workspace, deck.name, [symbol])


def _read(data: bytes, _: Progress) -> StoredPicture:
    return symbol_picture(data, tr("This photo"))


def _is_same_deck(before: StoredDeck, after: StoredDeck) -> bool:
    """No edit changes both the name and the rest."""
    return not after.scan and (before.name == after.name or before == after.known_as(before.id, before.name))
