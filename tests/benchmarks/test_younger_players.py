"""An easy computer that is helped as a younger player wins about as often as a medium one. Nothing here is timed."""

import pytest

from setgui.play import moves
from setgui.play.dobble.game_deck import built_in_deck
from setgui.play.modes import DOBBLE_MODES
from tests.games import dealt
from tests.play.dobble.test_rules import dealt as dobble

GAMES = 200
PLAYERS = "easy:younger medium"


def share_of_wins(name, deal):
    """The first computer's against the second's, where a tie is half a win. The person does nothing."""
    wins = 0
    for seed in range(GAMES):
        game = deal(seed)
        while not game.over:
            game = moves.wait_for_computer(game, 0)
        _, helped, medium = game.scores
        wins += 0.5 if helped == medium else (helped < medium) == game.position.mode.lowest_wins
    print(f"\n{name}: the helped easy computer won {wins / GAMES:.0%} of {GAMES} games")
    return wins / GAMES


@pytest.mark.parametrize("mode", ["classic", "junior"])
def test_in_set(mode):
    assert 0.35 <= share_of_wins(mode, lambda seed: dealt(mode, seed, PLAYERS)) <= 0.65


@pytest.mark.parametrize(("mode", "size"), [*((mode, 8) for mode in DOBBLE_MODES), *(("tower", n) for n in (6, 5, 4))])
def test_in_dobble(mode, size):
    def deal(seed):
        return dobble(mode, PLAYERS, built_in_deck(size), seed, "usual")

    assert 0.35 <= share_of_wins(f"{mode}, {size} symbols", deal) <= 0.65
