from statistics import mean, median

import pytest

from setgui.errors import UserError
from setgui.play import moves
from setgui.play.players import person_named, players_named
from setgui.set.sets import differences
from tests.games import cards_of, dealt, find, miss, puzzle


def computer_finds(level, games=25):
    """Each find, with the number of sets that were on its table."""
    for seed in range(games):
        game = dealt(seed=seed, players=level)
        while not game.over:
            sets, game = len(game.position.claims), moves.wait_for_computer(game, 0)
            yield game.finds[-1], sets


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("", "you"),
        ("Hard", "you hard"),
        ("easy Ann", "easy Ann"),
        ("hard hard 謎", "hard hard-2 謎"),
        ("you a", "you a"),
    ],
)
def test_levels_are_computers_and_there_is_always_a_person(typed, names):
    assert [player.name for player in players_named(typed.split())] == names.split()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([*"abcdefghi"], "up to 8"),
        (["easy"] * 8, "counting you"),
        (["Ann", "ann"], "Two players are named"),
        ([""], "cannot be a player's name"),
        (["a\x1b"], "cannot be a player's name"),
        (["x" * 31], "1 to 30"),
    ],
)
def test_players_that_cannot_be_told_apart_or_are_too_many_are_refused(names, cause):
    with pytest.raises(UserError, match=cause):
        players_named(names)


def test_a_claim_is_by_the_first_person_or_a_named_one():
    players = players_named(["easy", "Ann", "Bob"])
    assert [person_named(players, name) for name in (None, "bob")] == [1, 2]
    with pytest.raises(UserError, match="Did you mean Ann"):
        person_named(players, "Anne")
    with pytest.raises(UserError, match="Type pass"):
        person_named(players, "easy")


@pytest.mark.parametrize(("level", "seconds"), [("easy", 30), ("medium", 15), ("hard", 6)])
def test_a_computer_keeps_the_pace_of_its_level_but_not_evenly(level, seconds):
    times = [each.seconds for each, _ in computer_finds(level)]
    assert 0.8 * seconds < median(times) <= seconds <= mean(times) < 1.2 * seconds
    assert 2 <= min(times) < 0.55 * seconds
    assert max(times) > 3 * seconds


def test_a_computer_is_slower_with_few_sets_and_with_many_differences():
    finds = list(computer_finds("medium"))

    def pace(counts):
        return median(each.seconds for each, sets in finds if counts(sets, differences(*cards_of(each.claim)[:2])))

    assert pace(lambda sets, _: sets == 1) > 1.4 * pace(lambda sets, _: sets >= 4)
    assert pace(lambda _, differ: differ == 4) > 1.4 * pace(lambda _, differ: differ <= 2)


def test_waiting_repeats_with_the_seed_whatever_the_time():
    one, other = (moves.wait_for_computer(dealt(players="easy hard"), now) for now in (0, 50))
    assert one.finds == other.finds
    assert other.watch.seconds(50) == 50 + other.finds[0].seconds


def test_alone_a_wrong_claim_costs_nothing_and_a_tie_has_two_winners():
    assert miss(dealt()).scores == [0]
    tie = find(find(puzzle(players="ann bob")), player=1)
    assert [player.name for player in tie.winners] == ["ann", "bob"]


def test_the_clock_leaves_out_pauses_and_times_each_find():
    game = find(puzzle(), 10)
    game = find(moves.resume(moves.pause(game, 12), 100), 105)
    assert (game.watch.seconds(999), [each.seconds for each in game.finds]) == (17, [10, 7])
