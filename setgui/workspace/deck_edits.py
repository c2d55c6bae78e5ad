"""Every way to change a stored deck. An edit is a pure function that gives the step to the next workspace."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from setgui.dobble.deck import Card, Deck, quoted, tidy_symbol
from setgui.dobble.making.lineup import lineup
from setgui.dobble.making.paper import Sheet
from setgui.dobble.making.symbols import Crop
from setgui.dobble.mending import Fix
from setgui.dobble.scanning.corrections import with_fixes
from setgui.dobble.stored_deck import StoredDeck, card_key
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.wording import counted
from setgui.workspace.named import Change, check_name
from setgui.workspace.workspace import Step, Workspace


def deck_step(label: str, before: StoredDeck | None, after: StoredDeck | None, *, joins: bool = False) -> Step:
    return Step(label, decks=(Change(before, after and after.without_unused_crops()),), joins=joins)


def put_deck(workspace: Workspace, deck: StoredDeck, name: str) -> Step:
    """Create the deck `name`, or replace it."""
    check_name(name)
    old = workspace.decks.find(name)
    new = deck.known_as(old.id if old else workspace.decks.next_id, name)
    return replace(deck_step(f"replace deck {name}" if old else f"new deck {name}", old, new), replaces=True)


def add_deck(workspace: Workspace, deck: StoredDeck) -> Step:
    """Add the deck under a name near its own, replacing nothing. The step is empty if it is already there."""
    for other in workspace.decks:
        if deck.cards and other == deck.known_as(other.id, other.name):
            return deck_step("", other, other)
    return put_deck(workspace, deck, workspace.decks.free_name(deck.name))


def duplicate_deck(workspace: Workspace, name: str) -> Step:
    copy = workspace.decks.get(name).known_as(workspace.decks.next_id, workspace.decks.free_name(f"{name}-copy"))
    return deck_step(f"duplicate deck {name}", None, copy)


def remove_deck(workspace: Workspace, name: str) -> Step:
    return deck_step(f"remove deck {name}", workspace.decks.get(name), None)


def rename_deck(workspace: Workspace, name: str, new_name: str) -> Step:
    deck = workspace.decks.get(name)
    if new_name != name:
        workspace.decks.check_free(new_name)
    return deck_step(f"rename deck {name} to {new_name}", deck, deck.known_as(deck.id, new_name))


def add_cards(workspace: Workspace, name: str, cards: Iterable[Iterable[str]]) -> Step:
    """Creates the deck if there is none."""
    check_name(name)
    added = Deck.of(cards).cards
    if not added:
        raise UserError("A card needs at least one symbol. Type its symbols, such as apple moon key.")
    old = workspace.decks.find(name)
    deck = old or StoredDeck(workspace.decks.next_id, name)
    return deck_step(f"add {counted(len(added), 'card')} to {name}", old, deck.with_cards(deck.cards + added))


def set_card(workspace: Workspace, name: str, number: int, symbols: Iterable[str]) -> Step:
    """A card that is given no symbols is removed."""
    deck = workspace.decks.get(name)
    deck.deck.card(number)  # refuses a card that is not there
    new: tuple[Card, ...] = Deck.of([symbols]).cards
    label = f"{'edit' if new else 'remove'} card {number} of {name}"
    return deck_step(label, deck, deck.with_cards(deck.cards[: number - 1] + new + deck.cards[number:]))


def remove_card(workspace: Workspace, name: str, number: int) -> Step:
    return set_card(workspace, name, number, ())


def rename_symbol(workspace: Workspace, name: str, old: str, new: str, *, merge: bool = False) -> Step:
    """A name that another symbol has is an error, unless the two are to `merge`."""
    deck = workspace.decks.get(name)
    deck.deck.cards_with(old)  # refuses a symbol that is on no card
    old, new = tidy_symbol(old), tidy_symbol(new)
    if not new:
        raise UserError(f"A symbol's name cannot be empty. Type the new name of {quoted(old)}.")
    is_spare = any(spare.name == new for spare in lineup(deck).left_out)
    if is_spare or (new != old and new in deck.deck.holders and not merge):
        raise UserError(f"{name} already has a symbol {quoted(new)}. Choose another name, or rename that one first.")
    label = f"merge {quoted(old)} into {quoted(new)}" if merge else f"rename {quoted(old)} to {quoted(new)}"
    return deck_step(label, deck, deck.with_symbol_renamed(old, new))


def fix_deck(workspace: Workspace, name: str, checked: Deck, fixes: Sequence[Fix]) -> Step:
    """`checked` is the deck that the fixes were found for."""
    deck = workspace.decks.get(name)
    if deck.deck != checked:
        raise UserError(f"{name} was changed while it was being checked. Check it again.")
    label = f"fix card {fixes[0].card} of {name}" if len(fixes) == 1 else f"fix {name}"
    return deck_step(label, deck, with_fixes(deck, fixes))


def set_sheet(workspace: Workspace, name: str, sheet: Sheet) -> Step:
    deck = workspace.decks.get(name)
    return deck_step(f"change how {name} prints", deck, replace(deck, sheet=sheet, sheet_chosen=True), joins=True)


def crop_back(workspace: Workspace, name: str, crop: Crop, picture: StoredPicture) -> Step:
    """Give the back the picture that this crop shows."""
    deck = workspace.decks.get(name)
    sheet = replace(deck.sheet, back=replace(deck.sheet.back, picture=picture))
    return deck_step(
        f"crop the back of {name}",
        deck,
        replace(deck, sheet=sheet, crops={**deck.crops, picture.key: crop}),
        joins=True,
    )


def reshuffle(workspace: Workspace, name: str, card: Card) -> Step:
    """Lay a card's symbols out anew. It may be a lost one, which is not in the deck."""
    deck, key = workspace.decks.get(name), card_key(card)
    shuffles = {**deck.shuffles, key: deck.shuffles.get(key, 0) + 1}
    return deck_step(f"reshuffle a card of {name}", deck, replace(deck, shuffles=shuffles))
