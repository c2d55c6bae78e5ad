from contextlib import closing

import pytest
from PySide6.QtCore import Qt

from setgui.play import moves
from setgui.play.modes import DEALT
from setgui.ui.play.new_game import NewGameDialog
from setgui.workspace.games import Games
from setgui.workspace.session import Session
from setgui.workspace.store import Store
from tests.referee import codes, right_claims

DAILY = "daily offline 2021-09-06 as p"


def claim_on_screen(player):
    """A right claim among the cards that the table shows."""
    shown, previous = {card.code: card for card in player.page.table.cards}, codes(player.game.previous)
    claims = right_claims(player.game.mode.name, [code for code in shown if code not in previous], previous)
    return [shown[code] for code in claims[0]] if claims else None


def seed_that_reaches(mode, size):
    for seed in range(1000):
        game = moves.new_game(0, DEALT[mode], seed)
        while not game.over and len(game.table) < size:
            game = moves.claim(game, 0, game.claims()[0])
        if game.finds and len(game.table) == size:
            return seed
    raise AssertionError


def test_a_whole_game_by_mouse(player):
    player.press(next(button for button in player.window.welcome.buttons if button.text() == "Play"))
    dialog = player.window.findChild(NewGameDialog)
    player.qtbot.keyClicks(dialog.seed, "x")
    player.press(dialog.start_button)
    assert "Seed" in dialog.problem.message.text()
    dialog.seed.setText("12")
    player.press(dialog.start_button)
    while cards := claim_on_screen(player):
        player.click(cards)
        assert set(player.game.finds[-1].cards) == set(cards)
    game = player.game
    assert (game.mode.name, game.seed, game.outcome, game.misses) == ("classic", 12, "finished", ())
    assert 3 * len(game.finds) + len(player.page.table.cards) == 81
    assert player.page.news.headline.text().startswith("Finished in")


@pytest.mark.parametrize(
    ("mode", "keyboard", "rows"),
    [
        ("chain", "QWERTY", ("qwertyui", "asdfghjk", "zxcvbnm,")),
        ("ultra", "AZERTY", ("azer", "qsdf", "wxcv")),
        ("junior", "Dvorak", ("',.p", "aoeu", ";qjk")),
    ],
)
def test_a_whole_game_by_keys_that_lie_like_the_cards(player, mode, keyboard, rows):
    player.actions.keyboards[keyboard].trigger()
    player.actions.dealt[mode].trigger()
    corner = player.places()[player.game.table[0]].topLeft()
    while cards := claim_on_screen(player):
        cell = player.page.table.cell
        for offset in [player.places()[card].topLeft() - corner for card in cards]:
            player.key(rows[offset.y() // cell.height()][offset.x() // cell.width() + (mode == "chain")])
        assert set(player.game.finds[-1].cards) == set(cards)
    assert (player.game.outcome, player.game.misses) == ("finished", ())


def test_past_21_cards_arrows_and_space_pick(player):
    player.type("deal 24 seed 1 as p")
    player.actions.find_all.trigger()
    assert not player.page.table.keys
    for card in claim_on_screen(player):
        player.key(Qt.Key.Key_Home, *[Qt.Key.Key_Right] * player.game.table.index(card), Qt.Key.Key_Space)
    assert len(player.game.finds) == 1


@pytest.mark.parametrize(("mode", "size"), [("classic", 18), ("chain", 18), ("junior", 12)])
def test_extra_cards_are_announced_and_move_no_other(player, mode, size):
    player.window.resize(1024, 640)
    player.type(f"start {mode} seed {seed_that_reaches(mode, size)}")
    while len(table := player.game.table) < size:
        before = player.places()
        player.click(claim := player.game.claims()[0])
        assert player.game.finds[-1].cards == claim
        after = player.places()
        assert all(after[card] == before[card] for card in table[: len(player.game.table)] if card in player.game.table)
    assert "extra cards" in player.page.news.detail.text()
    area = player.page.area
    assert area.rect().contains(area.table.geometry())
    assert not (area.side.isVisible() and area.side.geometry().intersects(area.table.geometry()))
    assert player.window.size().toTuple() == (1024, 640)


def test_wrong_and_repeated_claims_are_explained(player):
    player.type(DAILY, "play p")
    first, second, _ = right = claim_on_screen(player)
    player.click([first, second, next(card for card in player.game.table if card not in right)])
    assert player.game.misses[0].features[0] in player.page.news.headline.text()
    player.click(right + right)
    assert "already found" in player.page.news.headline.text()
    assert (player.page.score.text(), len(player.page.side.found.sets.items)) == ("1 of 6 found", 1)
    assert "unofficial" in player.page.subtitle.text()


def test_turning_to_the_puzzle_pauses_the_game_and_spoils_nothing(player):
    window = player.window
    player.type(DAILY, "solve p", "play p")
    assert window.solution_dock.isHidden()
    player.type("solve p")
    assert (window.pages.currentWidget(), player.game.paused) == (window.page, True)
    window.page.table.select(player.game.table[:2])
    assert (window.solution.list.sets.items, window.page.verdict.third) == ([], None)
    window.puzzle_actions.duplicate.trigger()
    assert window.state.veiled
    player.press(player.actions.controller.resume_button)
    assert (window.pages.currentWidget(), player.game.paused) == (player.page, False)
    player.type("resign", "solve p")
    assert len(window.solution.list.sets.items) == 6


def test_the_game_outlives_its_puzzle_and_veils_no_stranger(player):
    player.type(DAILY, "play p", "remove p", "deal 12 seed 1 as other")
    assert not player.window.state.veiled
    player.actions.pause.trigger()
    player.click(claim_on_screen(player))
    assert len(player.game.finds) == 1


def test_a_script_that_ends_in_a_game_shows_the_game(player, tmp_path):
    (tmp_path / "s.txt").write_text(f"{DAILY}\nplay p\n")
    player.type(f'load "{tmp_path / "s.txt"}"')
    assert player.page.table.isVisible()


def test_pause_hides_the_cards_and_stops_the_clock(player):
    now = [0]
    player.actions.games.clock = lambda: now[0]
    player.actions.dealt["classic"].trigger()
    now[0] = 2
    player.qtbot.waitUntil(lambda: player.page.clock.text() == "0:02")
    player.press(player.page.pause_button)
    now[0] = 100
    player.key("q")
    assert (player.page.table.isVisible(), player.page.table.selected) == (False, [])
    player.key(Qt.Key.Key_Space)
    assert (player.page.table.hasFocus(), player.page.clock.text()) == (True, "0:02")


def test_choices_take_effect_and_are_remembered(player, new_player):
    player.actions.dealt["classic"].trigger()
    player.click(claim_on_screen(player))
    assert player.page.table.motion.state().name == "Running"
    player.page.table.motion.stop()
    for action in (player.actions.clock, player.actions.motion, player.actions.keyboards["Colemak"]):
        action.trigger()
    player.click(claim_on_screen(player))
    assert player.page.table.motion.state().name == "Stopped"
    player.window.close()
    page = new_player().page
    assert (page.clock.isHidden(), page.table.keys[page.table.cards[4]]) == (True, "r")


def test_giving_up_asks_then_shows_what_was_there(player):
    player.actions.dealt["ultra"].trigger()
    player.answer("Keep playing")
    player.press(player.page.resign_button)
    assert not player.game.over
    player.answer("Give up")
    player.press(player.page.resign_button)
    assert len(player.page.side.missed.sets.items) == len(right_claims("ultra", codes(player.game.table)))


def test_hint_marks_the_puzzle_in_view_or_the_game(player):
    player.type(DAILY, "hint p")
    player.actions.hint.trigger()
    assert len(player.window.page.table.hinted) == 2
    assert player.window.solution.note.text().startswith("Hint 2 of 3")
    player.type("play p")
    player.actions.hint.trigger()
    assert (player.window.page.table.hinted, player.page.score.text()) == ((), "0 of 6 found · 1 hint")


@pytest.mark.parametrize("closed", [True, False], ids=["closed", "killed"])
def test_a_game_comes_back_paused_with_the_docks_as_they_were(player, new_player, closed):
    width = player.window.solution_dock.width()
    player.type("start chain")
    player.click(claim_on_screen(player))
    if closed:
        player.window.close()
    later = new_player()
    assert later.page.resume_button.isVisible()
    later.key(Qt.Key.Key_Return)
    assert (later.page.table.isVisible(), later.page.table.cards) == (True, player.page.table.cards)
    later.type(DAILY)
    assert (later.window.solution_dock.isVisible(), later.window.solution_dock.width()) == (True, width)


def test_a_terminal_shares_the_game_without_taking_the_window(player, home):
    with closing(Store(home / "workspace.sqlite")) as store:
        terminal = Games(Session(store), player.actions.games.clock)
        game = terminal.start(moves.new_game, DEALT["junior"], 1)
        player.qtbot.waitUntil(lambda: player.game is not None)
        assert player.window.welcome.isVisible()
        player.press(player.actions.controller.resume_button)
        game = terminal.move(moves.claim, game.claims()[0])
        player.qtbot.waitUntil(lambda: player.page.table.cards == list(game.table))


def test_the_game_goes_on_when_it_cannot_be_stored(player):
    player.type("start junior")
    store, banner = player.window.state.session.store, player.window.storage.banner
    store.execute("PRAGMA query_only = ON")
    player.click(claim_on_screen(player))
    assert (len(player.game.finds), banner.isVisible()) == (1, True)
    player.answer("Cancel")
    assert not player.window.close()
    store.execute("PRAGMA query_only = OFF")
    player.qtbot.waitUntil(banner.isHidden, timeout=6000)
