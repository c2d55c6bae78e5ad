"""The window's ways back: what was recently removed, backups, and a workspace that was replaced."""

import shutil
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from setgui.files.places import default_workspace
from setgui.ui.keeping import open_editor
from setgui.ui.keeping_dialogs import BackupDialog, RemovedDialog
from setgui.workspace import backups
from tests.ui.driving import PATIENCE, answer, button_in, click, dialog, enter, names, press


def rows(table):
    return [(item.text(0), item.text(1)) for item in map(table.topLevelItem, range(table.topLevelItemCount()))]


@pytest.fixture
def backed_up(qtbot, window):
    enter(qtbot, window, "new old")
    window.keeper.keep_up()
    qtbot.waitUntil(lambda: not window.keeper.daily_jobs.busy, timeout=PATIENCE)
    enter(qtbot, window, "new since")
    return window


def test_what_was_removed_is_restored_by_keys_after_a_restart(qtbot, open_window):
    first = open_window()
    enter(qtbot, first, "deal 12 as <b>p", "remove <b>p", "dobble add a b to d", "dobble remove d")
    first.close()
    window = open_window()
    window.keeper.removed_action.trigger()
    removed = dialog(qtbot, RemovedDialog)
    assert rows(removed.list) == [("d", "Removed deck"), ("<b>p", "Removed puzzle")]
    qtbot.waitUntil(removed.list.hasFocus)
    press(Qt.Key.Key_Down)
    press(Qt.Key.Key_Return)
    assert (names(window), len(window.state.puzzle.cards), rows(removed.list)) == (
        ["<b>p"],
        12,
        [("d", "Removed deck")],
    )


def test_a_deck_comes_back_in_the_window_where_it_was_removed(qtbot, window):
    enter(qtbot, window, "dobble make 3 as zoo")
    actions = window.tool_actions.show_analyser().deck_actions
    actions.remove.trigger()
    actions.removed.trigger()
    removed = dialog(qtbot, RemovedDialog)
    assert rows(removed.list) == [("zoo", "Removed deck")]
    click(removed.restore_button)
    assert window.state.deck.name == "zoo"
    removed.reject()


def test_erasing_asks_first_and_names_the_backup_that_holds_it(qtbot, backed_up):
    enter(qtbot, backed_up, "remove old")
    backed_up.keeper.removed_action.trigger()
    removed = dialog(qtbot, RemovedDialog)
    for choice, left in (("Cancel", 1), ("Erase all", 0)):
        answer(choice)
        click(removed.erase_button)
        assert len(rows(removed.list)) == left
    qtbot.waitUntil(removed.notice.isVisible, timeout=PATIENCE)
    assert "workspace.sqlite.backups" in removed.notice.message.text()


def test_an_empty_workspace_gets_no_backup_and_a_used_one_gets_one_a_day(qtbot, window):
    for line, count in (("help", 0), ("new a", 1), ("new b", 1)):
        enter(qtbot, window, line)
        window.keeper.keep_up()
        qtbot.waitUntil(lambda: not window.keeper.daily_jobs.busy, timeout=PATIENCE)
        assert len(backups.backups_of(default_workspace())) == count


def test_a_restore_can_itself_be_taken_back(backed_up):
    core = backed_up.state.core
    for hours, wanted in ((1, ["old"]), (2, ["old", "since"])):
        core.clock = partial(float, core.clock() + 3600 * hours)
        answer("Restore", BackupDialog)
        backed_up.keeper.restore_action.trigger()
        assert (names(backed_up), backed_up.keeper.banner.isVisible()) == (wanted, False)


def test_a_backup_by_hand_is_offered_for_restoring(qtbot, window, tmp_path, monkeypatch):
    enter(qtbot, window, "new mine")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "stick"), ""))
    window.keeper.back_up_action.trigger()
    assert rows(BackupDialog(window, default_workspace()).list)[0][0] == "stick.sqlite"


def test_a_damaged_workspace_is_left_alone_and_its_backup_is_offered(backed_up, home):
    backed_up.close()
    backed_up.state.editor.store.close()
    (home / "workspace.sqlite").write_text("junk")
    answer("Restore a backup…")
    answer("Restore", BackupDialog)
    editor = open_editor(None)
    assert ([each.name for each in editor.workspace.puzzles], editor.store.path) == (["old"], default_workspace())
    assert (home / "workspace.sqlite").read_text() == "junk"


def test_a_workspace_that_was_copied_over_is_refused_until_it_is_opened_again(backed_up, home):
    shutil.copyfile(backups.backups_of(default_workspace())[0].path, home / "workspace.sqlite")
    backed_up.state.editor.refresh()
    assert "was replaced" in backed_up.keeper.banner.message.text()
    answer("Go on and lose it")
    click(button_in(backed_up.keeper.banner, "Open it again"))
    assert (names(backed_up), backed_up.keeper.banner.isVisible()) == (["old"], False)
