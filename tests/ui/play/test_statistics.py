from setgui.ui.play import statistics


def opened(player):
    player.actions.statistics.trigger()
    dialog = player.window.findChild(statistics.StatisticsDialog)
    player.qtbot.waitUntil(lambda: not dialog.worker.busy)
    return dialog


def finish(player):
    while not player.game.over:
        player.click(claim := player.game.claims()[0])
        assert player.game.finds[-1].cards == claim


def test_past_games_are_summed_up_exported_and_cleared(player, tmp_path, monkeypatch):
    player.type("daily offline as =p", "play =p")
    finish(player)
    player.type("start junior", "hint")
    finish(player)
    dialog = opened(player)
    assert dialog.streaks.text().endswith("Unofficial daily streak: 1 day (longest 1)")
    assert dialog.streaks.text().startswith("Daily Set streak: 0 days")
    assert ["Junior", "1", "1", "1", "–", "–", "100%"] in dialog.summary.rows
    assert [(row[2], row[-1]) for row in dialog.history.rows] == [("seed 7", "1"), ("=p (unofficial)", "–")]
    assert len(dialog.plot.games) == 1
    for tab in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(tab)
        assert dialog.grab().height() <= 600
    monkeypatch.setattr(statistics, "choose_to_save", lambda *_: tmp_path / "games.csv")
    player.press(dialog.export_button)
    assert ",find-all,'=p,unofficial," in (tmp_path / "games.csv").read_text("utf-8")
    player.answer("Erase them")
    player.press(dialog.clear_button)
    assert (dialog.history.rows, player.actions.games.records()) == ([], [])
    assert player.window.page.isVisible()


def test_a_damaged_record_is_left_out_and_said_so(player):
    player.type("start junior", "resign")
    player.window.state.session.store.execute("INSERT INTO past_games (game) VALUES ('[]')")
    dialog = opened(player)
    assert (len(dialog.history.rows), dialog.message.message.text()) == (1, "1 record is damaged, and left out.")
