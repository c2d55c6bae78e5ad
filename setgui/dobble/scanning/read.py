"""Photos of a box to a deck, or to more of one."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from setgui.dobble.deck import Card
from setgui.dobble.making.symbol_pictures import pictures_in
from setgui.dobble.scanning.corrections import with_cut_outs
from setgui.dobble.scanning.doubts import Review, review_of, same_card
from setgui.dobble.scanning.photos import card_at, read_photo
from setgui.dobble.scanning.scan import MAX_PHOTOS, CardPlace, Outline, Photo, Scan
from setgui.dobble.scanning.sightings import Cards, read_cards
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import CancelledError, UserError
from setgui.files.pictures import MAX_PICTURE_BYTES, PICTURE_FORMATS
from setgui.files.reading import read_bytes
from setgui.progress import Progress
from setgui.wording import counted, listed

MAX_SEEN = 1500  # cards, in all photos of a deck together

Source = Path | bytes  # a picture file, a folder of them, or a pasted picture


class Scanned(NamedTuple):
    deck: StoredDeck
    photos: tuple[tuple[str, int], ...] = ()  # the name of each picture that was read, and its place in the scan
    warnings: tuple[str, ...] = ()


def scan_photos(sources: Sequence[Source], deck: StoredDeck, progress: Progress) -> Scanned:
    """The deck with the cards in these pictures. A file that cannot be read is named in a warning."""
    if deck.cards and not deck.scan:
        raise UserError(
            f"{deck.name} was not read from photos, so its symbols cannot be told in them. Read them as a new deck."
        )
    scan = deck.scan or Scan()
    files = _files(sources, len(scan.photos))
    photos, given, faults = list(scan.photos), [], []
    for done, file in enumerate(files):
        progress.report(f"Looking for cards in photo {done + 1} of {len(files)}", done / len(files))
        try:
            photo = _photo(file, progress)
        except CancelledError:
            raise
        except UserError as error:
            faults.append(str(error))
            continue
        place = next((n for n, other in enumerate(photos) if other.picture == photo.picture), len(photos))
        if place == len(photos):
            photos.append(photo)
        given.append((photo.name, place))
        if sum(len(photo.cards) for photo in photos) > MAX_SEEN:
            raise UserError(f"The photos show cards more than {MAX_SEEN:,} times, which is the limit. Choose fewer.")
    if not given:
        raise UserError(" ".join(faults[:3]))
    places = {place for _, place in given}
    again = {CardPlace(place, card) for place in places for card in range(len(photos[place].cards))}
    new = _read_again(deck, replace(scan, photos=tuple(photos)), again, progress)
    review = review_of(new)
    if not any(map(review.numbers_in, places)):
        raise UserError(" ".join([_nothing_found(review.scan, given, bool(deck.cards)), *faults[:3]]))
    return Scanned(new, tuple(given), (*(f"Left out: {fault}" for fault in faults), *review.notes(sorted(places))))


def mark_card(deck: StoredDeck, photo: int, outline: Outline, progress: Progress) -> StoredDeck:
    """The deck with a card that was missed, which lies about where the outline is."""
    assert deck.scan
    place = CardPlace(photo, len(deck.scan.photos[photo].cards))
    scan = deck.scan.with_card(place, card_at(deck.scan.photos[photo], outline))
    return keep_card(replace(deck, scan=scan), place, progress)


def keep_card(deck: StoredDeck, place: CardPlace, progress: Progress) -> StoredDeck:
    """The deck with a card that was left out."""
    assert deck.scan
    card = replace(deck.scan.card(place), left_out="", marked=True, sightings=())
    new = _read_again(deck, deck.scan.with_card(place, card), {place}, progress)
    symbols = review_of(new).scan.card(place).symbols
    if not symbols or (len(deck.cards) > 2 and deck.deck.holders.keys().isdisjoint(symbols)):
        raise UserError("No symbols of this deck show there. Mark the middle of a card's front, or add a closer photo.")
    return new


def _files(sources: Sequence[Source], earlier: int) -> list[Source]:
    files: list[Source] = []
    for source in sources:
        files += pictures_in(source) if isinstance(source, Path) and source.is_dir() else [source]
    if not files:
        raise UserError(f"There are no pictures in {listed(sources, most=3)}. Choose photos in {PICTURE_FORMATS}.")
    if earlier + len(files) > MAX_PHOTOS:
        raise UserError(
            f"That makes {earlier + len(files):,} pictures, and a deck may have up to {MAX_PHOTOS}. "
            "Choose fewer: six photos of nine cards each are enough for a box."
        )
    return files


def _photo(file: Source, progress: Progress) -> Photo:
    if isinstance(file, bytes):
        return read_photo(file, "pasted picture", progress)
    name = file.name.encode(errors="replace").decode()
    return read_photo(read_bytes(file, MAX_PICTURE_BYTES, "a picture"), name, progress)


def _nothing_found(scan: Scan, given: Sequence[tuple[str, int]], has_cards: bool) -> str:
    names = listed((name for name, _ in given), most=3)
    reasons = {card.left_out for _, place in given for card in scan.photos[place].cards}
    if has_cards and reasons & {"other edition", "unlike"}:
        return f"The cards in {names} are of another edition than this deck. Read them as a deck of their own."
    return (
        f"No round cards were found in {names}. Lay the cards face up and apart, on a plain table, "
        "and take the photo from above, with each card whole."
    )


def _read_again(deck: StoredDeck, scan: Scan, given: set[CardPlace], progress: Progress) -> StoredDeck:
    """Reads all photos together, so that new ones help the cards of the old."""
    read, cards = read_cards(scan, deck.deck.holders.keys(), progress)
    progress.report("Choosing the best picture of each symbol")
    new = deck.with_cards(_merged(deck, read, cards, given))
    return with_cut_outs(replace(new, scan=read, origin=f"from {counted(len(read.photos), 'photo')}"), deck, progress)


def _merged(deck: StoredDeck, scan: Scan, cards: Cards, given: set[CardPlace]) -> tuple[Card, ...]:
    """The deck's cards in their order, then the new ones.

    A card that the user typed stays as typed, and one that they removed stays out unless it is `given` again.
    """
    old = deck.scan or Scan()
    numbers = Review(old, deck.cards).numbers
    in_deck_before = {place for place, seen in old.cards() if seen.sightings and not seen.left_out}
    as_read = {number for place, number in numbers.items() if {*old.card(place).symbols} == {*deck.cards[number - 1]}}
    merged = {number: card for number, card in enumerate(deck.cards, 1) if number not in as_read}
    added: list[Card] = []
    for places in cards:
        views = [scan.card(place) for place in places]
        touched = (seen for seen in views if seen.accepted or any(each.corrected for each in seen.sightings))
        card = next((seen for seen in touched if len(seen.symbols) >= len(views[0].symbols)), views[0]).symbols
        had = sorted({numbers[place] for place in places if place in numbers})
        if free := [number for number in had if number not in merged]:
            merged[free[0]] = card
        elif set(had) - as_read or same_card(card, list(merged.values())) is not None:
            continue
        elif had or given.intersection(places) or not in_deck_before.intersection(places):
            added.append(card)
    return tuple(filter(None, [*(merged[number] for number in sorted(merged)), *added]))
