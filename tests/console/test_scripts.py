from contextlib import closing
from pathlib import Path

import pytest

from setgui.console.interpreter import Interpreter
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store


def script(name, *lines):
    Path(name).write_text("\n".join(lines))


def test_a_script_goes_on_past_an_error_and_then_fails(console):
    script("s.txt", "# a comment", "new a", "", "new a", "new b")
    console("load s.txt")
    assert [(result.command, result.ok) for result in console.results] == [
        ("new a", True),
        ("new a", False),
        ("new b", True),
        ("load s.txt", False),
    ]
    assert console.results[1].reply.error.startswith("s.txt:4: ")
    assert console("display")["puzzles"] == ["a", "b"]


def test_undo_takes_one_line_inside_a_script_and_the_whole_script_after_it(console):
    script("inner.txt", "new c", "new d")
    script("s.txt", "new a", "new b", "undo", "load inner.txt", "load inner2.txt", "undo")
    script("inner2.txt", "new e", "new f")
    assert console("new first", "load s.txt", "display")["puzzles"] == ["first", "a", "c", "d"]
    assert console("undo", "display")["puzzles"] == ["first"]
    assert console("redo", "display")["puzzles"] == ["first", "a", "c", "d"]


def test_a_cycle_is_an_error(console):
    script("a.txt", "load b.txt")
    script("b.txt", "load ./a.txt", "new kept")
    assert not console("load a.txt")["ok"]
    assert "a.txt → b.txt → a.txt" in console.results[0].reply.error
    assert console("display")["puzzles"] == ["kept"]


def test_nesting_has_a_limit(console):
    for depth in range(60):
        script(f"{depth}.txt", f"load {depth + 1}.txt")
    console("load 0.txt")
    assert "50 deep" in console.results[0].reply.error


def test_exit_ends_every_script(console):
    script("inner.txt", "exit", "new never")
    script("s.txt", "new a", "load inner.txt", "new nor-this")
    assert console("load s.txt")["ok"]
    assert console.core.exiting
    assert console("display")["puzzles"] == ["a"]


def test_paths_are_relative_to_the_working_folder(console):
    Path("sub").mkdir()
    script("sub/s.txt", "load cards.txt as p")
    script("cards.txt", "1RFD")
    assert console("load sub/s.txt")["ok"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_scripts_read_in_any_encoding_and_line_end(console, encoding, end):
    Path("s.txt").write_bytes(f"new\u00a0café{end}add 1RFD to café{end}".encode(encoding))
    assert console("load s.txt", "display café")["cards"] == ["1RFD"]


@pytest.mark.parametrize("text", ["1RFD 2RFD\n3RFD", "Daily Set for Monday\none red solid oval\ntwo red solid ovals"])
def test_a_card_list_gets_one_error_that_suggests_as(console, text):
    script("cards.txt", text)
    assert " as " in console("load cards.txt")["error"]
    assert len(console.results) == 1


@pytest.fixture
def stored(tmp_path):
    with closing(Store(tmp_path / "w.sqlite")) as store:
        (tmp_path / "s.txt").write_text("".join(f"new p{number}\n" for number in range(300)))
        yield Interpreter(Core(Editor(store)))


def stored_names(tmp_path):
    with closing(Store(tmp_path / "w.sqlite", patience=0)) as store:
        return [puzzle.name for puzzle in Editor(store).workspace.puzzles]


def test_a_script_commits_in_batches_and_replies_only_for_what_is_committed(stored, tmp_path):
    batches = 0
    for count, result in enumerate(stored.run_script(tmp_path / "s.txt"), 1):
        assert not stored.core.editor.documents.is_locked
        if count == 1 or result.ends_batch:
            assert len(stored_names(tmp_path)) >= count
        batches += result.ends_batch
    assert batches < count == 300


def test_lines_that_could_not_be_committed_fail_and_so_does_their_script(stored, tmp_path):
    stored.core.editor.store.execute("PRAGMA max_page_count = 1")
    *lines, whole = stored.run(f'load "{tmp_path / "s.txt"}"')
    answered = [result.command.split()[1] for result in lines if result.ok]
    assert answered == stored_names(tmp_path) == [puzzle.name for puzzle in stored.core.editor.workspace.puzzles]
    assert (len(lines), "disk is full" in whole.reply.error) == (300, True)
