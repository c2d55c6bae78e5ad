"""A verdict shows about as soon as a pick does, and a long history opens about as fast as its JSON can be parsed."""

import json
import time
from statistics import median

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from setgui.play.modes import SET_MODES
from setgui.ui.play.statistics_dialog import StatisticsDialog
from tests.benchmarks.painting import PaintTimes
from tests.benchmarks.timing import best, ratio, seconds
from tests.games import dealt, finished, puzzle, to_text
from tests.referee import codes, right_claims

GAMES = 10_000


def click(area, card):
    """The seconds until all that the click changed is painted."""
    view = area.view_of(card)
    start = time.perf_counter()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.card_rect(card).center())
    QApplication.processEvents()
    return time.perf_counter() - start


@pytest.mark.parametrize("mode", SET_MODES)
def test_a_verdict_shows_about_as_soon_as_a_pick(game_window, mode):
    games, picks, claims = game_window.play_actions.games, [], []
    twenty = " ".join(card.code for card in dealt("memory").position.table[:20])
    game = puzzle(twenty, "hard") if mode == "find-all" else dealt(mode, 1, "hard")
    games.start(game.position, game.seed, game.players)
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
    assert median(verdicts) / median(picks) <= game.position.mode.claim_size  # it paints that many cards, a pick one


def test_statistics_over_ten_thousand_games_open_about_as_fast_as_their_json_is_parsed(qtbot, game_window):
    texts = [to_text(finished(dealt("classic", seed, "" if seed % 4 else "medium"), 300)) for seed in range(100)] * (
        GAMES // 100
    )
    documents = game_window.state.editor.documents
    with documents.changing():
        for text in texts:
            documents.add("record", json.loads(text), 0)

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
    parsed = min(seconds(lambda: [*map(json.loads, texts)]) for _ in range(5))
    assert ratio(f"Statistics of {GAMES:,} games, against json.loads of each", opened, parsed) <= 3


@pytest.mark.parametrize("mode", ["mega", "four"])
def test_the_search_for_a_claim_is_far_quicker_than_trying_every_choice(mode):
    """On the largest table that is at all likely. It must fit a frame many times over, since dealing repeats it."""
    rules = SET_MODES[mode]
    table = dealt(mode).position.deck[:24]
    times = best(lambda: right_claims(mode, codes(table)), lambda: rules.claims(table, ()), rounds=10)
    assert ratio(f"{mode}: every choice, to the search", *times) >= 4
