"""A mode with other cards, or whose cards stay, needs no code but its own."""

import pytest

from setgui.play import moves
from setgui.play.results import review_of
from tests.games import dealt, from_text, to_text
from tests.play.test_host import Hosted, play_by_hints


@pytest.mark.parametrize("mode", ["mega", "four", "fourchain", "puzzle", "ultra9puzzle"])
def test_it_is_played_stored_and_reviewed(mode):
    host = Hosted(dealt(mode, players="ann bob easy"), own_screen=[0, 1])
    while not host.game.over:
        if len(host.game.finds) % 2:
            host.move(moves.wait_for_computer)
        else:
            assert play_by_hints(host.at(host.now + 1.5), 0) == "found"
        assert from_text(to_text(host.game)) == host.game
    assert len(host.game.finds) > 8
    assert None not in review_of(host.game, []).positions
