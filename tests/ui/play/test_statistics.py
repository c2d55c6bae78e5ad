import json

from PySide6.QtCore import Qt

from setgui.ui.play import statistics_dialog
from tests.games import FIRST_RELEASE


def opened(player):
    player.actions.statistics.trigger()
    dialog = player.window.findChild(statistics_dialog.StatisticsDialog)
    player.qtbot.waitUntil(lambda: not dialog.jobs.busy)
    return dialog


def test_past_games_are_summed_up_exported_and_cleared(player, tmp_path, monkeypatch):
    player.type("daily offline as =p", "play =p")
    player.finish()
    player.type("start junior", "hint")
    player.finish()
    dialog = opened(player)
    assert dialog.streaks.text().endswith("Unofficial daily streak: 1 day (longest 1)")
    assert dialog.streaks.text().startswith("Daily Set streak: 0 days")
    assert ["Junior", "1", "1", "1", *["–"] * 5, "100%"] in dialog.summary.rows
    assert [(row[2], row[-1]) for row in dialog.history.rows] == [("", "1 hint"), ("=p", "–")]
    assert dialog.history.rows[1][1] == "Unofficial daily"
    assert len(dialog.plot.dots) == 1
    for tab in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(tab)
        assert dialog.minimumSizeHint().height() <= 470
    monkeypatch.setattr(statistics_dialog, "choose_to_save", lambda *_: tmp_path / "games.csv")
    player.press(dialog.export_button)
    player.qtbot.waitUntil(lambda: not dialog.jobs.busy)
    assert ",find-all,'=p,unofficial," in (tmp_path / "games.csv").read_text("utf-8")
    player.answer("Erase them")
    player.press(dialog.clear_button)
    assert (dialog.history.rows, player.actions.games.past_games().count) == ([], 0)


def add_record(player, text):
    documents = player.window.state.editor.documents
    with documents.changing():
        documents.add("record", json.loads(text), 0)


def test_a_damaged_record_is_left_out_and_said_so(player):
    player.type("start junior", "resign")
    add_record(player, "[]")
    dialog = opened(player)
    assert (len(dialog.history.rows), dialog.message.message.text()) == (1, "1 record is damaged, and left out.")


def test_any_game_in_the_history_opens_in_review(player):
    for text in FIRST_RELEASE[:3]:
        add_record(player, text)
    dialog = opened(player)
    dialog.tabs.setCurrentIndex(2)
    player.qtbot.keyClick(dialog.history, Qt.Key.Key_Down)
    player.press(dialog.review_button)
    review = player.review
    assert (review.headline.text(), review.finds.texts.rowCount()) == ("0:42, your best Daily Set", 6)
    assert len(review.view.table.cards) == 12


def test_games_against_the_computer_show_as_won_and_lost(player):
    player.type("start junior with easy")
    player.finish()
    player.type("start junior with easy", "pass", "resign")
    dialog = opened(player)
    assert dialog.summary.rows[0][4:7] == ["1", "0", "1"]
    assert [row[2].split()[0] for row in dialog.history.rows] == ["Lost", "Won"]
