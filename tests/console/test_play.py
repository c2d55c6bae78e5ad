import json
import subprocess
import sys

import pytest

from tests.games import FIVE
from tests.referee import DECKS, LINKS, THIRD, right_claims


@pytest.fixture
def run(console):
    console("new p", *(f"add {card} to p" for card in FIVE.split()))
    return console


def state(reply):
    return {key: reply[key] for key in ("table", "deck", "found", "over")}


@pytest.mark.parametrize("mode", DECKS)
def test_a_whole_game_by_its_json(run, mode):
    reply, found = run(f"start {mode.upper()}"), 0
    assert (len(reply["table"]) + reply["deck"], reply["seed"]) == (len(DECKS[mode]), 7)
    assert reply.get("previous") == ([] if mode in LINKS else None)
    made = set()  # in the puzzle modes, whose cards stay
    while claims := [
        each for each in right_claims(mode, reply["table"], reply.get("previous", ())) if each not in made
    ]:
        assert not reply["over"]
        made.add(claims[0])
        reply, found = run(f"claim {' '.join(claims[0]).lower()}"), found + 1
        assert (reply["accepted"], reply["found"]) == (True, found)
        if mode.startswith("ultra"):
            assert reply["fifth"] in [THIRD[claims[0][0]][other] for other in claims[0][1:]]
    assert (reply["over"], reply["deck"], reply["scores"], reply["winners"]) == (True, 0, {"you": found}, ["you"])
    review = run("review")
    assert (len(review["finds"]), review["assisted"], review["best"]) == (found, False, True)
    for place, find in enumerate(review["finds"]):
        assert find["claimed"] in find["claims"]
        made = sum(earlier["table"] == find["table"] for earlier in review["finds"][:place])
        assert made + len(find["claims"]) == len(right_claims(mode, find["table"], find.get("previous", ())))
    assert "No game is in progress" in run("resign")["error"]


def test_wrong_and_repeated_claims_are_answers(run):
    assert state(run("play p")) == {"table": FIVE.split(), "deck": 0, "found": 0, "over": False}
    replies = [run(f"claim {cards}") for cards in ("1RFD 2RFD 1GFD", "1RFD 2RFD 3RFD", "3RFD 1RFD 2RFD")]
    assert [(reply["accepted"], reply["found"]) for reply in replies] == [(False, 0), (True, 1), (False, 1)]
    reply = run("resign")
    assert (reply["over"], reply["table"], reply["sets"]) == (True, FIVE.split(), [["1RFD", "1GFD", "1PFD"]])


@pytest.mark.parametrize(
    "line", ["claim 1RFD 2RFD 3RFD", "hint", "resign", "pause", "resume", "pass", "review", "share"]
)
def test_without_a_game_a_move_says_how_to_start_one(run, line):
    assert "start classic" in run(line)["error"]


@pytest.mark.parametrize(
    "line", ["claim 1RFD 2RFD", "claim 1RFD 2RFD 3GSS", "claim 1RFD 1RFD 1RFD", "play q", "start solo", "hint q"]
)
def test_a_failed_command_leaves_the_game_as_it_was(run, line):
    run("play p")
    before = run("claim 1RFD 2RFD 3RFD")
    assert not run(line)["ok"]
    assert state(run("resume")) == state(before)


def test_editing_or_removing_the_puzzle_breaks_neither(run):
    run("play p")
    assert run("remove 3RFD from p")["ok"]
    assert run("claim 1RFD 2RFD 3RFD")["accepted"]
    assert run("remove p")["ok"]
    assert run("claim 1RFD 1GFD 1PFD")["over"]
    run("undo")
    assert run("display p")["cards"] == ["1RFD", "2RFD", "1GFD", "1PFD"]


def test_hints_for_a_puzzle_go_through_its_sets(run):
    hints = [" ".join(run("hint p")["cards"]) for _ in range(7)]
    assert hints == ["1RFD", "1RFD 2RFD", "1RFD 2RFD 3RFD", "1RFD", "1RFD 1GFD", "1RFD 1GFD 1PFD", "1RFD"]


def test_hints_for_the_puzzle_in_play_are_the_games_own(run):
    run("play p")
    run("claim 1RFD 2RFD 3RFD")
    assert [run("hint")["cards"], run("hint p")["cards"]] == [["1RFD"], ["1RFD", "1GFD"]]


def test_a_puzzle_without_a_set_is_an_answer(run):
    run("new empty")
    assert run("hint empty")["cards"] == []
    assert state(run("play empty")) == {"table": [], "deck": 0, "found": 0, "over": True}


def test_starting_warns_of_the_game_given_up(run):
    run("start junior")
    run("hint")
    assert "Junior" in run("start classic")["warnings"][0]


def test_only_a_terminal_with_a_workspace_keeps_its_game():
    def console(*words):
        program = [sys.executable, "-c", "from setgui.terminal.main import main; main()", "--json", *words]
        return json.loads(subprocess.run(program, capture_output=True, check=True).stdout)

    kept = console("-c", "start chain seed 5", "--workspace")
    console("-c", "start classic")
    assert not console("-c", "resume")["ok"]
    assert state(console("-c", "resume", "--workspace")) == state(kept)


def test_people_and_computers_score_and_one_wins(run):
    assert run("play p with Ann easy bob")["scores"] == {"Ann": 0, "easy": 0, "bob": 0}
    assert run("claim 1RFD 2RFD 1GFD")["scores"] == {"Ann": -1, "easy": 0, "bob": 0}
    assert "winners" not in run("claim 1RFD 2RFD 3RFD by BOB")
    reply = run("pass")
    assert (reply["player"], reply["claimed"], reply["winners"]) == ("easy", ["1RFD", "1GFD", "1PFD"], ["easy", "bob"])
    review = run("review")
    assert ([find["player"] for find in review["finds"]], review["best"]) == (["bob", "easy"], False)
    assert review["finds"][1]["seconds"] == reply["seconds"]
    assert (run("stats")["games"], "Ann: -1" in run("share")["text"]) == (1, True)


def test_the_same_seed_gives_the_same_passes_in_either_word_order(run):
    one, other = (
        [run(line), run("pass"), run("pass")][1:]
        for line in ("start ghost seed 3 with hard medium", "start ghost with hard medium seed 3")
    )
    assert one == other


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("claim 1RFD 1GFD 1PFD by cy", "no player named cy"),
        ("start classic with a b c d e f g h i", "up to 8 players"),
        ("play p with easy easy easy easy hard hard hard hard", "up to 8 players"),
        ("start classic with ann ann", "Two players"),
        ("pass", "no computer player"),
    ],
)
def test_a_mistake_about_players_is_a_clear_error_that_changes_nothing(run, line, cause):
    run("play p with ann bob", "claim 1RFD 2RFD 3RFD", "pause")
    before = run.core.games.game
    assert cause in run(line)["error"]
    assert (run.core.games.game, run("stats")["games"]) == (before, 0)


@pytest.mark.parametrize(
    ("before", "during", "assisted"),
    [
        ([], [], False),
        (["solve p"], [], True),
        (["solve p", "rename p to q", "add 2GSS to q", "rename q to p"], [], True),
        (["hint p"], [], True),
        (["solve p", "undo", "redo"], [], True),
        (["add 2GSS to p", "solve p", "undo"], [], True),
        (["play p", "resign"], [], True),
        (["play p", "claim 1RFD 2RFD 3RFD"], [], True),
        (["play p"], [], False),
        (["play p", "solve"], [], True),
        (["print p to p.pdf"], [], True),
        (["print p to p.pdf with answers=no"], [], False),
        (["new q", "add 1RFD 2RFD 3RFD to q", "solve q"], [], False),
        ([], ["test 1RFD 2RFD 3RFD"], True),
        ([], ["test 1RFD 2RFD 1GFD", "test 1RFD 2GSS 3POO"], False),
        ([], ["solve p"], True),
        ([], ["hint p"], True),
        ([], ["solve 1RFD 1GFD"], True),
        ([], ["solve 1RFD 2GSS", "deal 81 as all", "solve all", "deal 12 as other", "hint other"], False),
    ],
)
def test_answers_seen_by_any_route_make_a_game_assisted(qapp, run, before, during, assisted):
    run(*before, "play p", *during, "claim 1RFD 2RFD 3RFD", "claim 1RFD 1GFD 1PFD")
    review = run("review")
    assert (len(review["finds"]), review["assisted"], review["best"]) == (2, assisted, not assisted)
    assert ("no hints" in run("share")["text"]) != assisted


def test_solving_a_copy_of_a_dealt_table_gives_the_game_away(run):
    table = run("start classic")["table"]
    run("new copy", *(f"add {card} to copy" for card in table), "solve copy", "resign")
    assert run("review")["assisted"]


def test_dealing_the_table_of_a_game_gives_it_away(run):
    table = run("start classic seed 3")["table"]
    assert run("deal 12 seed 3")["cards"] == table
    assert run.core.games.game.assisted


def test_review_is_of_the_game_that_ended_last_even_during_another(run):
    run("start junior", "hint", "start classic")
    assert (run("review")["assisted"], run("share")["text"].splitlines()[0]) == (True, "setgui Junior, seed 7")
