"""All the symbols of a stored deck, made or not: which are in it, which fill in, and which are left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Literal

from setgui.dobble.deck import MAX_SYMBOLS, Card, quoted
from setgui.dobble.making.build import check_faces, deal, fillers
from setgui.dobble.making.draft import Draft
from setgui.dobble.making.sizes import USUAL_SIZE
from setgui.dobble.making.symbol_pictures import natural_order
from setgui.dobble.making.symbols import Symbol, as_seen
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.language import tr, trn

PictureTwin = Literal["name", "twin", "nothing"]

LACKING = "?"  # on a sample card, for a symbol that the draft does not have yet

_MOST_RENAMING = 200_000  # symbols renamed at once, times cards: about a second's work


@dataclass(frozen=True)
class Lineup:
    used: tuple[Symbol, ...]
    filled_in: tuple[Symbol, ...]
    left_out: tuple[Symbol, ...]
    lacking: int = 0  # how many more the deck takes

    @property
    def all(self) -> tuple[Symbol, ...]:
        return self.used + self.filled_in + self.left_out

    @property
    def own(self) -> tuple[Symbol, ...]:
        """The symbols that the deck stores. Fillers are not stored, but chosen anew to differ from these."""
        return self.used + self.left_out

    def named(self, name: str) -> Symbol:
        for symbol in self.all:
            if symbol.name == name:
                return symbol
        raise UserError(tr("The deck no longer has a symbol {name}. Choose another.", name=quoted(name)))


def draft_of(deck: StoredDeck) -> Draft:
    return deck.draft or Draft()


def symbol_on_cards(deck: StoredDeck, name: str) -> Symbol:
    return Symbol(name, deck.pictures.get(name), deck.twins.get(name, ""))


def lineup(deck: StoredDeck) -> Lineup:
    draft = draft_of(deck)
    if deck.cards:
        on_cards = deck.deck.holders
        names = sorted(on_cards, key=natural_order)
        used = tuple(symbol_on_cards(deck, name) for name in names)
        return Lineup(used, (), tuple(each for each in draft.symbols + draft.set_aside if each.name not in on_cards))
    used, left_out = draft.symbols[: draft.needed], draft.symbols[draft.needed :] + draft.set_aside
    lacking = draft.needed - len(used)
    if draft.fill:
        return Lineup(used, tuple(fillers(lacking, used + left_out, draft)), left_out)
    return Lineup(used, (), left_out, lacking)


def is_photo(symbol: Symbol) -> bool:
    """Whether its picture is made of pixels, and so can be cropped."""
    try:
        return symbol.picture is not None and symbol.picture.suffix != ".svg"
    except UserError:  # the workspace has lost it
        return False


def photos_of(deck: StoredDeck) -> list[Symbol]:
    return list(filter(is_photo, lineup(deck).own))


def made(deck: StoredDeck, seed: int) -> StoredDeck:
    """The draft with its cards dealt, by its own seed or else by this one. An empty one gets built-in pictures."""
    draft = draft_of(deck)
    draft = replace(draft, fill=draft.fill or not draft.symbols, seed=seed if draft.seed is None else draft.seed)
    symbols = lineup(replace(deck, draft=draft))
    if symbols.lacking:
        raise UserError(
            trn(
                "The deck takes {count} more symbol. Add them, or make it smaller.",
                "The deck takes {count} more symbols. Add them, or make it smaller.",
                symbols.lacking,
            )
        )
    used = symbols.used + symbols.filled_in
    return replace(
        deck,
        cards=deal([symbol.name for symbol in used], draft.size, draft.cards, draft.seed or 0),
        pictures={symbol.name: symbol.picture for symbol in used if symbol.picture},
        twins={symbol.name: symbol.twin for symbol in used if symbol.twin},
        draft=replace(draft, symbols=draft.symbols[draft.needed :], per_card=draft.size, addition=None),
        origin="made",
    )


def sample(deck: StoredDeck, seed: int, count: int) -> tuple[StoredDeck, Sequence[Card]]:
    """The whole deck, and its first few cards. A draft's are as `made` will deal them, with `LACKING` for gaps."""
    if deck.cards:
        return deck, _first_of_each_pile(deck, count)
    draft = draft_of(deck)
    whole = made(replace(deck, draft=replace(draft, fill=True)), seed)
    cards = _first_of_each_pile(whole, count)
    if draft.symbols and not draft.fill:
        given = {symbol.name for symbol in draft.symbols}
        cards = [tuple(name if name in given else LACKING for name in card) for card in cards]
    return whole, cards


def _first_of_each_pile(deck: StoredDeck, count: int) -> list[Card]:
    piles = [[card for card in deck.deck.faces if deck.pile_of(card) == pile] for pile in (0, 1, 2)]
    return [card for cards in zip_longest(*piles) for card in cards if card][:count]


def cover(deck: StoredDeck) -> StoredDeck:
    """A deck whose first card can stand for this one in a list. A draft gets a card of its first symbols."""
    if not deck.is_draft:
        return deck
    first = draft_of(deck).symbols[: min(draft_of(deck).size, USUAL_SIZE)]
    cards = (tuple(symbol.name for symbol in first),) if first else ()
    return StoredDeck(cards=cards, pictures={symbol.name: symbol.picture for symbol in first if symbol.picture})


def with_symbols_changed(deck: StoredDeck, changes: Mapping[str, Symbol]) -> StoredDeck:
    """Each symbol that is named becomes another, in its place. A filler that is changed becomes the deck's own."""
    before, draft = lineup(deck), draft_of(deck)
    _check_changes(before, changes)
    if deck.cards:
        deck = _with_cards_changed(deck, {old: new for old, new in changes.items() if old in deck.deck.holders})
    adopted = [symbol for symbol in before.filled_in if symbol.name in changes]
    changed = replace(
        draft,
        symbols=tuple(changes.get(symbol.name, symbol) for symbol in (*draft.symbols, *adopted)),
        set_aside=tuple(changes.get(symbol.name, symbol) for symbol in draft.set_aside),
        declined=(*draft.declined, *(symbol.name for symbol in adopted)),
    )
    return with_draft(deck, changed)


def with_pictures(
    symbols: Sequence[Symbol], pictures: Mapping[str, StoredPicture], beside: PictureTwin
) -> dict[str, Symbol]:
    """What words become, by their names, when some get these pictures. `beside` is the word to match a picture to.

    A picture is printed in place of its symbol's name. So for `name`, names and twins change places, and none is lost.
    That is also done for words that get no picture, so that each language stays on its own side.
    """
    uses = Counter(as_seen(text) for symbol in symbols for text in {symbol.name, symbol.twin})
    exchanges = beside == "name" and any(symbol.twin for symbol in symbols if symbol.name in pictures)
    changes = {}
    for symbol in (symbol for symbol in symbols if not symbol.picture):
        picture = pictures.get(symbol.name)
        if exchanges and symbol.twin and uses[as_seen(symbol.twin)] == 1:
            changes[symbol.name] = Symbol(symbol.twin, picture, symbol.name)
        elif picture:
            twin = {"name": symbol.name, "twin": symbol.twin or symbol.name, "nothing": ""}[beside]
            changes[symbol.name] = Symbol(symbol.name, picture, twin)
    return changes


def with_draft(deck: StoredDeck, draft: Draft) -> StoredDeck:
    if draft == draft_of(deck):
        return deck
    if len(draft.symbols) + len(draft.set_aside) > MAX_SYMBOLS:
        raise UserError(tr("A deck may have up to {most} symbols. Add fewer, or remove some first.", most=MAX_SYMBOLS))
    return replace(deck, draft=draft)


def _check_changes(before: Lineup, changes: Mapping[str, Symbol]) -> None:
    present = {symbol.name for symbol in before.all}
    taken = {as_seen(symbol.name) for symbol in before.own}
    for old, new in changes.items():
        if old not in present:
            before.named(old)  # refuses
        check_faces(new)
        if as_seen(new.name) != as_seen(old) and as_seen(new.name) in taken:
            raise UserError(tr("The deck already has a symbol {name}. Choose another name.", name=quoted(new.name)))
        taken.add(as_seen(new.name))


def _with_cards_changed(deck: StoredDeck, changes: Mapping[str, Symbol]) -> StoredDeck:
    renamed = {old: new.name for old, new in changes.items() if old != new.name}
    if len(renamed) * len(deck.cards) > _MOST_RENAMING:
        most = _MOST_RENAMING // len(deck.cards)
        raise UserError(
            tr("In a deck this large, up to {most} symbols can be replaced at once. Choose fewer.", most=most)
        )
    for old, name in renamed.items():
        deck = deck.with_symbol_renamed(old, name)
    pictures, twins = dict(deck.pictures), dict(deck.twins)
    for symbol in changes.values():
        pictures.pop(symbol.name, None)
        twins.pop(symbol.name, None)
        if symbol.picture:
            pictures[symbol.name] = symbol.picture
        if symbol.twin:
            twins[symbol.name] = symbol.twin
    return replace(deck, pictures=pictures, twins=twins)
