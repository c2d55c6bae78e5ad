"""A game of Dobble on the game page: each person picks on their own card, by mouse, touch or key."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from setgui.play.dobble import descriptions, picking
from setgui.play.dobble.modes import TOWER
from setgui.play.dobble.position import MOST_HINTS, DobbleGame, DobblePosition, Pile
from setgui.play.players import people
from setgui.play.results import Message
from setgui.ui.dobble.card_view import ShownCard
from setgui.ui.kit.widgets import column
from setgui.ui.play.dobble.card_faces import artist_of, game_card
from setgui.ui.play.dobble.cards import DobbleCards, Match, Seat
from setgui.ui.play.dobble.symbol_keys import key_rows
from setgui.ui.play.news_bar import NewsBar
from setgui.ui.play.views import PLAYER_COLORS, Choices, GameTable, typed_key


class DobbleTable(GameTable):
    def __init__(self) -> None:
        super().__init__()
        self._game: DobbleGame | None = None
        self._seconds = 0.0
        self._choices = Choices()
        self.cards = DobbleCards("Game table")
        self.cards.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.news = NewsBar()
        self.setLayout(column(self.cards, self.news, spacing=2))
        self.setContentsMargins(0, 4, 0, 0)  # between the heading's buttons and the names on the cards
        self.setFocusProxy(self.cards)
        self.cards.picked.connect(self._pick_on)

    def progress(self, game: DobbleGame) -> str:
        return descriptions.progress(game.position)

    def show_game(self, game: DobbleGame, choices: Choices) -> None:
        old, self._game, self._choices = self._game, game, choices
        self._show(game, game.position)
        if not (old and old.started == game.started and old.position.deck == game.position.deck):
            self.cards.clear_match()
        elif len(game.finds) > len(old.finds):
            self._light(game, game.position, game.finds[-1].claim, game.finds[-1].player)
        self.news.tell(descriptions.news(game))

    def show_time(self, seconds: float) -> None:
        waits = self._waits()
        self._seconds = seconds
        if self._game and waits != self._waits():
            self._show(self._game, self._game.position)

    def take_key(self, event: QKeyEvent) -> bool:
        typed = typed_key(event)
        for seat in range(len(self.cards.seats)):
            for symbol, key in self.cards.keys_of(seat).items():
                if key == typed:
                    if not event.isAutoRepeat():
                        self._pick_on(seat, symbol)
                    return True
        return False

    def _pick_on(self, seat: int, symbol: str) -> None:
        """A person who plays with no other may pick on the center card too."""
        if not (game := self._game):
            return
        persons = people(game.players)
        player = persons[0] if seat == 0 and len(persons) == 1 else seat - 1
        if player not in persons:
            self.news.tell(Message("Pick the symbol on your own card", "It has your name and color.", "warning"))
        elif picking.counts(game, player, symbol, self._seconds):
            if symbol == game.position.match(player):
                # The next card is painted at once, since storing the move may have to wait for the disk.
                # Qt paints the rest of what has changed along with the center.
                after = game.position.after(symbol, player)
                self._show(game, after)
                self._light(game, after, symbol, player)
                self.cards.repaint(self.cards.squares[0])
            self.claimed.emit(symbol, player)

    def _waits(self) -> list[int]:
        """For each player, the seconds that their card stays frozen."""
        game = self._game
        return (
            [ceil(picking.frozen_for(game, player, self._seconds)) for player in range(len(game.players))]
            if game
            else []
        )

    def _show(self, game: DobbleGame, position: DobblePosition) -> None:
        persons = people(game.players)
        hinted = {player: position.match(player) for player in persons if position.hints}
        center = _top_card(game, position.center, center=True)
        center = center._replace(caption="Center", marked=frozenset(hinted.values()))
        seats = [Seat(center, standing=f"{len(position.center):,}")]
        keys = key_rows(self._choices.keyboard, len(persons), max(map(len, position.deck.cards)))
        keys_by_player = dict(zip(persons, keys, strict=False))
        wrong = {miss.player: miss.claim for miss in game.misses}
        for player, (hand, wait) in enumerate(zip(position.hands, self._waits(), strict=True)):
            marked = frozenset([hinted[player]] if player in hinted and position.hints == MOST_HINTS else [])
            card = _top_card(game, hand, center=False)._replace(caption=game.players[player].title, marked=marked)
            standing, own_keys = descriptions.standing(position, player), keys_by_player.get(player, ())
            seats.append(
                Seat(card, PLAYER_COLORS[player], standing, own_keys, self._choices.keys, wrong.get(player, ""), wait)
            )
        self.cards.show_seats(artist_of(position.deck), seats, _upcoming(game, position))

    def _light(self, game: DobbleGame, after: DobblePosition, symbol: str, player: int) -> None:
        center, own = after.last_pair(player)
        cards = {0: game_card(game, center, center=True), player + 1: game_card(game, own, center=False)}
        match = Match(symbol, after.deck.full_name(symbol), PLAYER_COLORS[player], cards)
        if match != self.cards.match:
            self.cards.light(match, fades=self._choices.motion)


def _top_card(game: DobbleGame, pile: Pile, *, center: bool) -> ShownCard:
    return game_card(game, pile[-1], center=center) if pile else ShownCard(())


def _upcoming(game: DobbleGame, position: DobblePosition) -> list[ShownCard]:
    """The top two cards of the piles that shrink, as they look there and on the piles that they go to."""
    piles = (position.center,) if position.mode == TOWER else position.hands
    places = [place for pile in piles for place in pile[-2:]]
    return [game_card(game, place, center=center) for place in places for center in (True, False)]
