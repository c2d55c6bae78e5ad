"""What the user can put right in a deck that was read from photos. Each is a pure function of the deck."""

from collections import defaultdict
from dataclasses import replace

from setgui.dobble.deck import quoted
from setgui.dobble.scanning.doubts import Review
from setgui.dobble.scanning.scan import CardPlace, Scan, SightingPlace
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.progress import Progress


def move_sighting(deck: StoredDeck, place: SightingPlace, symbol: str) -> StoredDeck:
    """Say which symbol a sighting is, or with "" that it is none. Other photos of its card follow.

    If the card has that symbol in another place, the two change names.
    """
    scan = _scan(deck)
    old, review = scan.sighting(place).symbol, Review(scan, deck.cards)
    number = review.numbers.get(place.card)
    swaps = bool(symbol) and symbol in scan.card(place.card).symbols
    card = deck.cards[number - 1] if number else ()
    same_card = review.places[number] if number and old in card and not swaps else [place.card]
    for other, sighting in list(scan.sightings()):
        if other == place or (other.card in same_card and old and sighting.symbol == old):
            name = symbol
        elif other.card == place.card and swaps and sighting.symbol == symbol:
            name = old
        else:
            continue
        corrected = sighting._replace(symbol=name, corrected=True, doubtful=False)
        scan = scan.with_sighting(other, corrected if old == symbol else corrected._replace(cut_out=None, chosen=False))
    cards = list(deck.cards)
    if number and not swaps:
        names = [symbol if each == old else each for each in card] if old in card else [*card, symbol]
        cards[number - 1] = tuple(dict.fromkeys(filter(None, names)))
    return with_cut_outs(replace(deck.with_cards(tuple(filter(None, cards))), scan=scan), deck)


def drop_card(deck: StoredDeck, place: CardPlace) -> StoredDeck:
    """Leave out what was taken for a card. The deck loses it unless another photo shows it too."""
    scan = _scan(deck)
    review = Review(scan, deck.cards)
    dropped = replace(scan.card(place), left_out="dropped", marked=False, sightings=(), regions=None)
    scan, cards = scan.with_card(place, dropped), list(deck.cards)
    if number := review.numbers.get(place):
        others = [scan.card(other).symbols for other in review.places[number] if other != place]
        if not others:
            del cards[number - 1]
        elif {*review.scan.card(place).symbols} == {*cards[number - 1]} and {*cards[number - 1]} not in map(
            set, others
        ):
            cards[number - 1] = max(others, key=len)
    return with_cut_outs(replace(deck.with_cards(tuple(cards)), scan=scan), deck)


def accept_card(deck: StoredDeck, place: CardPlace) -> StoredDeck:
    """Say that a card in doubt was read rightly."""
    scan = _scan(deck)
    return replace(deck, scan=scan.with_card(place, replace(scan.card(place), accepted=True)))


def choose_cut_out(deck: StoredDeck, place: SightingPlace) -> StoredDeck:
    """Make this sighting its symbol's picture, whatever photos come later."""
    from setgui.dobble.scanning.cutting import cut_out

    scan = _scan(deck)
    symbol = scan.sighting(place).symbol
    if symbol not in deck.deck.holders:
        raise UserError(f"No card of {deck.name} shows {quoted(symbol)}. Choose a sighting of a symbol in the deck.")
    picture = cut_out(scan.card(place.card), place.sighting)
    for other, sighting in list(scan.sightings()):
        if other == place:
            scan = scan.with_sighting(other, sighting._replace(cut_out=picture, chosen=True))
        elif sighting.symbol == symbol and sighting.cut_out:
            scan = scan.with_sighting(other, sighting._replace(cut_out=None, chosen=False))
    return replace(deck, scan=scan, pictures={**deck.pictures, symbol: picture})


def with_cut_outs(deck: StoredDeck, before: StoredDeck, progress: Progress | None = None) -> StoredDeck:
    """Gives each symbol that has no cut-out its best one. A picture that the user gave it `before` stays."""
    from setgui.dobble.scanning.cutting import cut_out

    scan, pictures = _scan(deck), dict(deck.pictures)
    cut_before = {sighting.cut_out for _, sighting in (before.scan or Scan()).sightings()}
    places = defaultdict(list)
    for place, sighting in scan.sightings():
        if sighting.symbol in deck.deck.holders:
            places[sighting.symbol].append(place)
    for symbol in places.keys() - pictures.keys():  # it was out of the deck for a while
        if kept := next(filter(None, (scan.sighting(place).cut_out for place in places[symbol])), None):
            pictures[symbol] = kept
    best = [
        max(seen, key=lambda place: (not scan.sighting(place).doubtful, scan.sighting(place).quality))
        for symbol, seen in places.items()
        if not any(scan.sighting(place).cut_out for place in seen)
        and (symbol not in pictures or pictures[symbol] in cut_before)
    ]
    for place in sorted(best):  # so that each card is decoded once
        if progress:
            progress.check()
        sighting, picture = scan.sighting(place), cut_out(scan.card(place.card), place.sighting)
        scan = scan.with_sighting(place, sighting._replace(cut_out=picture))
        pictures[sighting.symbol] = picture
    return replace(deck, scan=scan, pictures=pictures)


def _scan(deck: StoredDeck) -> Scan:
    if not deck.scan:
        raise UserError(f"{deck.name} was not read from photos. Choose a deck that was.")
    return deck.scan
