"""A game of Dobble in the window: picking by mouse, touch or key, and the two cards of each find in the review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil
from zlib import crc32

from msgspec import structs
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QPainter

from setgui.paint.dobble.faces import CardArtist
from setgui.paint.dobble.screen import symbol_image
from setgui.paint.dobble.symbol_art import Words
from setgui.paint.lettering import print_font
from setgui.play import moves
from setgui.play.dobble.game_deck import GameDeck
from setgui.play.dobble.mode import CENTER
from setgui.play.dobble.position import DobbleGame, DobblePosition, claim_on, pile_title, ringed_symbols, symbol_of
from setgui.play.host import Host
from setgui.play.players import PLAYER_COLORS, people
from setgui.play.position import Claim, Find, Message
from setgui.ui.dobble.card_view import CardView, ShownCard
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import column
from setgui.ui.play.dobble.cards import DobbleCards, LaidCard, Match
from setgui.ui.play.dobble.overlays import key_rows
from setgui.ui.play.views import Choices, FindView, GameTable, GameViews, NewsBar, typed_key

_MOST_WITH_TITLES = 4  # among more players, a card is too small for a computer's whole title
_STEPS = {"round": 1, "square": 90, "hexagon": 60}  # degrees by which a card can turn and still lie the same
_MOST_TURN_OF_WORDS = 25
_MOST_PIXELS = 500  # a side of a picture: half of what is stored, which a JPEG decodes to quickly


class DobbleTable(GameTable):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._game: DobbleGame | None = None
        self._table = 0  # the host's number for the cards that show
        self._waits: list[int] = []  # by player, the seconds that their card shows as frozen
        self._choices = Choices()
        self.cards = DobbleCards("Game table")
        self.cards.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.news = NewsBar()
        self.setLayout(column(self.cards, self.news, spacing=2))
        self.setContentsMargins(0, 4, 0, 0)  # between the heading's buttons and the names on the cards
        self.setFocusProxy(self.cards)
        self.cards.picked.connect(self._pick)

    def show_game(self, game: DobbleGame, choices: Choices) -> None:
        old, self._game, self._table, self._choices = self._game, game, self.host.table, choices
        self._show(game)
        if not (old and game.is_same_game(old)):
            self.cards.clear_match()
        elif len(game.finds) == len(old.finds) + 1:
            self._light(old, game.finds[-1].claim, game.finds[-1].player)
        self.news.tell(game.position.news(game, self.host.at_shared_screen))

    def show_time(self) -> None:
        if self._game and self._table == self.host.table and self._waits != self._waits_now(self._game):
            self._show(self._game)

    def take_key(self, event: QKeyEvent) -> bool:
        typed = typed_key(event)
        for place in range(len(self.cards.seats)):
            for symbol, key in self.cards.keys_of(place).items():
                if key == typed:
                    if not event.isAutoRepeat():
                        self._pick(place, symbol)
                    return True
        return False

    def _pick(self, place: int, symbol: str) -> None:
        if not (game := self._game) or game.over:
            return
        choice = claim_on(symbol, list(game.position.face_up)[place])
        if (player := self.host.picker_of(choice)) is None:
            if symbol in self.cards.seats[place].card.symbols:  # else another finger has just changed the card
                self.news.tell(Message("Pick the symbol on your own card", "It has your name and color.", "warning"))
            return
        result, claim = self.host.foresee(player, choice, self._table)
        if result == "found":
            # The next card is painted at once, since storing the move may have to wait for the disk.
            # Qt paints the rest of what has changed along with the center.
            self._show(moves.claim(game, self.host.clock(), claim, player))
            self._light(game, claim, player)
            self.cards.repaint(self.cards.squares[0])
        self.host.pick(player, choice, self._table)

    def _waits_now(self, game: DobbleGame) -> list[int]:
        return [ceil(self.host.frozen_for(player)) for player in range(len(game.players))]

    def _show(self, game: DobbleGame) -> None:
        position, persons = game.position, self.host.at_shared_screen
        rings, self._waits = ringed_symbols(game, persons), self._waits_now(game)
        rows = key_rows(self._choices.keyboard, len(persons), max(map(len, position.deck.cards)))
        keys, wrong = dict(zip(persons, rows, strict=False)), {miss.player: miss.claim for miss in game.misses}
        laid = []
        for pile, owner in position.face_up.items():
            card = _top_card(game, position, pile)
            card = replace(card, caption=pile_title(game, pile), marked=frozenset(rings.get(pile, ())))
            if owner is None:
                laid.append(LaidCard(card, standing=f"{len(position.piles[pile]):,}"))
            else:
                if game.players[owner].level and position.players > _MOST_WITH_TITLES:
                    card = replace(card, caption=game.players[owner].name)
                standing, shown = position.mode.standing(position.piles, owner), self._choices.keys
                frozen = wrong.get(owner, ""), self._waits[owner]
                laid.append(LaidCard(card, PLAYER_COLORS[owner], standing, keys.get(owner, ()), shown, *frozen))
        self.cards.show_seats(artist_of(position.deck), laid, _upcoming(game))

    def _light(self, before: DobbleGame, claim: Claim, player: int) -> None:
        """Show a match where it lay in the game as it was before."""
        position, symbol, places = before.position, symbol_of(claim), list(before.position.face_up)
        cards = {places.index(pile): _top_card(before, position, pile) for pile in position.matches(player)[claim]}
        match = Match(symbol, position.deck.full_name(symbol), PLAYER_COLORS[player], cards)
        if match != self.cards.match and max(cards) < len(self.cards.seats):
            self.cards.light(match, fades=self._choices.motion)


def _upcoming(game: DobbleGame) -> list[ShownCard]:
    """The cards that would show after any one match."""
    position = game.position
    nexts = [position.after(claim, player) for player in range(position.players) for claim in position.matches(player)]
    return list(
        dict.fromkeys(_top_card(game, each, pile) for each in nexts for pile in each.face_up if each.piles[pile])
    )


class DobbleFindView(FindView):
    def __init__(self) -> None:
        super().__init__()
        self.cards = CardView("The two cards")
        self.setLayout(column(self.cards))

    def show_find(self, game: DobbleGame, find: Find | None, position: DobblePosition | None) -> str:
        deck, player = game.position.deck, find.player if find else people(game.players)[0]
        if position is None or not (matches := position.matches(player)):
            self.cards.show_cards(artist_of(deck), [])
            return "This record does not hold the cards"
        claim, then = find.claim if find else next(iter(matches)), structs.replace(game, position=position)
        marked = frozenset([symbol_of(claim)])
        cards = [
            replace(_top_card(game, position, pile), caption=pile_title(then, pile), marked=marked)
            for pile in matches[claim]
        ]
        self.cards.show_cards(artist_of(deck), cards)
        return f"The match was “{deck.full_name(symbol_of(claim))}”"


def paint_symbol(painter: QPainter, rect: QRect, game: DobbleGame, claim: Claim) -> None:
    """The symbol's picture, if it has one, and its name."""
    deck, device = game.position.deck, painter.device()
    art, name = artist_of(deck).art(symbol_of(claim)), QRect(rect)
    if not isinstance(art, Words):
        side = rect.height()
        painter.drawImage(
            QRectF(rect.x(), rect.y(), side, side), symbol_image(art, round(side * device.devicePixelRatioF()))
        )
        name.setLeft(rect.left() + side + 8)
    text = painter.fontMetrics().elidedText(deck.full_name(symbol_of(claim)), Qt.TextElideMode.ElideRight, name.width())
    painter.setPen(QColor(theme().colors.text))
    painter.drawText(name, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter, text)


@lru_cache(maxsize=1)
def artist_of(deck: GameDeck) -> CardArtist:
    """One for the game, its review and the next game, so that pictures are decoded once."""
    print_font()  # loaded here, before any thread wants it
    screen = QGuiApplication.primaryScreen()
    longest = round(0.3 * screen.size().height() * screen.devicePixelRatio())
    return CardArtist.for_deck(deck.as_stored, min(longest, _MOST_PIXELS))


def _top_card(game: DobbleGame, position: DobblePosition, pile: int) -> ShownCard:
    """A card keeps its turn for the whole game. The center shows the twins."""
    if not position.piles[pile]:
        return ShownCard(())
    turns = _turns(position.deck)
    turn = turns[crc32(f"{game.seed} {position.piles[pile][-1]}".encode()) % len(turns)]
    return ShownCard(position.top(pile), twins=pile == CENTER and bool(position.deck.twins), turn=turn)


@lru_cache(maxsize=1)
def _turns(deck: GameDeck) -> Sequence[int]:
    """Everyone sees a screen from the same side, so words are never turned upside down."""
    most = 0 if deck.lettering.upright else _MOST_TURN_OF_WORDS if deck.has_words else 180
    return [turn for turn in range(-most, most + 1) if turn % _STEPS[deck.shape] == 0]


DOBBLE_VIEWS = GameViews(DobbleTable, lambda keep: DobbleFindView(), paint_symbol, shows_players=False)
