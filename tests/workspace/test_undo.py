from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from setgui.dobble.making.paper import Sheet
from setgui.errors import UserError
from setgui.files.stored_picture import StoredPicture
from setgui.set.boards.board import Board, Origin
from setgui.set.card import DECK
from setgui.workspace import deck_edits, edits, symbol_edits
from setgui.workspace.editor import Editor
from setgui.workspace.store import Store

names = st.sampled_from("abc")
cards = st.lists(st.sampled_from(DECK[:5]), unique=True, min_size=1, max_size=3)
symbols = st.sampled_from("xyz")
pictures = st.sampled_from([StoredPicture.of(b"one"), StoredPicture.of(b"two")])
any_edits = st.lists(
    st.one_of(
        st.tuples(st.sampled_from([edits.new_puzzle, edits.remove_puzzle, edits.duplicate_puzzle]), names),
        st.tuples(st.just(edits.rename_puzzle), names, names),
        st.tuples(st.sampled_from([edits.add_cards, edits.remove_cards]), names, cards),
        st.tuples(st.just(edits.move_cards), names, cards, st.integers(-1, 5)),
        st.tuples(st.just(edits.put_board), cards.map(lambda some: Board(tuple(some), "x", Origin("paste"))), names),
        st.tuples(st.just(deck_edits.add_cards), names, st.lists(st.lists(symbols, max_size=3), max_size=2)),
        st.tuples(st.sampled_from([deck_edits.remove_deck, deck_edits.duplicate_deck]), names),
        st.tuples(st.just(deck_edits.rename_deck), names, names),
        st.tuples(st.just(deck_edits.remove_card), names, st.integers(0, 2)),
        st.tuples(st.just(deck_edits.rename_symbol), names, symbols, symbols),
        st.tuples(st.just(symbol_edits.give_pictures), names, st.dictionaries(symbols, pictures, min_size=1)),
        st.tuples(st.just(symbol_edits.remove_picture), names, symbols),
    ),
    min_size=5,
    max_size=30,
)


def contents(workspace):
    """With the pictures' bytes, which the store must still be able to give."""
    pictures = [picture.data for deck in workspace.decks for _, picture in sorted(deck.pictures.items())]
    return workspace.puzzles.all, workspace.decks.all, pictures


def states_after(editor, calls):
    states = [contents(editor.workspace)]
    for call in calls:
        with suppress(UserError):
            editor.apply(*call)
        if contents(editor.workspace) != states[-1]:
            states.append(contents(editor.workspace))
    return states


@given(any_edits)
def test_undo_and_redo_walk_through_every_state(calls):
    editor = Editor()
    states = states_after(editor, calls)
    for state in reversed(states[:-1]):
        editor.undo()
        assert contents(editor.workspace) == state
    with pytest.raises(UserError, match="nothing to undo"):
        editor.undo()
    for state in states[1:]:
        editor.redo()
        assert contents(editor.workspace) == state


@given(any_edits, any_edits)
def test_a_script_is_one_step_in_memory_and_in_the_store(tmp_path_factory, before, inside):
    with closing(Store(tmp_path_factory.mktemp("w") / "w.sqlite")) as store:
        editor = Editor(store)
        start = states_after(editor, before)[-1]
        with editor.one_step("script"):
            end = states_after(editor, inside)[-1]
        assert contents(Editor(store).workspace) == end
        if end != start:
            assert editor.undo().label == "script"
            assert contents(Editor(store).workspace) == contents(editor.workspace) == start
            editor.redo()
            assert contents(Editor(store).workspace) == end
        used = {picture.key for deck in editor.workspace.decks for picture in deck.pictures.values()}
        assert {key for (key,) in store.execute("SELECT key FROM pictures")} == used


def test_a_script_that_swaps_two_names_can_be_undone(tmp_path):
    editor = Editor(Store(tmp_path / "w.sqlite"))
    start = states_after(editor, [(edits.new_puzzle, "a"), (edits.new_puzzle, "b")])[-1]
    with editor.one_step("swap"):
        for old, new in ("ac", "ba", "cb"):
            editor.apply(edits.rename_puzzle, old, new)
    editor.undo()
    assert contents(Editor(editor.store).workspace) == start


def test_a_days_puzzle_is_added_once_even_when_renamed_and_edited():
    editor, board = Editor(), Board(DECK[:3], "daily-2024-01-02", Origin("daily", "site", "2024-01-02"))
    editor.apply(edits.add_board, board)
    editor.apply(edits.rename_puzzle, board.name, "mine")
    editor.apply(edits.remove_cards, "mine", DECK[:1])
    step = editor.apply(edits.add_board, board)
    assert (step.is_empty, step.puzzle.name, step.puzzle.cards) == (True, "mine", DECK[1:3])


def test_another_board_of_the_same_name_replaces_nothing():
    editor = Editor()
    for some in (DECK[:3], DECK[3:6]):
        editor.apply(edits.add_board, Board(some, "my cards", Origin("file", "my cards.txt")))
    assert [puzzle.name for puzzle in editor.workspace.puzzles] == ["my-cards", "my-cards-2"]


def test_steps_that_join_are_undone_together():
    editor = Editor()
    editor.apply(deck_edits.add_cards, "a", [["x"]])
    for size in (50, 60, 65):
        editor.apply(deck_edits.set_sheet, "a", Sheet(size=size))
    editor.undo()
    assert (editor.workspace.decks.get("a").sheet, editor.history.undo_label) == (Sheet(), "add 1 card to a")
