"""The edits to a deck that is read from photos."""

from collections.abc import Sequence

from setgui.dobble.deck import quoted
from setgui.dobble.scanning import corrections
from setgui.dobble.scanning.doubts import review_of
from setgui.dobble.scanning.scan import CardPlace, SightingPlace
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.workspace.deck_edits import deck_step
from setgui.workspace.workspace import Step, Workspace


def store_reading(workspace: Workspace, before: StoredDeck, after: StoredDeck, label: str) -> Step:
    """Store `after`, which reading photos made of the deck `before`. Refused if the deck has changed meanwhile."""
    deck = workspace.decks.with_id(before.id)
    if deck is None or deck.known_as(before.id, before.name) != before:
        raise UserError(f"{before.name} was changed while its photos were being read. Try again.")
    return deck_step(label, deck, after.known_as(deck.id, deck.name))


def move_sighting(workspace: Workspace, name: str, place: SightingPlace, symbol: str) -> Step:
    deck = workspace.decks.get(name)
    label = f"move a sighting to {quoted(symbol)}" if symbol else "remove a sighting"
    return deck_step(label, deck, corrections.move_sighting(deck, place, symbol))


def choose_cut_out(workspace: Workspace, name: str, place: SightingPlace) -> Step:
    deck = workspace.decks.get(name)
    return deck_step("choose a cut-out", deck, corrections.choose_cut_out(deck, place))


def drop_card(workspace: Workspace, name: str, place: CardPlace) -> Step:
    deck = workspace.decks.get(name)
    return deck_step(f"leave out a card in photo {place.photo + 1}", deck, corrections.drop_card(deck, place))


def accept_card(workspace: Workspace, name: str, place: CardPlace) -> Step:
    deck = workspace.decks.get(name)
    return deck_step(f"accept a card in photo {place.photo + 1}", deck, corrections.accept_card(deck, place))


def settle_places(workspace: Workspace, name: str, numbers: Sequence[int]) -> Step:
    """Say that the deck lacks no card that lies at these open places, which are counted from 1."""
    deck = settled = workspace.decks.get(name)
    places = dict(enumerate(review_of(deck).open_places, 1))
    for number in numbers:
        if number not in places:
            raise UserError(f"{name} has no open place {number}. List them with dobble doubts {name}.")
        settled = corrections.drop_card(settled, places[number])
    return deck_step(f"settle a place in the photos of {name}", deck, settled)


def accept_cards(workspace: Workspace, name: str, numbers: Sequence[int]) -> Step:
    """Say that these cards in doubt were read rightly."""
    deck = accepted = workspace.decks.get(name)
    review = review_of(deck)
    for number in numbers:
        if number not in review.doubts:
            raise UserError(f"Card {number} of {name} is not in doubt. List those that are with dobble doubts {name}.")
        accepted = corrections.accept_card(accepted, review.best_place(number))
    return deck_step(f"accept a card of {name}", deck, accepted)
