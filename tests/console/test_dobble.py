"""The dobble commands, through the terminal."""

import json
import subprocess
import sys

import pytest

from tests.decks import lines, shuffled_plane


@pytest.fixture
def run(tmp_path):
    def run(text, *commands, flags=("--json",)):
        (tmp_path / "deck.txt").write_text(text, encoding="utf-8")
        program = [sys.executable, "-c", "import sys; from setgui.terminal.main import main; sys.exit(main())", *flags]
        done = subprocess.run(program, input="\n".join(commands), cwd=tmp_path, capture_output=True, encoding="utf-8")
        return list(map(json.loads, done.stdout.splitlines())) if flags else done.stdout

    return run


def test_cards_and_symbols_are_looked_up(run):
    one, two, on, both, no_card, no_symbol = run(
        "sun,tea cup,owl\nowl,sun,<b>x</b>\n",
        "dobble card deck.txt 2",
        "dobble card deck.txt 1 2",
        "dobble symbol deck.txt owl",
        'dobble symbol deck.txt owl "tea cup"',
        "dobble card deck.txt 1 0",
        "dobble symbol deck.txt Owl",
    )
    assert (one["symbols"], two["symbols"]) == (["<b>x</b>", "owl", "sun"], ["owl", "sun"])
    assert (on["cards"], both["cards"]) == ([1, 2], [1])
    assert "no card 0" in no_card["error"]
    assert "Did you mean owl" in no_symbol["error"]


def test_a_box_is_playable_and_its_lost_cards_are_named(run):
    cards = shuffled_plane(7)
    check, missing = run(lines(cards[2:], ";"), "dobble check deck.txt", "dobble missing deck.txt")
    wanted = {
        "cards": 55,
        "symbols": 57,
        "bad_pairs": 0,
        "playable": True,
        "complete": False,
        "fixes": [],
        "warnings": [],
    }
    assert {key: check[key] for key in wanted} == wanted
    assert (missing["verdict"], missing["missing"]) == ("unique", sorted(map(sorted, cards[:2])))


def test_a_faulty_deck_is_an_answer_with_its_fix(run):
    cards = shuffled_plane(7)
    right = cards[22][0]
    cards[22][0] = right.upper()
    check, missing = run(lines(cards), "dobble check deck.txt", "dobble missing deck.txt")
    assert (check["ok"], check["bad_pairs"]) == (True, 7)
    assert check["fixes"] == [{"card": 23, "remove": right.upper(), "add": right}]
    assert "differ only in case" in check["warnings"][0]
    assert (missing["ok"], missing["verdict"], missing["missing"]) == (True, "impossible", [])


def test_the_text_reply_gives_the_verdict_the_conditions_and_the_reading(run):
    text = run(lines(shuffled_plane(2), "\t"), "dobble check deck.txt", flags=())
    assert text.startswith("Complete")
    assert text.count("  yes  ") == 5
    assert "split on tabs" in text


def test_fixes_for_a_symbol_typed_twice_hold_for_cards_as_sets(run):
    cards = shuffled_plane(5)
    right, cards[3][0] = cards[3][0], cards[3][1]
    cards[8].append(cards[8][0])
    (check,) = run(lines(cards), "dobble check deck.txt")
    assert check["fixes"] == [{"card": 4, "remove": None, "add": right}]
    assert sum("more than once" in warning for warning in check["warnings"]) == 2
