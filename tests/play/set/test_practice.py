import random
import re
from collections import Counter
from itertools import combinations, pairwise
from math import comb, exp
from statistics import mean, pstdev

import msgspec
import pytest

from setgui.chance import Chance
from setgui.play import moves, results
from setgui.play.host import Host
from setgui.play.players import players_named
from setgui.play.set.practice import answers_in, course_of, practice_position
from setgui.play.set.rating import KINDS, Rating, success_in
from setgui.workspace.games import StoredGame


def triples(table, *, sets):
    """By the rule as the box states it."""
    found = []
    for cards in combinations([card.code for card in table], 3):
        if all(len(set(letters)) != 2 for letters in zip(*cards, strict=True)) == sets:
            found.append(" ".join(cards))
    return found


def run(seed=1, start=None, players=""):
    return moves.new_game(0, practice_position(seed, start or Rating()), seed, players_named(players.split()))


def answer(game, right=True, seconds=5):
    now = game.watch.since + seconds
    return moves.claim(game, now, triples(game.position.table, sets=right)[0], 0)


def played(game, rights):
    for right in rights:
        game = answer(game, right)
    return game


@pytest.mark.parametrize("level", [100, 1200, 1800, 4000])
def test_a_run_is_ten_tables_with_one_set_each_and_any_claim_moves_on(level):
    game, tables = run(level, Rating(level)), []
    while not game.over:
        tables.append(game.position.table)
        assert len(triples(tables[-1], sets=True)) == 1
        game = answer(game, right=len(tables) % 2 == 1)
        assert msgspec.json.decode(msgspec.json.encode(game, enc_hook=str), type=StoredGame).is_sound()
    assert (len(set(tables)), len(game.finds), len(game.misses), game.outcome) == (10, 5, 5, "finished")
    review = results.review_of(game, [])
    assert [position.table for position in review.positions] == tables[::2]
    assert (results.result(review).headline, review.best) == ("5 of 10 right", False)


def test_the_seed_the_rating_and_the_answers_repeat_a_run():
    rights = [True, False, True, True]
    assert played(run(), rights).position == played(run(), rights).position
    assert len({game.position.table for game in (run(), run(2), run(start=Rating(1201)))}) == 3


def test_the_rating_follows_the_answer_its_speed_and_hints():
    def points(game):
        return game.position.rating.points

    quick, slower, slow = (points(answer(run(), seconds=seconds)) for seconds in (5, 20, 40))
    assert quick > slower > points(run()) > slow > points(answer(run(), right=False))
    assert points(answer(moves.hint(run(), 0))) == points(answer(run(), right=False))
    for unrated in (moves.see_answers(run(), 0), run(players="ann bob"), run(players="mia:younger")):
        assert points(answer(unrated)) == points(run())


def test_a_table_is_timed_from_the_claim_before_though_that_was_wrong():
    game = answer(answer(run(), right=False, seconds=100), seconds=3)
    assert (game.finds[0].seconds, game.position.answers[1].success) == (3, 1)


def test_past_runs_add_up_to_the_rating_that_the_last_one_ended_with():
    first = played(run(), [True, False, True])
    second = played(run(2, first.position.rating), [True] * 10)
    assert course_of(answers_in([first, second]))[-1] == second.position.rating


@pytest.mark.parametrize(
    ("right", "seconds", "words"),
    [(True, 5, r"rose from 1300 to \d+$"), (False, 5, r"fell from 1300 to \d+$"), (True, 60, "fell .* time and hints")],
)
def test_the_result_tells_how_the_rating_moved(right, seconds, words):
    game = run(start=Rating(1300))
    while not game.over:
        game = answer(game, right, seconds)
    assert re.search(words, game.position.result().detail)


def test_a_seat_sees_why_a_claim_was_wrong_and_the_set_that_was_there():
    game = run()
    view = Host(lambda: 5, answer(game, right=False)).view(0)
    assert view.news.headline.startswith("Not a set: ")
    assert " ".join(card.face[0] for card in view.groups[0].rows[0]) == triples(game.position.table, sets=True)[0]


@pytest.mark.parametrize("table", ["", "1RFD 2RFD 3RFD XXXX", "1RFD 2RFD 1GFD 2GFD", "1RFD 2RFD 3RFD"])
def test_a_stored_run_with_a_damaged_table_is_not_sound(table):
    game = answer(run())
    text = msgspec.json.encode(game, enc_hook=str).decode().replace(game.position.answers[0].table_codes, table)
    assert not msgspec.json.decode(text, type=StoredGame).is_sound()


def simulated(pace, seed, tables=300, slow_kind=None):
    """A player who tries pairs in any order, at `pace` seconds each, slips now and then, and guesses after 40 s.

    Gives each table's kind, whether it was answered rightly, the seconds and the rating after it.
    """
    luck, chance, rating, course = random.Random(seed), Chance(seed), Rating(), []
    for _ in range(tables):
        size, kind = rating.next_table(chance)
        tried = min(luck.sample(range(1, comb(size, 2) + 1), 3))
        seconds = 2 + tried * pace * 1.3 ** (kind - 2) * (2 if kind == slow_kind else 1) * exp(luck.gauss(0, 0.3))
        right = seconds < 40 and luck.random() > 0.05
        rating = rating.after(size, kind, success_in(seconds) if right else 0)
        course.append((kind, right, seconds, rating.level))
    return course


def test_the_rating_orders_players_and_settles_where_about_three_in_four_succeed():
    levels = []
    for pace in (10, 5, 2.5, 1.25):
        courses = [simulated(pace, seed) for seed in range(5)]
        settled = [[level for *_, level in course[100:]] for course in courses]
        levels.append([mean(each) for each in settled])
        assert max(map(pstdev, settled)) < 80
        assert mean(abs(course[50][3] - mean(each)) for course, each in zip(courses, settled, strict=True)) < 120
        assert 0.68 < mean(right and seconds < 30 for course in courses for _, right, seconds, _ in course[30:]) < 0.82
    assert all(max(slower) < min(quicker) for slower, quicker in pairwise(levels))


@pytest.mark.parametrize("weak", KINDS)
def test_a_weak_kind_comes_up_more_often(weak):
    kinds = Counter(kind for seed in range(3) for kind, *_ in simulated(2.5, seed, slow_kind=weak)[100:])
    assert kinds.most_common(1)[0][0] == weak
