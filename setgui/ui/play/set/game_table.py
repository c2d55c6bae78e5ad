"""A game of Set on the game page: picking cards, and the verdict on each claim."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from setgui.play.players import people
from setgui.play.results import Message
from setgui.play.set import descriptions
from setgui.play.set.modes.mode import Cards
from setgui.play.set.position import SetGame, cards_of, claim_of
from setgui.set.card import Card
from setgui.ui.kit.widgets import column
from setgui.ui.play.calling import call_keys, caller, needs_calls
from setgui.ui.play.set.cards import GameCards
from setgui.ui.play.set.news_bar import SetNewsBar
from setgui.ui.play.set.table_area import TableArea
from setgui.ui.play.set.verdict_marks import Kind, Verdict
from setgui.ui.play.views import PLAYER_COLORS, Choices, GameTable, typed_key
from setgui.wording import listed

_OWN_FIND_MS, _VERDICT_MS = 500, 1200  # a player knows what they took, and wants to see the new cards


class SetTable(GameTable):
    """The last card picked makes the claim. Among several people, cards can be picked only after a call."""

    def __init__(self) -> None:
        super().__init__()
        self._game: SetGame | None = None
        self._choices = Choices()
        self._views = GameCards("Game table", self._is_call), GameCards("Last claim", self._is_call)
        self.area = TableArea(*self._views)
        self.news = SetNewsBar()
        self.setLayout(column(self.area, self.news, spacing=2))
        self.setFocusProxy(self.area.cards)
        for view in self._views:
            view.picked.connect(self._toggle)
        self.area.found.lit.connect(self._light)

    @property
    def picks(self) -> list[Card]:
        return [card for view in self._views for card in view.selected]

    def progress(self, game: SetGame) -> str:
        return descriptions.progress(game.position)

    def show_game(self, game: SetGame, choices: Choices) -> None:
        old, self._game, self._choices = self._game, game, choices
        position = game.position
        if old is None or (old.started, old.seed, old.players) != (game.started, game.seed, game.players):
            old = None
            self.area.marks.clear()
        moved = old is None or _moves(old) != _moves(game)
        if old and moved and game.last.event in ("found", "wrong", "repeat"):
            self._show_verdict(game, game.last.event, cards_of(game.last.claim), game.last.player)
        if moved and game.last.event != "hint":
            self._pick(())
        for view in self._views:
            view.hinted = position.hinted
            view.face_down = position.mode.face_down and not game.over
            view.pick_color = PLAYER_COLORS[game.call.player] if game.call else ""
        self.area.show_position(position, choices)
        self._show_finds(game)
        if moved:
            self._tell(game)

    def take_key(self, event: QKeyEvent) -> bool:
        typed = typed_key(event)
        if card := next((card for card, key in self.area.keys.items() if key == typed), None):
            if not event.isAutoRepeat():
                self.area.cards.show_ring(False)
                self._toggle(card)
            return True
        if event.key() == Qt.Key.Key_Escape:
            self._pick(())
            return True
        return False

    def _is_call(self, event: QKeyEvent) -> bool:
        """Space and Enter call. They pick a card only for a caller who is using the arrow keys."""
        if not self._game or caller(event, self._game, self._choices.keyboard) is None:
            return False
        return not (self._game.call and any(view.ring_shown for view in self._views))

    def _toggle(self, card: Card) -> None:
        game = self._game
        if not game or game.over:
            return
        picks, mode = tuple(set(self.picks) ^ {card}), game.position.mode
        # Cards that lie face down may be looked at without a call.
        if needs_calls(game) and not game.call and not (mode.face_down and len(picks) < mode.claim_size):
            self.news.tell(Message("Call “Set!” first", _how_to_call(game, self._choices.keyboard), "warning"))
            return
        self.area.marks.clear()
        self._pick(picks)
        if len(picks) == mode.claim_size:
            self._claim(game, tuple(self.picks))

    def _claim(self, game: SetGame, cards: Cards) -> None:
        """The verdict is painted at once, since storing the move may have to wait for the disk."""
        player = game.call.player if game.call else people(game.players)[0]
        self._pick(())
        self._show_verdict(game, game.position.judge(claim_of(cards), player).event, cards, player)
        self.area.marks.repaint(self.area.marks.covered())
        self.claimed.emit(claim_of(cards), player)

    def _pick(self, cards: Cards) -> None:
        for view in self._views:
            view.select(card for card in cards if card in view.cards)
        self.picking.emit(bool(cards))

    def _show_verdict(self, game: SetGame, kind: Kind, cards: Cards, player: int) -> None:
        shown = {card for view in self._views for card in view.cards}
        places = {card: self.area.card_rect(card) for card in cards if card in shown}
        color = PLAYER_COLORS[player] if kind == "found" and not game.solo else ""
        own = kind == "found" and people(game.players) == [player]
        milliseconds = _OWN_FIND_MS if own else _VERDICT_MS
        self.area.marks.show_verdict(Verdict(kind, places, color), milliseconds, fades=self._choices.motion)

    def _show_finds(self, game: SetGame) -> None:
        finds = game.finds[::-1]
        colors = {} if game.solo else {cards_of(find.claim): PLAYER_COLORS[find.player] for find in finds}
        self.area.found.show_claims([cards_of(find.claim) for find in finds], colors)
        self.area.found_title.setText(f"Found: {len(finds):,}")

    def _tell(self, game: SetGame) -> None:
        position, message = game.position, descriptions.news(game)
        if game.last.event == "start" and needs_calls(game):
            message = Message(f"Call “Set!”, then pick {position.mode.claim_size} cards", position.mode.summary)
        claim = position.hinted if game.last.event == "hint" else cards_of(game.last.claim)
        self.news.tell(message, claim, position.mode.implied_cards(claim) if game.last.event == "found" else ())

    def _light(self, cards: Cards) -> None:
        """Only a claim that is still on the table can be lit."""
        self.area.cards.light(cards if set(cards) <= set(self.area.cards.cards) else ())


def _moves(game: SetGame) -> tuple[object, ...]:
    """What changes with each move, and not with the clock."""
    return game.finds, game.misses, game.hints, game.call, game.last


def _how_to_call(game: SetGame, keyboard: str) -> str:
    keys = (f"{key} for {game.players[player].title}" for player, key in call_keys(game, keyboard).items())
    return f"Press your button, or {listed(keys)}."
