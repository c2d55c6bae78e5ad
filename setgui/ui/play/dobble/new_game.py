"""Choosing a game of Dobble."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QRadioButton, QWidget

from setgui.dobble.making.sizes import USUAL_SIZE
from setgui.dobble.planes import full_size
from setgui.dobble.stored_deck import StoredDeck
from setgui.dobble.summaries import deck_summary
from setgui.errors import UserError
from setgui.play.dobble.game_deck import GameDeck, UnplayableDeckError, built_in_deck, check_enough_cards, copy_to_play
from setgui.play.dobble.mode import BUILT_IN_SIZES, DobbleMode
from setgui.play.game import AnyGame
from setgui.play.modes import DOBBLE_MODES
from setgui.play.players import Player
from setgui.play.results import giving_up_warning
from setgui.ui.dobble.card_view import CardView, ShownCard
from setgui.ui.kit.settings import remember_fields, settings, text_setting
from setgui.ui.kit.widgets import STRETCH, Banner, button, column, fit_to_screen, label, row
from setgui.ui.play.dobble.game_view import artist_of
from setgui.ui.play.players_editor import PlayersAndSeed
from setgui.wording import excerpt

_DECK_KEY = "dobble-play/deck"
_SHARING = "Each person picks on their own card, by mouse or touch. The first two also get keys."


class _ForAClass(DobbleMode):
    """It is offered among the modes, though it is no game."""

    name = "class"
    title = "For a class"
    summary = "Two cards fill the screen. No clock and no score."


_FOR_A_CLASS = _ForAClass()


@dataclass(frozen=True)
class DobbleDialogActions:
    start: Callable[[DobbleMode, GameDeck, int | None, tuple[Player, ...]], None]  # the number is a seed
    show_to_class: Callable[[GameDeck], None]
    show_findings: Callable[[str], None]  # of the deck of this name


class NewDobbleDialog(QDialog):
    """It offers the deck named `wanted`, or else the one that was chosen last."""

    def __init__(
        self,
        decks: Iterable[StoredDeck],
        wanted: str,
        in_progress: AnyGame | None,
        actions: DobbleDialogActions,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._actions = actions
        self.setWindowTitle("Play Dobble")
        self._stored = {deck.name: deck for deck in decks if not deck.is_draft}
        self._in_progress = in_progress
        self.modes = {mode: QRadioButton(mode.title) for mode in (*DOBBLE_MODES.values(), _FOR_A_CLASS)}
        self.decks = self._deck_box(wanted)
        self.example = CardView("Two cards of the deck, with their match")
        self._side = PlayersAndSeed(_SHARING)
        self.players, self.seed = self._side.players, self._side.seed
        self.findings_button = button("Show its &findings", self._show_findings, "quiet")
        self.problem = Banner(self.findings_button)
        self.start_button = button("Start", self._start, "primary")
        self.start_button.setDefault(True)
        self._lay_out()
        next(iter(self.modes.values())).setChecked(True)
        remember_fields("dobble-play", **{mode.name: radio for mode, radio in self.modes.items()})
        for radio in self.modes.values():
            radio.toggled.connect(self._follow)
        self.decks.currentIndexChanged.connect(self._follow)
        self.decks.activated.connect(lambda: settings().setValue(_DECK_KEY, self.decks.currentData()))
        self.players.changed.connect(self._follow)
        self.modes[self.mode].setFocus()
        self._follow()

    @property
    def mode(self) -> DobbleMode:
        return next(mode for mode, radio in self.modes.items() if radio.isChecked())

    def _deck_box(self, wanted: str) -> QComboBox:
        """An item's data is a stored deck's name, or for a built-in one its size after a space, which no name has."""
        box = QComboBox()
        box.setAccessibleName("Deck")
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for size in BUILT_IN_SIZES:
            box.addItem(f"Built in: {size} symbols a card · {full_size(size)} cards", f" {size}")
        for name, deck in self._stored.items():
            box.addItem(f"{excerpt(name, 40)} · {deck_summary(deck)}", name)
        places = (box.findData(data) for data in (wanted, text_setting(_DECK_KEY), f" {USUAL_SIZE}"))
        box.setCurrentIndex(next(place for place in places if place >= 0))
        return box

    def _lay_out(self) -> None:
        modes = QGridLayout()
        modes.setColumnStretch(1, 1)
        modes.setHorizontalSpacing(16)
        for place, (mode, radio) in enumerate(self.modes.items()):
            radio.setAccessibleDescription(mode.summary)
            modes.addWidget(radio, place, 0)
            modes.addWidget(label(mode.summary, "muted", wrap=True), place, 1)
        deck = column(label("Deck", "heading"), self.decks, self.example)
        self.example.setMinimumHeight(120)
        main = column(column(label("Game", "heading"), modes), deck, spacing=18)
        main.setStretch(1, 1)
        buttons = row(STRETCH, button("Cancel", self.reject), self.start_button)
        self.setLayout(column(row(main, self._side, spacing=18), self.problem, buttons, spacing=12, margin=16))
        fit_to_screen(self, 920, 500)

    def _deck(self) -> GameDeck:
        """Raises `UserError` for one that cannot be played by these players."""
        name = self.decks.currentData()
        deck = copy_to_play(self._stored[name]) if name in self._stored else built_in_deck(int(name))
        check_enough_cards(deck, 1 if self.mode == _FOR_A_CLASS else self.players.count, self.mode.spare_cards)
        return deck

    def _follow(self) -> None:
        if not any(radio.isChecked() for radio in self.modes.values()):
            return
        self._side.setVisible(self.mode != _FOR_A_CLASS)
        try:
            deck = self._deck()
        except UserError as error:
            self._refuse(error)
            self.start_button.setEnabled(False)
            if self.example.artist:
                self.example.show_cards(self.example.artist, [])
            return
        self.start_button.setEnabled(True)
        self.findings_button.hide()
        self.problem.say("" if self.mode == _FOR_A_CLASS else giving_up_warning(self._in_progress))
        marked = frozenset([deck.match(0, 1)])
        cards = [ShownCard(deck.cards[place], marked=marked, twins=place == 0) for place in (0, 1)]
        self.example.show_cards(artist_of(deck), cards)

    def _refuse(self, error: UserError) -> None:
        self.findings_button.setVisible(isinstance(error, UnplayableDeckError))
        self.problem.say(str(error), "error")

    def _show_findings(self) -> None:
        self.reject()
        self._actions.show_findings(self.decks.currentData())

    def _start(self) -> None:
        deck = self._deck()
        if self.mode == _FOR_A_CLASS:
            self.accept()
            self._actions.show_to_class(deck)
            return
        try:
            players, seed = self.players.players(), self.seed.seed()
            self.mode.check_players(len(players))
        except UserError as error:
            self._refuse(error)
            return
        self.accept()
        self._actions.start(self.mode, deck, seed, players)
