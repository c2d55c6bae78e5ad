"""A game's own copy of a deck, so that the deck may be edited or removed while it is played."""

import json
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field
from functools import cache, cached_property, lru_cache
from typing import get_args

from setgui.dobble.check import Check, sharing
from setgui.dobble.deck import Card, Deck
from setgui.dobble.making.paper import Lettering, Shape, Sheet
from setgui.dobble.making.sizes import USUAL_SIZE
from setgui.dobble.making.symbols import built_in, emoji_drawing
from setgui.dobble.stored_deck import Pictures, StoredDeck
from setgui.errors import UserError
from setgui.files.stored_picture import PictureSource
from setgui.play.checks import checked
from setgui.wording import counted, excerpt

MOST_SYMBOLS = 32  # on a card; more cannot be read on a screen

_BUILT_IN_SEED = 0  # people race on a game's seed, so the built-in decks must never change


class UnplayableDeckError(UserError):
    """A deck that cannot be played, for a fault that the analyser's findings can show."""


@dataclass(frozen=True)
class GameDeck:
    """Any two of its cards share exactly one symbol."""

    name: str  # empty for a built-in deck
    cards: tuple[Card, ...]
    pictures: Pictures = field(default_factory=dict)  # none for a built-in deck, whose symbols name theirs
    twins: Mapping[str, str] = field(default_factory=dict)
    shape: Shape = "round"
    lettering: Lettering = field(default_factory=Lettering)

    def __hash__(self) -> int:
        return hash(self.text)

    @cached_property
    def as_stored(self) -> StoredDeck:
        """This deck as a `StoredDeck`, which is what the painter of cards takes."""
        pictures = self.pictures if self.name else {each.name: each.picture for each in built_in() if each.picture}
        sheet = Sheet(shape=self.shape, outline=False, lettering=self.lettering)
        return StoredDeck(name=self.name, cards=self.cards, pictures=pictures, twins=self.twins, sheet=sheet)

    @property
    def has_words(self) -> bool:
        """Whether any symbol shows as text."""
        unpictured = Deck(self.cards).symbols - self.as_stored.pictures.keys()
        return bool(self.twins) or not all(map(emoji_drawing, unpictured))

    @cached_property
    def text(self) -> str:
        """The deck as JSON, which `deck_from` reads back. It is cached, since a game is stored after every move."""
        places = {symbol: place for place, symbol in enumerate(Deck(self.cards).holders)}
        data = {
            "name": self.name,
            "symbols": list(places),
            "cards": [[places[symbol] for symbol in card] for card in self.cards],
            "pictures": {symbol: picture.key for symbol, picture in self.pictures.items()},
            "twins": dict(self.twins),
            "shape": self.shape,
            "lettering": astuple(self.lettering),
        }
        return json.dumps(data, separators=(",", ":"))

    def match(self, first: int, second: int) -> str:
        """The symbol on the cards at both places."""
        (symbol,) = set(self.cards[first]) & set(self.cards[second])
        return symbol

    def full_name(self, symbol: str) -> str:
        """The symbol's name, with that of its twin if it has one: `dog = chien`."""
        return f"{symbol} = {self.twins[symbol]}" if symbol in self.twins else symbol


@cache
def built_in_deck(per_card: int = USUAL_SIZE) -> GameDeck:
    from setgui.dobble.making.build import make_deck

    return GameDeck("", make_deck(per_card, _BUILT_IN_SEED).deck.cards)


def copy_to_play(stored: StoredDeck) -> GameDeck:
    """Raises `UnplayableDeckError` with the reason, if the deck does not play."""
    deck, name = stored.deck, excerpt(stored.name)
    if (most := max(map(len, deck.faces), default=0)) > MOST_SYMBOLS:
        raise UserError(
            f"{name} has {most:,} symbols on a card, and a game can show up to {MOST_SYMBOLS}. Choose a smaller deck."
        )
    pairs = Check(deck).pairs
    if pairs.bad_count:
        first, second = next(pairs.bad())
        raise UnplayableDeckError(
            f"{name} is not playable: it has {counted(pairs.bad_count, 'pair')} of cards without exactly one symbol "
            f"in common ({sharing(deck, first + 1, second + 1)})."
        )
    pictures = {symbol: stored.pictures[symbol] for symbol in deck.holders if symbol in stored.pictures}
    twins = {symbol: stored.twins[symbol] for symbol in deck.holders if symbol in stored.twins}
    return GameDeck(stored.name, deck.faces, pictures, twins, stored.sheet.shape, stored.sheet.lettering)


def check_enough_cards(deck: GameDeck, players: int) -> None:
    """Either game needs a card for each player, and one for the center."""
    if len(deck.cards) <= players:
        mend = "Add cards, or play with fewer" if len(deck.cards) > 1 else "Add cards"
        raise UnplayableDeckError(
            f"{excerpt(deck.name)} has {counted(len(deck.cards), 'card')}, and a game for "
            f"{counted(players, 'player')} needs at least {players + 1}. {mend}."
        )


@lru_cache(maxsize=8)  # a history has many games of each deck
def deck_from(text: str, picture: PictureSource) -> GameDeck:
    """Raises one of `stored.DAMAGE` if the text is not a deck that plays."""
    data = json.loads(text)
    symbols = [checked(str, symbol) for symbol in data["symbols"]]
    deck = Deck(tuple(tuple(symbols[place] for place in card) for card in data["cards"]))
    font, colors, upright = data["lettering"]
    if data["shape"] not in get_args(Shape) or not Check(deck).playable:
        raise ValueError(text)
    return GameDeck(
        checked(str, data["name"]),
        deck.faces,
        {symbol: picture(checked(str, key)) for symbol, key in data["pictures"].items()},
        {symbol: checked(str, twin) for symbol, twin in data["twins"].items()},
        data["shape"],
        Lettering(checked(str, font), colors, bool(upright)),
    )
