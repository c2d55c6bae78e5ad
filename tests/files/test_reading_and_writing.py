import os
import tracemalloc

import pytest

from setgui.errors import UserError
from setgui.files.reading import MB, read_bytes, read_text
from setgui.files.writing import replacing, write_text


def read(path):
    return read_text(path, MB, "a script")


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="is a folder, not a script"):
        read(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="device or a pipe"):
        read(tmp_path / "pipe")
    with pytest.raises(UserError, match="device or a pipe"):
        write_text(tmp_path / "pipe", "x")


def test_a_large_file_is_refused_with_the_limit(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(100 * MB)
    with pytest.raises(UserError, match="up to 1 MB"):
        read(tmp_path / "big")


def test_a_small_file_takes_little_memory_whatever_the_limit(tmp_path):
    (tmp_path / "small").write_bytes(b"cat")
    tracemalloc.start()
    try:
        assert read_bytes(tmp_path / "small", 250 * MB, "a script") == b"cat"
        assert tracemalloc.get_traced_memory()[1] < 10 * MB
    finally:
        tracemalloc.stop()


def test_a_binary_file_is_refused(tmp_path):
    (tmp_path / "blob").write_bytes(bytes(range(256)))
    with pytest.raises(UserError, match="binary"):
        read(tmp_path / "blob")


def test_a_missing_file_gets_its_neighbours_name(tmp_path):
    (tmp_path / "puzzle.txt").touch()
    with pytest.raises(UserError, match=r"Did you mean puzzle\.txt"):
        read(tmp_path / "puzle.txt")


@pytest.mark.windows
@pytest.mark.parametrize("shared", [True, False])
def test_a_file_that_another_program_holds_is_named_as_the_cause(tmp_path, shared):
    import _winapi

    path = tmp_path / "open.txt"
    path.write_text("old")
    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, int(shared), 0, _winapi.OPEN_EXISTING, 0, 0)
    with pytest.raises(UserError, match=r"open\.txt: another program has it open"):
        write_text(path, "new")
    _winapi.CloseHandle(handle)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("open.txt", "old")]


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "kept.txt"
    path.write_text("old")

    def fill_the_disk():
        with replacing(path) as draft:
            draft.write_text("half")
            raise OSError(28, "No space left on device")

    with pytest.raises(UserError, match="No space left"):
        fill_the_disk()
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_goes_through_a_link_and_keeps_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_text(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(UserError, match="there is no folder"):
        write_text(tmp_path / "nowhere" / "x.txt", "x")
