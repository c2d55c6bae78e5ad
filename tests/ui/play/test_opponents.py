from PySide6.QtCore import Qt

from setgui.play.modes import SET_MODES
from setgui.play.moves import quickest_plan
from setgui.ui.kit.settings import settings
from setgui.ui.play.set.new_game import NewGameDialog
from tests.games import cards_of, wrong_cards
from tests.ui.driving import dialog, open_text


def new_game_dialog(player):
    player.actions.play.trigger()
    return dialog(player.qtbot, NewGameDialog)


def type_cards(player, cards):
    player.key(*(player.table.area.keys[card] for card in cards))


def test_the_dialog_starts_a_game_with_players_and_remembers_the_choices(player):
    new = new_game_dialog(player)
    assert new.mode.name == "classic"
    player.press(new.modes.more_button)
    new.modes.choose(SET_MODES["ghost"])
    for add in (new.players.add_person, new.players.add_computer):
        player.press(add)
    player.qtbot.keyClicks(new.players.seats[1].name, "easy")
    player.press(new.start_button)
    assert "name of a computer" in new.problem.message.text()
    player.qtbot.keyClicks(new.players.seats[1].name, " <b>Ann")
    player.press(new.side.seed_button)
    player.qtbot.keyClicks(new.seed, "x")
    player.press(new.start_button)
    assert "Seed" in new.problem.message.text()
    new.seed.setText("12")
    new.players.seats[1].younger.click()
    new.side.length.setCurrentIndex(0)
    player.press(new.start_button)
    game = player.game
    assert (game.position.mode.name, game.seed) == ("ghost", 12)
    assert [each.name for each in game.players] == ["Player 1", "easy <b>Ann", "medium"]
    assert ([each.younger for each in game.players], game.position.length) == ([False, True, False], "short")
    again = new_game_dialog(player)
    assert (again.mode.name, again.players.players(), player.game.paused) == ("ghost", game.players, True)


def test_play_beside_a_puzzle_offers_that_puzzle_and_from_home_the_last_game(player, tmp_path):
    settings().setValue("play/mode", "junior")
    open_text(player.qtbot, player.window, tmp_path / "p.txt", "1RFD 2GSS 3POO")
    beside = new_game_dialog(player)
    assert beside.mode.of_puzzle
    beside.reject()
    player.window.go_home()
    assert new_game_dialog(player).mode.name == "junior"


def test_a_computer_takes_its_set_when_due_and_shows_it(player):
    player.type("start classic with hard")
    plan = quickest_plan(player.game)
    player.wait(plan.seconds - 1)
    assert player.game.finds == ()
    player.wait(1.5)
    assert (player.game.scores, player.table.news.headline.text()) == ([0, 1], "A set for the computer (hard)")
    assert tuple(player.table.area.marks.claim.places) == cards_of(plan.claim)


def test_a_computer_does_not_snatch_a_half_picked_set(player):
    player.type("start classic with hard")
    first, second, last = cards_of(quickest_plan(player.game).claim)
    player.wait(quickest_plan(player.game).seconds - 1)
    for card in (first, second):
        type_cards(player, [card])
        player.wait(2)
    type_cards(player, [last])
    assert player.game.scores == [1, 0]


def test_people_call_by_key_or_button_and_pay_for_wrong_and_late_claims(player):
    player.type("start classic with ann bob cy dee")
    type_cards(player, player.position.claims[0])
    assert (player.game.finds, player.table.news.headline.text()) == ((), "Call “Set!” first")
    player.key(Qt.Key.Key_Return, Qt.Key.Key_Space)
    assert (player.page.players.tiles[1].status.text(), player.table.picks) == ("5 s to pick", [])
    type_cards(player, player.position.claims[0])
    player.key(Qt.Key.Key_Backspace)
    type_cards(player, wrong_cards(player.position))
    player.press(player.page.players.tiles[0].call_button)
    player.click(player.position.claims[0])
    player.key("p")
    type_cards(player, player.position.table[:1])
    player.wait(5)
    assert ([tile.score.text() for tile in player.page.players.tiles[:4]], player.table.picks) == (
        ["1", "1", "−1", "−1"],
        [],
    )


def test_each_of_eight_people_has_a_key_and_a_tile_in_a_small_window(player):
    player.window.resize(1024, 640)
    player.type("start classic seed 1 with a b c d e f g h")
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Backspace, *"pl09o"):
        player.key(key)
        type_cards(player, player.position.claims[0])
    assert [tile.score.text() for tile in player.page.players.tiles if tile.isVisible()] == ["1"] * 8
    assert player.window.size().toTuple() == (1024, 640)
