"""A game of Dobble in the window: picking by mouse, touch or key, and the two cards of each find in the review."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from zlib import crc32

from msgspec import structs
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from setgui.language import tr
from setgui.paint.dobble.faces import CardArtist
from setgui.paint.dobble.screen import symbol_image
from setgui.paint.dobble.symbol_art import Words
from setgui.paint.document import SMOOTH
from setgui.paint.lettering import print_font
from setgui.play import moves
from setgui.play.dobble.game_deck import GameDeck
from setgui.play.dobble.mode import CENTER
from setgui.play.dobble.position import DobbleGame, DobblePosition, claim_on, pile_title, ringed_symbols, symbol_of
from setgui.play.host import Host
from setgui.play.keyboards import KEYBOARDS
from setgui.play.players import PLAYER_COLORS
from setgui.play.position import Claim, Find, Message
from setgui.ui.dobble.card_view import DobbleCardView, ShownCard
from setgui.ui.kit.theme import theme
from setgui.ui.kit.widgets import column
from setgui.ui.play.dobble.cards import DobbleCards, LaidCard
from setgui.ui.play.dobble.overlays import KeyRows, key_rows
from setgui.ui.play.views import Choices, FindView, GameTable, GameViews, NewsBar, typed_key, with_wins

_STEPS = {"round": 1, "square": 90, "hexagon": 60}  # degrees by which a card can turn and still lie the same
_MOST_TURN_OF_WORDS = 25
_MOST_PIXELS = 500  # a side of a picture: half of what is stored, which a JPEG decodes to quickly
_CARD_NUMBERS = "12345678"


@dataclass(frozen=True)
class _Spot:
    """A place for a card on the table."""

    pile: int
    younger: int | None = None  # the player whose few symbols of the pile's card it shows, if not the whole card


class DobbleTable(GameTable):
    """A person with one card to pick on has keys for its symbols. One with several first types a card's number."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._game: DobbleGame | None = None
        self._table = 0  # the host's number for the cards that show
        self._spots: list[_Spot] = []
        self._chosen: int | None = None  # the spot whose number was typed
        self._waits: list[int] = []  # by player, the seconds that they show as frozen
        self._choices = Choices()
        self.cards = DobbleCards(tr("Game table"))
        self.cards.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.news = NewsBar()
        self.last_match = LastMatch(self.news.height())
        self.news.pictures.addWidget(self.last_match)
        self.setLayout(column(self.cards, self.news, spacing=2))
        self.setContentsMargins(0, 4, 0, 0)  # between the heading's buttons and the names on the cards
        self.setFocusProxy(self.cards)
        self.cards.picked.connect(self._pick)

    def needs_player_bar(self, game: DobbleGame) -> bool:
        return bool(self.host.callers) or set(game.position.places.values()) == {None}

    def show_game(self, game: DobbleGame, choices: Choices) -> None:
        if self._table != self.host.table or not self._game or game.call != self._game.call:
            self._chosen = None
        self._game, self._table, self._choices = game, self.host.table, choices
        self._show(game)
        news = game.position.news(game, self.host.at_shared_screen)
        if game.last.event == "start" and self.host.callers:
            news = Message(tr("Press your “Me!” button or key, then pick"), tr(game.position.mode.task))
        self._tell(news, game if game.last.event == "found" else None)

    def show_time(self) -> None:
        if self._game and self._table == self.host.table and self._waits != self._waits_now(self._game):
            self._show(self._game)

    def take_key(self, event: QKeyEvent) -> bool:
        typed = typed_key(event)
        number = dict(zip(KEYBOARDS[self._choices.keyboard].digits, _CARD_NUMBERS, strict=True)).get(typed, typed)
        for place, seat in enumerate(self.cards.seats):
            if number and number == seat.number and self._game:
                self._chosen = place
                self._show(self._game)
                return True
            for symbol, key in self.cards.keys_of(place).items():
                if key == typed:
                    if not event.isAutoRepeat():
                        self._pick(place, symbol)
                    return True
        return False

    def _pick(self, place: int, symbol: str) -> None:
        if not (game := self._game) or game.over or symbol not in self.cards.seats[place].card.symbols:
            return  # another finger has just changed the card
        spot, host = self._spots[place], self.host
        choice = claim_on(symbol, spot.pile)
        own = spot.younger in host.at_shared_screen
        player = spot.younger if own else host.picker_of(choice)
        if player in host.callers and not game.call:
            if player is None or not own:
                detail = tr("Press your “Me!” button, or your key.")
                self._tell(Message(tr("First say who you are"), detail, "warning"))
                return
            game = host.call_out(player)  # a card of their own tells who they are
        if player is None or choice not in game.position.choices(player):
            self._tell(_wrong_card(game))
            return
        result, claim = host.foresee(player, choice, self._table)
        if result == "found":
            # The next card is painted at once, since storing the move may have to wait for the disk.
            # Qt paints the rest of what has changed along with the center.
            self._show(moves.claim(game, host.clock(), claim, player))
            self.cards.repaint(self.cards.squares[0])
        host.pick(player, choice, self._table)

    def _tell(self, message: Message, found_in: DobbleGame | None = None) -> None:
        self.last_match.show_match(found_in)
        self.news.tell(message)

    def _waits_now(self, game: DobbleGame) -> list[int]:
        return [ceil(self.host.frozen_for(player)) for player in range(len(game.players))]

    def _show(self, game: DobbleGame) -> None:
        position, persons = game.position, self.host.at_shared_screen
        self._spots, self._waits = _spots(position, persons), self._waits_now(game)
        rings = ringed_symbols(game, persons)
        laid = [_laid_card(game, spot, rings.get(spot.pile, ())) for spot in self._spots]
        pickers = persons
        if self.host.callers:
            pickers = [each for each in persons if game.call and game.call.player == each]
        rows = key_rows(self._choices.keyboard, len(pickers), max(map(len, position.deck.cards)))
        for player, keys in zip(pickers, rows, strict=False):
            self._give_keys(laid, position, player, keys)
        wrong = {miss.player: miss.claim for miss in game.misses}
        for player in () if self.host.callers else filter(self._waits.__getitem__, persons):
            for place in self._places_of(position, player):
                seat, who = laid[place], game.players[player]  # it is they who wait, whoever's card it is
                seat = replace(seat, card=replace(seat.card, caption=who.title), short_caption=who.short_title)
                laid[place] = replace(seat, wrong=wrong.get(player, ""), wait=self._waits[player])
        self.cards.show_seats(artist_of(position.deck), laid, _upcoming(game, self._spots))

    def _places_of(self, position: DobblePosition, player: int) -> list[int]:
        """The places of the cards on which a person is asked to pick."""
        younger = player if player in position.younger else None
        return [self._spots.index(_Spot(pile, younger)) for pile in position.picks_on(player)]

    def _give_keys(self, laid: list[LaidCard], position: DobblePosition, player: int, keys: KeyRows) -> None:
        places = self._places_of(position, player)
        numbered = [place for place, spot in enumerate(self._spots) if spot.pile != CENTER]
        for place in places:
            laid[place] = replace(laid[place], keys_shown=self._choices.keys, key_color=PLAYER_COLORS[player])
            if len(places) == 1 or place == self._chosen:
                laid[place] = replace(laid[place], keys=keys)
            else:
                laid[place] = replace(laid[place], number=_CARD_NUMBERS[numbered.index(place)])


def _wrong_card(game: DobbleGame) -> Message:
    if game.position.is_private(0):
        return Message(tr("Pick the symbol on your own card"), tr("It has your name and color."), "warning")
    return Message(tr("Not on that card"), tr(game.position.mode.task), "warning")


def _spots(position: DobblePosition, persons: Sequence[int]) -> list[_Spot]:
    """A younger person gets a card of their own besides, if others need to see the whole of theirs."""
    thinned = {position.own_pile(each): each for each in position.younger if position.is_private(each)}
    besides = [each for each in position.younger if each in persons and not position.is_private(each)]
    return [
        *(_Spot(pile, thinned.get(pile)) for pile in position.places),
        *(_Spot(position.own_pile(each), each) for each in besides),
    ]


def _laid_card(game: DobbleGame, spot: _Spot, ringed: Sequence[str]) -> LaidCard:
    position, owner = game.position, game.position.places[spot.pile]
    card = replace(_card_at(game, position, spot), caption=pile_title(game, spot.pile), marked=frozenset(ringed))
    if spot.younger is not None and not position.is_private(spot.younger):
        caption = tr("For {player}", player=game.players[spot.younger].mention)
        return LaidCard(replace(card, caption=caption), PLAYER_COLORS[spot.younger])
    if owner is None:
        return LaidCard(card)
    title, short = (with_wins(game, owner, name) for name in (card.caption, game.players[owner].short_title))
    standing = position.mode.standing(position.piles, owner)
    return LaidCard(replace(card, caption=title), PLAYER_COLORS[owner], standing, short)


def _upcoming(game: DobbleGame, spots: Sequence[_Spot]) -> list[ShownCard]:
    """The cards that would show after any one match."""
    position = game.position
    claims = {pair: (claim, each) for each in range(position.players) for claim, pair in position.matches(each).items()}
    nexts = [position.after(claim, player) for claim, player in claims.values()]
    showing = {position.piles[spot.pile][-1:] for spot in spots}
    changed = ((each, spot) for each in nexts for spot in spots if each.piles[spot.pile])
    cards = (
        _card_at(game, each, spot)
        for each, spot in changed
        if spot.younger is not None or position.deck.twins or each.piles[spot.pile][-1:] not in showing
    )
    return list(dict.fromkeys(cards))


class LastMatch(QWidget):
    """The picture of the symbol that was just found, in a ring of its finder's color."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.symbol = ""
        self._game: DobbleGame | None = None
        self.setFixedSize(side, side)

    def show_match(self, game: DobbleGame | None) -> None:
        self._game, self.symbol = game, symbol_of(game.last.claim) if game else ""
        self.setVisible(game is not None and not isinstance(artist_of(game.position.deck).art(self.symbol), Words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (game := self._game):
            return
        art, inside = artist_of(game.position.deck).art(self.symbol), QRectF(self.rect()).adjusted(5, 5, -5, -5)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(QPen(QColor(PLAYER_COLORS[game.last.player]), 2))
            painter.setBrush(QColor("white"))
            painter.drawRoundedRect(inside.adjusted(-4, -4, 4, 4), 8, 8)
            painter.drawImage(inside, symbol_image(art, round(inside.width() * self.devicePixelRatioF())))


class DobbleFindView(FindView):
    def __init__(self) -> None:
        super().__init__()
        self.cards = DobbleCardView(tr("The two cards"))
        self.setLayout(column(self.cards))

    def show_find(self, game: DobbleGame, find: Find | None, position: DobblePosition | None) -> str:
        deck, players = game.position.deck, [find.player] if find else range(len(game.players))
        matches = next(filter(None, map(position.matches, players)), None) if position else None
        if position is None or not matches:
            self.cards.show_cards(artist_of(deck), [])
            return tr("This record does not hold the cards")
        claim, then = find.claim if find else next(iter(matches)), structs.replace(game, position=position)
        marked = frozenset([symbol_of(claim)])
        cards = [
            replace(_card_at(game, position, _Spot(pile)), caption=pile_title(then, pile), marked=marked)
            for pile in matches[claim]
        ]
        self.cards.show_cards(artist_of(deck), cards)
        return tr("The match was “{symbol}”", symbol=deck.full_name(symbol_of(claim)))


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
    return CardArtist(deck.as_stored, min(longest, _MOST_PIXELS))


def _card_at(game: DobbleGame, position: DobblePosition, spot: _Spot) -> ShownCard:
    """A card keeps its turn for the whole game. The center shows the twins."""
    pile = spot.pile
    if not position.piles[pile]:
        return ShownCard(())
    symbols = position.top(pile) if spot.younger is None else position.own_symbols(spot.younger)
    turns = _turns(position.deck)
    turn = turns[crc32(f"{game.seed} {position.piles[pile][-1]}".encode()) % len(turns)]
    return ShownCard(symbols, twins=pile == CENTER and bool(position.deck.twins), turn=turn)


@lru_cache(maxsize=1)
def _turns(deck: GameDeck) -> Sequence[int]:
    """Everyone sees a screen from the same side, so words are never turned upside down."""
    most = 0 if deck.lettering.upright else _MOST_TURN_OF_WORDS if deck.has_words else 180
    return [turn for turn in range(-most, most + 1) if turn % _STEPS[deck.shape] == 0]


DOBBLE_VIEWS = GameViews(DobbleTable, lambda keep: DobbleFindView(), paint_symbol)
