"""How likely sets are, in fresh deals and over whole games."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QSpinBox, QTabWidget, QWidget

from setgui.progress import Progress
from setgui.set.boards.board import DAILY_CARDS, DAILY_SETS, Board, Origin, dealt
from setgui.set.card import DECK
from setgui.set.deal import deal
from setgui.set.odds import figures
from setgui.set.odds.figures import TABLE, percent
from setgui.set.odds.simulation import DealOdds, GameOdds, simulate_deals, simulate_games
from setgui.set.sets import mean_sets
from setgui.ui.kit.settings import remember_fields
from setgui.ui.kit.widgets import STRETCH, button, column, fit_to_screen, label, row
from setgui.ui.set.odds.bar_plot import Bar, BarPlot
from setgui.ui.set.odds.simulation_tab import OddsPage
from setgui.wording import counted

_UNKNOWN = "–"


class DealsPage(OddsPage[DealOdds]):
    def __init__(self, new_seed: Callable[[], int]) -> None:
        super().__init__(new_seed, 1_000_000, figures.MOST_DEALS)
        self.cards = QSpinBox(minimum=1, maximum=len(DECK), value=TABLE)
        self.cards.setKeyboardTracking(False)
        self.plot = BarPlot("Sets among the cards")
        self._note = label(role="muted", wrap=True)
        remember_fields("odds", cards=self.cards, deals=self.trials)
        self.lay_out([("&Cards", self.cards), ("&Deals", self.trials)], [self.plot], self._note)
        self.cards.valueChanged.connect(self.run)
        self.plot.picked.connect(self._deal)

    def simulation(self, trials: int, seed: int) -> Callable[[Progress], Iterator[DealOdds]]:
        return partial(simulate_deals, self.cards.value(), trials, seed)

    def show_odds(self, odds: DealOdds) -> None:
        shares = [deals / odds.trials for deals in odds.counts]
        fewest = 0 if len(shares) <= 30 else next(sets for sets, share in enumerate(shares) if share)
        bars = [
            Bar(sets, share, f"{counted(sets, 'set')}: {counted(odds.counts[sets], 'deal')}, or {percent(share)}")
            for sets, share in enumerate(shares)
        ]
        self.plot.show_bars(bars[fewest:])
        no_set, mean = figures.chance_of_no_set(odds.cards), mean_sets(odds.cards)
        rows = [
            ("No set", percent(shares[0]), _UNKNOWN if no_set is None else percent(no_set)),
            ("Sets on average", f"{odds.mean:,.4f}", f"{mean:,.4f}"),
        ]
        if odds.cards == DAILY_CARDS:
            six = shares[DAILY_SETS] if len(shares) > DAILY_SETS else 0
            rows += [("Six sets, as in a Daily Set", percent(six), "about 2.33%")]
            rows += [("Most sets", str(len(shares) - 1), "14")]
        self.show_figures(counted(odds.trials, "deal"), rows)
        self._note.setText(
            "Any two cards are completed by just one of the other 79, so one triple in 79 is a set. Among "
            f"{counted(odds.cards, 'card')} that gives an average of {round(79 * mean):,} ÷ 79 sets."
        )

    def _deal(self, sets: int) -> None:
        if self.odds:
            seed = self.new_seed()
            work = partial(deal, self.odds.cards, seed, sets)
            self.jobs.start("Dealing", work, lambda hand: self.board_dealt.emit(dealt(hand, seed)), self.problem.say)


class GamesPage(OddsPage[GameOdds]):
    def __init__(self, new_seed: Callable[[], int]) -> None:
        super().__init__(new_seed, 100_000, figures.MOST_GAMES)
        self.stuck_plot = BarPlot("Tables of twelve with no set, by sets taken")
        self.left_plot = BarPlot("Cards left over at the end")
        remember_fields("odds", games=self.trials)
        note = label(figures.WHY_STUCK_MORE, wrap=True)
        self.lay_out([("&Games", self.trials)], [self.stuck_plot, self.left_plot], note)
        self.stuck_plot.picked.connect(self._deal_stuck)
        self.left_plot.picked.connect(self._deal_leftovers)

    def simulation(self, trials: int, seed: int) -> Callable[[Progress], Iterator[GameOdds]]:
        return partial(simulate_games, trials, seed)

    def show_odds(self, odds: GameOdds) -> None:
        stuck = {taken: odds.stuck_tables[taken] / tables for taken, tables in sorted(odds.tables.items())}
        self.stuck_plot.show_bars(
            [
                Bar(taken, share, f"After {counted(taken, 'set')}, {percent(share)} of tables of twelve have no set")
                for taken, share in stuck.items()
            ]
        )
        left = {cards: games / odds.trials for cards, games in odds.left.items()}
        self.left_plot.show_bars(
            [
                Bar(cards, share, f"{cards} cards left: {counted(odds.left[cards], 'game')}, or {percent(share)}")
                for cards, share in left.items()
            ]
        )
        rows = [
            ("No set in the first twelve", percent(stuck[0]), percent(figures.chance_of_no_set(TABLE) or 0)),
            ("No set in twelve during play", percent(odds.stuck), _UNKNOWN),
            ("No card left", percent(left[0]), "about 1.2%"),
            ("Three cards left", percent(left[3]), "never"),
        ]
        self.show_figures(counted(odds.trials, "game"), rows)

    def _deal_stuck(self) -> None:
        seed = self.new_seed()
        self.board_dealt.emit(dealt(deal(TABLE, seed, 0), seed))

    def _deal_leftovers(self, count: int) -> None:
        if count == 0:
            self.problem.say("Those games cleared the table, so there are no cards to show.", "plain")
        elif count == 3:
            self.problem.say("No game ends so: once 26 sets are taken, the last three cards are a set too.", "plain")
        elif self.odds and count in self.odds.leftovers:
            origin = Origin(detail="left over from a game")
            self.board_dealt.emit(Board(self.odds.leftovers[count], f"left-{count}", origin))
        else:
            self.problem.say(f"None of these games ended with {count} cards. Play more games to find one.", "plain")


class OddsDialog(QDialog):
    """It closes when it deals a board, so that the board can be seen, and keeps its figures for next time."""

    board_dealt = Signal(object)

    def __init__(self, new_seed: Callable[[], int], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Odds")
        self.deals, self.games = DealsPage(new_seed), GamesPage(new_seed)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.deals, "&Fresh deals")
        self.tabs.addTab(self.games, "&Whole games")
        self.setLayout(column(self.tabs, row(STRETCH, button("Close", self.reject)), margin=14))
        for page in (self.deals, self.games):
            page.board_dealt.connect(self.accept)
            page.board_dealt.connect(self.board_dealt)
            self.finished.connect(page.jobs.cancel)
        fit_to_screen(self, 900, 620)
