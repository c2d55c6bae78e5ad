"""Reading a Dobble deck from photos."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from setgui.console.command import command
from setgui.console.commands.decks import stored_deck_reply
from setgui.console.replies import Reply
from setgui.jobs import Job
from setgui.progress import Progress
from setgui.wording import counted, excerpt, listed_as
from setgui.workspace.core import Core
from setgui.workspace.named import check_name

if TYPE_CHECKING:
    from setgui.dobble.scanning.read import Scanned
    from setgui.dobble.stored_deck import StoredDeck

_JSON = (
    "cards (count), deck (its name), seen (the numbers of the cards in each picture, by its file name), "
    "unsure (card numbers)"
)
_MOST_LISTED = 12  # pictures


@command(
    "dobble scan <picture-or-folder>... as <deck>",
    "Read a deck from photos of its cards.",
    "Creates the deck or replaces it. Each symbol gets its picture from the photos. A card that is in doubt is named, "
    "with what to do.",
    example="dobble scan photos as our-box",
    json=_JSON,
)
def scan_as(core: Core, paths: list[Path], name: str) -> Job[Scanned]:
    from setgui.dobble.stored_deck import StoredDeck
    from setgui.workspace.deck_edits import put_deck

    check_name(name)

    def store(scanned: Scanned) -> Reply:
        return _with_findings(stored_deck_reply(core.editor.apply(put_deck, scanned.deck, name)), scanned)

    return Job("Reading the photos", lambda progress: _scan(paths, StoredDeck(name=name), progress), store)


@command(
    "dobble scan <picture-or-folder>... into <deck>",
    "Add photos to a deck that was read from photos.",
    "New cards join the deck, and those that it has are read again with the help of the new photos. Names and "
    "corrections are kept.",
    example="dobble scan found.jpg into our-box",
    json=_JSON,
)
def scan_into(core: Core, paths: list[Path], name: str) -> Job[Scanned]:
    from setgui.workspace.scan_edits import store_reading

    before = core.editor.workspace.decks.get(name)

    def store(scanned: Scanned) -> Reply:
        deck = core.editor.apply(store_reading, before, scanned.deck, f"add photos to {name}").deck
        line = f"{name} had {counted(len(before.cards), 'card')}, and now has {len(deck.cards)} ({deck.origin})."
        return _with_findings(Reply([line], {"cards": len(deck.cards), "deck": name}, shows_deck=name), scanned)

    return Job("Reading the photos", lambda progress: _scan(paths, before, progress), store)


def _scan(paths: list[Path], deck: StoredDeck, progress: Progress) -> Scanned:
    from setgui.dobble.scanning.read import scan_photos

    return scan_photos(paths, deck, progress)


def _with_findings(reply: Reply, scanned: Scanned) -> Reply:
    from setgui.dobble.scanning.doubts import review_of

    deck = scanned.deck
    review = review_of(deck)
    seen: dict[str, list[int]] = {}
    for name, photo in scanned.photos:
        seen[name] = sorted({*seen.get(name, ()), *review.numbers_in(photo)})
    lines = [*reply.lines, f"{counted(len(deck.deck.holders), 'symbol')}, {review.scan.per_card} a card."]
    if len(seen) <= _MOST_LISTED:
        lines += [f"  {excerpt(name)}: {_cards(numbers)}" for name, numbers in seen.items()]
    lines.append(f"To learn which cards are lost: dobble missing {reply.shows_deck}")
    doubts = [f"Check card {number}. {doubt}" for number, doubt in review.doubts.items()]
    data = {**reply.data, "seen": seen, "unsure": list(review.doubts)}
    return reply._replace(lines=lines, data=data, warnings=[*scanned.warnings, *doubts])


def _cards(numbers: list[int]) -> str:
    return listed_as("card", numbers) if numbers else "no cards"
