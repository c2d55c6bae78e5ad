import json
import subprocess
import sys

import pytest

from tests.referee import THIRD, right_claims

FIVE = "1RFD 2RFD 3RFD 1GFD 1PFD"


@pytest.fixture
def run(console):
    console("new p", *(f"add {card} to p" for card in FIVE.split()))
    return console


def state(reply):
    return {key: reply[key] for key in ("table", "deck", "found", "over")}


@pytest.mark.parametrize(("mode", "cards"), [("classic", 81), ("junior", 27), ("chain", 81), ("ultra", 81)])
def test_a_whole_game_by_its_json(run, mode, cards):
    reply, found = run(f"start {mode.upper()}"), 0
    assert (len(reply["table"]) + reply["deck"], reply["seed"]) == (cards, 7)
    assert reply.get("previous") == ([] if mode == "chain" else None)
    while claims := right_claims(mode, reply["table"], reply.get("previous", ())):
        assert not reply["over"]
        reply, found = run(f"claim {' '.join(claims[0]).lower()}"), found + 1
        assert (reply["accepted"], reply["found"]) == (True, found)
        if mode == "ultra":
            assert reply["fifth"] in [THIRD[claims[0][0]][other] for other in claims[0][1:]]
    assert (reply["over"], reply["deck"]) == (True, 0)
    assert "No game is in progress" in run("resign")["error"]


def test_wrong_and_repeated_claims_are_answers(run):
    assert state(run("play p")) == {"table": FIVE.split(), "deck": 0, "found": 0, "over": False}
    replies = [run(f"claim {cards}") for cards in ("1RFD 2RFD 1GFD", "1RFD 2RFD 3RFD", "3RFD 1RFD 2RFD")]
    assert [(reply["accepted"], reply["found"]) for reply in replies] == [(False, 0), (True, 1), (False, 1)]
    reply = run("resign")
    assert (reply["over"], reply["table"], reply["sets"]) == (True, FIVE.split(), [["1RFD", "1GFD", "1PFD"]])


@pytest.mark.parametrize("line", ["claim 1RFD 2RFD 3RFD", "hint", "resign", "pause", "resume"])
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
