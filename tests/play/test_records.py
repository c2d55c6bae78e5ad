import csv
import io
import json
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setgui.play import descriptions, moves, statistics
from setgui.play.game import Find, Miss, Source
from setgui.play.history_csv import history_csv
from setgui.play.modes import DEALT
from setgui.play.stored import from_text, to_text
from setgui.set.boards.board import Origin
from setgui.set.boards.daily.offline import offline_board
from setgui.set.card import BY_CODE

TODAY = date(2024, 3, 1)
FIRST_FORM = (
    '{"mode":"find-all","started":"2024-03-01T09:00:00+01:00","outcome":"playing","seed":null,'
    '"puzzle":{"id":4,"name":"p","origin":["file","p.txt",""]},"table":"1RFD 2RFD 3RFD 1GFD 1PFD","deck":"",'
    '"previous":"","finds":[["1RFD 2RFD 3RFD",4.5,false]],"misses":[["1RFD 2RFD 1GFD",["number","color"]]],'
    '"hints":1,"hinted":"1RFD","last":["hint","1RFD",0],"clock":[9.25,null,true]}'
)


def finished(game, now):
    while not game.over:
        game = moves.claim(game, now, game.claims()[0])
    return game


def junior(seconds, hints=0):
    return finished(moves.new_game(0, DEALT["junior"], 1), seconds)._replace(hints=hints)


def daily(days_ago, kind="daily", played_days_ago=None, name="d"):
    day = TODAY - timedelta(days_ago)
    played = TODAY - timedelta(days_ago if played_days_ago is None else played_days_ago)
    now = datetime(played.year, played.month, played.day, 12).timestamp()
    source = Source(1, name, Origin(kind, "", str(day)))
    return finished(moves.new_puzzle_game(now, offline_board(day).cards, source), now + 60)


def test_the_first_stored_form_still_reads():
    game = from_text(FIRST_FORM)
    assert (descriptions.score(game), game.watch.seconds(0), game.paused) == ("1 of 2 found · 1 hint", 9.25, True)
    assert from_text(json.dumps(json.loads(FIRST_FORM) | {"later": 1})) == game


@pytest.mark.parametrize("mode", DEALT)
def test_every_state_of_a_game_reads_back(mode):
    game = moves.new_game(5, DEALT[mode], 2**63 - 1)
    while not game.over:
        wrong = moves.claim(game, 6, game.table[: game.mode.claim_size]) if len(game.table) > 3 else game
        for state in (game, wrong, moves.hint(game, 7), moves.resign(moves.hint(game, 7), 8)):
            assert from_text(to_text(state)) == state
        game = moves.claim(game, 9, game.claims()[0])


@given(
    st.sampled_from(sorted(json.loads(FIRST_FORM))),
    st.recursive(st.none() | st.floats() | st.sampled_from(["", "1RFD", "found", "x", 3]), st.lists, max_leaves=4),
)
def test_a_damaged_record_is_refused_or_fit_to_show(key, value):
    game = from_text(json.dumps(json.loads(FIRST_FORM) | {key: value}))
    assert game is None or (descriptions.news(game) and descriptions.score(game) and history_csv([game]))


def test_games_with_hints_or_given_up_set_no_time():
    quit_early = moves.resign(moves.new_game(0, DEALT["junior"], 1), 1)
    games = [junior(30), junior(50), junior(100), junior(5, hints=2), quit_early]
    assert statistics.summary(games) == (5, 4, 1, 30, 50, 1)
    assert statistics.summary([]) == (0, 0, 0, None, None, None)


@pytest.mark.parametrize(
    ("days", "expected"),
    [([0, 1, 1, 2], (3, 3)), ([1, 2], (2, 2)), ([2, 3], (0, 2)), ([0, 2, 3], (1, 2)), ([], (0, 0))],
)
def test_a_streak_is_a_run_of_days(days, expected):
    assert statistics.streak(map(daily, days), "daily", TODAY) == expected


def test_only_the_whole_official_puzzle_of_the_day_feeds_the_daily_streak():
    cut = daily(1)._replace(table=daily(1).table[:5])
    games = [daily(0, "offline"), daily(1, "offline"), daily(5, played_days_ago=0), cut]
    games.append(daily(0)._replace(outcome="resigned"))
    assert statistics.streak(games, "daily", TODAY) == (0, 0)
    assert statistics.streak(games, "offline", TODAY) == (2, 2)
    assert [statistics.category(game) for game in games[1:4]] == ["Unofficial daily", "Daily Set", "Find all"]


def test_habits_name_the_slowest_kind_and_the_feature_overlooked():
    one, four = (tuple(map(BY_CODE.get, text.split())) for text in ("1RFD 2RFD 3RFD", "1RFD 2GSO 3POS"))
    finds = [Find(one, 2, False)] * 3 + [Find(four, time, False) for time in (8, 9, 40)] + [Find(four, 1, True)]
    games = [junior(1)._replace(finds=finds, misses=[Miss(one, ("shading",))] * 3)]
    assert statistics.paces(games) == {1: (3, 2), 2: (0, None), 3: (0, None), 4: (3, 9)}
    assert statistics.accuracy(games) == 0.7
    advice = statistics.advice(statistics.paces(games), statistics.slips(games))
    assert "four features" in advice
    assert "shading" in advice


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("@a", "'@a"), ("-2", "'-2"), ("+x", "'+x"), ("a;=b", "a;'=b"), ("謎,-1", "謎,-1")],
)
def test_exported_names_stay_text(name, cell):
    (row,) = csv.DictReader(io.StringIO(history_csv([daily(0, "offline", name=name)]).decode("utf-8-sig")))
    assert [row[key] for key in ("puzzle", "daily", "seconds", "found")] == [cell, "unofficial", "60.0", "6"]
