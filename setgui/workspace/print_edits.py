"""What printing changes in a stored deck, besides its choices: the cards' layouts, and what is on paper."""

from collections.abc import Mapping
from dataclasses import replace

from setgui.dobble.deck import Card
from setgui.dobble.making.as_printed import card_key
from setgui.dobble.stored_deck import PrintedCard
from setgui.workspace.deck_edits import deck_step
from setgui.workspace.workspace import Step, Workspace


def reshuffle(workspace: Workspace, name: str, card: Card) -> Step:
    """Lay a card's symbols out anew. It may be a lost one, which is not in the deck."""
    deck, key = workspace.decks.get(name), card_key(card)
    shuffles = {**deck.shuffles, key: deck.shuffles.get(key, 0) + 1}
    return deck_step(f"reshuffle a card of {name}", deck, replace(deck, shuffles=shuffles))


def note_printed(workspace: Workspace, name: str, cards: Mapping[str, PrintedCard]) -> Step:
    """Record how these cards were printed. Undo passes over this, and a deck that has gone meanwhile is no error."""
    deck = workspace.decks.find(name)
    if not deck:
        return Step()
    still_there = set(map(card_key, deck.deck.faces))
    printed = {key: card for key, card in deck.printed.items() if key in still_there} | dict(cards)
    return deck_step(f"print {name}", deck, replace(deck, printed=printed))._replace(undoable=False)
