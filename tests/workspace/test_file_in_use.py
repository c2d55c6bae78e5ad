"""What becomes of the work when the workspace file is old, or is deleted, renamed or copied over while it is open."""

import shutil
from pathlib import Path

import pytest

from setgui.errors import StoreError
from setgui.files.stored_picture import StoredPicture
from setgui.workspace import deck_edits, edits, symbol_edits
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor
from setgui.workspace.schema import VERSION
from setgui.workspace.store import Store

FORMAT_2 = Path(__file__).with_name("format-2.sqlite")  # written by the release that had that format

posix_only = pytest.mark.posix  # Windows keeps an open file in its place


def names(workspace):
    return [item.name for item in (*workspace.puzzles, *workspace.decks)]


def filled(path):
    editor = Editor(Store(path))
    editor.apply(deck_edits.add_cards, "zoo", [["cat", "dog"]])
    editor.apply(symbol_edits.give_pictures, "zoo", {"cat": StoredPicture.of(b"a cat")})
    editor.store.close()


def delete(path, backup):
    path.unlink()


def rename(path, backup):
    path.rename(path.with_name("moved.sqlite"))


def copy_over(path, backup):
    shutil.copyfile(backup, path)


def move_over(path, backup):
    backup.replace(path)


def copy_another_over(path, backup):
    shutil.copyfile(FORMAT_2, path)


HARMS = [*(pytest.param(harm, marks=posix_only) for harm in (delete, rename, move_over)), copy_over, copy_another_over]


@pytest.fixture
def harmed(tmp_path):
    def harmed(harm, keep_unsaved):
        path = tmp_path / "w.sqlite"
        filled(path)
        backup = shutil.copyfile(path, tmp_path / "backup.sqlite")
        editor = Editor(Store(path), keep_unsaved=keep_unsaved)
        editor.apply(edits.new_puzzle, "since")
        harm(path, backup)
        return editor, path

    return harmed


@pytest.mark.parametrize("harm", HARMS)
def test_in_a_terminal_the_next_edit_fails_and_the_file_is_left_alone(harmed, harm):
    editor, path = harmed(harm, keep_unsaved=False)
    there = path.exists() and path.read_bytes()
    editor.refresh()
    with pytest.raises(StoreError, match="while setgui had it open"):
        editor.apply(edits.new_puzzle, "later")
    assert names(editor.workspace) == ["since", "zoo"]
    editor.store.close()
    assert (path.exists() and path.read_bytes()) == there


@pytest.mark.parametrize("harm", HARMS[:-1])
def test_the_window_notices_and_takes_everything_along_to_the_next_file(harmed, harm):
    editor, path = harmed(harm, keep_unsaved=True)
    editor.refresh()
    assert "while setgui had it open" in editor.trouble
    assert editor.has_unsaved
    editor.apply(edits.new_puzzle, "later")
    assert editor.move_to(Store(path), bring_all=True) == 0
    assert (editor.trouble, editor.has_unsaved) == ("", False)
    stored = Store(path).read()
    assert names(stored) == ["since", "later", "zoo"]
    assert stored.decks.get("zoo").pictures["cat"].data == b"a cat"


@posix_only
def test_a_file_that_is_put_back_goes_on_being_used(harmed):
    editor, path = harmed(rename, keep_unsaved=True)
    editor.apply(edits.new_puzzle, "later")
    path.with_name("moved.sqlite").rename(path)
    editor.refresh()
    assert (editor.trouble, names(Store(path).read())) == ("", ["since", "later", "zoo"])


def test_a_file_of_format_2_opens_whole_and_takes_decks(tmp_path):
    path = shutil.copyfile(FORMAT_2, tmp_path / "w.sqlite")
    filled(path)
    core = Core(Editor(Store(path)))
    daily, typed = core.editor.workspace.puzzles
    assert (daily.name, daily.origin.day, len(daily.cards)) == ("offline-2024-01-02", "2024-01-02", 12)
    assert (typed.name, str(typed.cards)) == ("課題", "(1RFD, 2RFD, 3RFD)")
    assert (len(core.games.records()), core.games.in_progress.position.mode.name) == (1, "junior")
    assert core.editor.workspace.decks.get("zoo").cards == (("cat", "dog"),)
    assert core.editor.store.execute("PRAGMA user_version") == [(VERSION,)]
    assert list(tmp_path.iterdir()) == [path]


def test_an_older_file_that_cannot_be_written_can_still_be_read(tmp_path, monkeypatch):
    path = shutil.copyfile(FORMAT_2, tmp_path / "w.sqlite")
    monkeypatch.setattr("os.access", lambda *_: False)
    editor = Editor(Store(path))
    assert names(editor.workspace) == ["offline-2024-01-02", "課題"]
    with pytest.raises(StoreError, match="read-only"):
        editor.apply(edits.new_puzzle, "p")
    assert path.read_bytes() == FORMAT_2.read_bytes()


def test_a_picture_is_stored_once_and_goes_with_its_last_use_though_undo_brings_it_back(tmp_path):
    path, data = tmp_path / "w.sqlite", bytes(range(256)) * 2000
    first = Editor(Store(path))
    empty = path.stat().st_size
    first.apply(deck_edits.add_cards, "a", [["x"]])
    first.apply(symbol_edits.give_pictures, "a", {"x": StoredPicture.of(data)})
    first.apply(deck_edits.duplicate_deck, "a")
    assert 0.9 * len(data) < path.stat().st_size - empty < 1.1 * len(data)
    editor = Editor(Store(path))
    for name in ("a", "a-copy"):
        editor.apply(deck_edits.remove_deck, name)
    assert path.stat().st_size == empty
    editor.undo()
    assert Store(path).read().decks.get("a-copy").pictures["x"].data == data


@posix_only
def test_a_terminal_says_how_to_rescue_what_a_vanished_file_held(tmp_path):
    editor = Editor(Store(tmp_path / "work.sqlite"))
    (tmp_path / "work.sqlite").unlink()
    with pytest.raises(StoreError, match=r"was deleted.*dobble save"):
        editor.apply(deck_edits.add_cards, "zoo", [["cat"]])
    editor.store.close()


@pytest.mark.parametrize(("was_shown", "lost"), [(True, 0), (False, 1)])
def test_pictures_that_were_overwritten_before_they_were_read_are_counted(tmp_path, was_shown, lost):
    Store(tmp_path / "empty.sqlite").close()
    filled(tmp_path / "w.sqlite")
    editor = Editor(Store(tmp_path / "w.sqlite"), keep_unsaved=True)
    if was_shown:
        assert editor.workspace.decks.get("zoo").pictures["cat"].data == b"a cat"
    copy_over(tmp_path / "w.sqlite", tmp_path / "empty.sqlite")
    editor.refresh()
    assert editor.move_to(Store(tmp_path / "new.sqlite"), bring_all=True) == lost
    assert names(editor.workspace) == ["zoo"]
