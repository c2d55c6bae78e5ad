from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.games import cards_of


def play_junior(player, slow_find=2):
    """Gives the table and its claims before each find."""
    player.type("start junior seed 3")
    seen = []
    while not player.game.over:
        player.wait(4 if len(seen) == slow_find else 1)
        seen.append((set(player.position.table), player.position.claims))
        player.click(player.position.claims[0])
    return seen


def test_a_review_opens_on_the_slowest_find_and_brings_back_each_table(player):
    seen, review = play_junior(player), player.review
    assert (review.moment_title.text(), player.window.toolbar.isVisible()) == ("Set 3 took longest: 4.0 s", False)
    player.key(Qt.Key.Key_Home)
    for table, claims in seen:
        view = review.view
        assert (set(view.table.cards), view.table.lit, view.others.sets.items) == (table, set(claims[0]), claims[1:])
        player.key(Qt.Key.Key_Right)


def test_a_result_is_copied_and_a_table_kept_as_a_puzzle(player):
    seen, review = play_junior(player), player.review
    player.press(review.copy_button)
    assert QGuiApplication.clipboard().text().startswith("setgui Junior, seed 3\nFinished in")
    player.press(review.view.keep_button)
    assert (set(player.window.state.puzzle.cards), review.isVisible()) == (seen[2][0], True)
    player.press(review.leave_button)
    player.window.view_actions.puzzles.trigger()
    assert player.window.page.isVisible()
    player.actions.find_all.trigger()
    assert player.game.assisted


def test_play_again_deals_anew_and_same_deck_does_not(player):
    player.type("start classic seed 3 with ann easy", "pass")
    first, players = cards_of(player.game.finds[0].claim), player.game.players
    player.type("resign")
    player.press(player.review.same_button)
    player.count_down()
    assert (first in player.position.claims, player.game.players, player.table.isVisible()) == (True, players, True)
    player.type("resign")
    player.press(player.review.again_button)
    assert (player.game.seed, player.game.players) == (7, players)
