"""The table of one find in a review of Set, with every claim that was there."""

from PySide6.QtWidgets import QGridLayout, QSizePolicy

from setgui.play.position import Find
from setgui.play.set.modes.mode import Cards
from setgui.play.set.position import SetGame, SetPosition, cards_of
from setgui.play.set.table_layout import rows_of
from setgui.set.boards.board import Board, Origin
from setgui.ui.kit.widgets import STRETCH, ElidedLabel, Panel, button, column, label, row
from setgui.ui.play.set.claim_list import ClaimList
from setgui.ui.play.set.verdict_marks import FOUND_COLOR
from setgui.ui.play.views import FindView
from setgui.ui.set.cards.strip import CardStrip
from setgui.ui.set.cards.view import CardView
from setgui.wording import counted

_CARD_HEIGHT = 30


class SetFindView(FindView):
    """The claim that was taken is lit, or else the one that is pointed at or selected."""

    def __init__(self) -> None:
        super().__init__()
        self._taken: Cards = ()
        self._board: Board | None = None
        self.table, self.last_claim = CardView("The table"), CardView("The claim before")
        self.last_claim.setMinimumSize(1, 1)
        self._last_title = ElidedLabel(role="muted")
        self._last_panel = Panel()
        self._last_panel.setLayout(column(self._last_title, self.last_claim, spacing=0, margin=6))
        self.taken_title, self.taken = ElidedLabel(role="good"), CardStrip(height=_CARD_HEIGHT)
        self.others_title, self.others = label(role="muted"), ClaimList("Other claims on this table", _CARD_HEIGHT)
        self.keep_button = button("Keep as a puzzle", lambda: self.keep_wanted.emit(self._board), "quiet")
        cards = row(self._last_panel, self.table, spacing=4)
        cards.setStretch(0, 1)
        cards.setStretch(1, 5)
        layout = column(cards, self._claims_panel(), spacing=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.others.lit.connect(self._light)

    def _claims_panel(self) -> Panel:
        self.taken_title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.others_title.setIndent(3)
        panel = Panel()
        grid = QGridLayout(panel)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(0)
        grid.setContentsMargins(12, 6, 6, 0)
        grid.addWidget(self.taken_title, 0, 0)
        grid.addLayout(row(self.others_title, STRETCH, self.keep_button), 0, 1)
        grid.addLayout(column(self.taken, STRETCH, margin=2), 1, 0)
        grid.addWidget(self.others, 1, 1)
        grid.setColumnStretch(1, 1)
        return panel

    def show_find(self, game: SetGame, find: Find | None, position: SetPosition | None) -> str:
        self._taken = cards_of(find.claim) if find else ()
        rows = rows_of(position) if position else [self._taken]
        cards, lengths = tuple(card for each in rows for card in each), tuple(map(len, rows))
        previous, claims = (position.previous, position.claims) if position else ((), [])
        others, noun = [claim for claim in claims if claim != self._taken], game.position.mode.noun
        self.table.show_cards(cards, lengths, position.source.columns if position else ())
        self.last_claim.show_cards(previous, (1,) * len(previous))
        self._last_title.setText(f"Last {noun}")
        self._last_panel.setVisible(bool(previous))
        self.taken_title.setVisible(find is not None)
        self.taken.setVisible(find is not None)
        if find:
            self.taken_title.setText(f"{game.players[find.player].subject} took")
            self.taken.set_places(len(self._taken))
            self.taken.show_cards(self._taken)
        self.others.show_claims(others)
        self.others_title.setText(("Also there" if find else "Still there") if others else "")
        self._board = _board(game, cards + previous)
        self.keep_button.setEnabled(position is not None and bool(cards))
        self._light(())
        if position is None:
            return "This record does not hold the rest of the table"
        count = counted(len(claims), f"{noun} was", f"{noun}s were") if claims else f"No {noun} was"
        return f"{count} left to find" if position.mode.keeps_cards else f"{count} on this table"

    def _light(self, cards: Cards) -> None:
        for view in (self.table, self.last_claim):
            view.lit_color = "" if cards else FOUND_COLOR
            view.light(cards or self._taken)


def _board(game: SetGame, cards: Cards) -> Board:
    mode, source = game.position.mode, game.position.source
    if mode.keeps_cards:
        return Board(cards, source.name, source.origin)
    return Board(cards, f"{mode.name}-{game.seed}", Origin(detail=f"from a game of {mode.title}"))
