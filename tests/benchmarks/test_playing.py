"""A verdict shows within a frame, and a long history opens at once."""

import time
from statistics import median, quantiles

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from setgui.play.set.modes import MODES
from setgui.play.stored import from_text, to_text
from setgui.ui.play.statistics_dialog import StatisticsDialog
from tests.benchmarks.painting import PaintTimes
from tests.benchmarks.timing import FRAME, ratio, seconds
from tests.games import dealt, finished, puzzle

GAMES = 10_000


def click(area, card):
    """The seconds until all that the click changed is painted."""
    view = area.view_of(card)
    start = time.perf_counter()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.card_rect(card).center())
    QApplication.processEvents()
    return time.perf_counter() - start


@pytest.mark.parametrize("mode", MODES)
def test_from_a_click_to_its_verdict_is_within_a_frame(game_window, mode):
    games, picks, claims = game_window.play_actions.games, [], []
    twenty = " ".join(card.code for card in dealt("memory").position.table[:20])
    games.start(lambda now: puzzle(twenty, "hard", now) if mode == "find-all" else dealt(mode, 1, "hard", now))
    QApplication.processEvents()
    area = game_window.play_actions.controller.page.table.area
    marks, verdicts = PaintTimes(area.marks), []
    while not games.game.over:
        *first, last = games.game.position.claims[0]
        picks += [click(area, card) for card in first]
        marks.times.clear()
        start = time.perf_counter()
        claims.append(click(area, last))
        verdicts.append(marks.times[0] - start)
    print(
        f"\n{mode}: the verdict is painted in {1000 * median(verdicts):.1f} ms (at most {1000 * max(verdicts):.1f}), "
        f"{median(verdicts) / median(picks):.1f} times a click that only picks; "
        f"the move is stored and the next cards are painted in {1000 * median(claims):.1f} ms"
    )
    assert quantiles(verdicts, n=10, method="inclusive")[-1] <= FRAME  # nine in ten: the system may pause any one click


def test_statistics_over_ten_thousand_games_open_in_half_a_second(qtbot, game_window):
    texts = [to_text(finished(dealt("classic", seed, "" if seed % 4 else "medium"), 300)) for seed in range(100)] * (
        GAMES // 100
    )
    store = game_window.state.editor.store
    with store.transaction():
        for text in texts:
            store.execute("INSERT INTO past_games (game) VALUES (?)", (text,))

    def opening():
        start = time.perf_counter()
        game_window.play_actions.statistics.trigger()
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, StatisticsDialog)
        qtbot.waitUntil(lambda: dialog.history.model().rowCount() == GAMES, timeout=20_000)
        QApplication.processEvents()
        taken = time.perf_counter() - start
        dialog.reject()
        return taken

    opened = min(opening() for _ in range(5))
    ratio(
        f"Statistics of {GAMES:,} games, against reading each whole", opened, seconds(lambda: [*map(from_text, texts)])
    )
    assert opened <= 0.5
