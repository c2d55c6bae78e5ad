"""What becomes of the work when the workspace file is deleted, renamed or copied over while it is open."""

import shutil
from pathlib import Path

import pytest

from setgui.errors import StoreError
from setgui.files.stored_picture import StoredPicture
from setgui.progress import Progress
from setgui.workspace import deck_edits, edits, symbol_edits
from setgui.workspace.backups import copier
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store

FORMAT_2 = Path(__file__).with_name("released") / "format-2.sqlite"  # written by the release that had that format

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


@posix_only
def test_a_file_that_is_put_back_goes_on_being_used(harmed):
    editor, path = harmed(rename, keep_unsaved=True)
    editor.apply(edits.new_puzzle, "later")
    path.with_name("moved.sqlite").rename(path)
    editor.refresh()
    assert (editor.trouble, names(Editor(Store(path)).workspace)) == ("", ["since", "later", "zoo"])


@posix_only
def test_a_terminal_says_how_to_rescue_what_a_vanished_file_held(tmp_path):
    editor = Editor(Store(tmp_path / "work.sqlite"))
    (tmp_path / "work.sqlite").unlink()
    with pytest.raises(StoreError, match=r"was deleted.*backup to"):
        editor.apply(deck_edits.add_cards, "zoo", [["cat"]])
    editor.store.close()


@pytest.mark.parametrize("harm", HARMS[:-1])
def test_the_window_notices_and_can_store_everything_in_a_new_file(harmed, harm):
    editor, path = harmed(harm, keep_unsaved=True)
    editor.refresh()
    assert "while setgui had it open" in editor.trouble
    assert editor.documents.has_unsaved
    editor.apply(edits.new_puzzle, "later")
    copier(editor)(new := path.with_name("new.sqlite"), Progress())
    editor.documents.switch_to(Store(new))
    assert (editor.trouble, editor.documents.has_unsaved) == ("", False)
    for workspace in (editor.workspace, Editor(Store(new)).workspace):
        assert names(workspace) == ["since", "later", "zoo"]
        assert workspace.decks.get("zoo").pictures["cat"].data == b"a cat"
