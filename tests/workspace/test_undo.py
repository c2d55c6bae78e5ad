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
from setgui.workspace.session import Session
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


def states_after(session, calls):
    states = [contents(session.workspace)]
    for call in calls:
        with suppress(UserError):
            session.apply(*call)
        if contents(session.workspace) != states[-1]:
            states.append(contents(session.workspace))
    return states


@given(any_edits)
def test_undo_and_redo_walk_through_every_state(calls):
    session = Session()
    states = states_after(session, calls)
    for state in reversed(states[:-1]):
        session.undo()
        assert contents(session.workspace) == state
    with pytest.raises(UserError, match="nothing to undo"):
        session.undo()
    for state in states[1:]:
        session.redo()
        assert contents(session.workspace) == state


@given(any_edits, any_edits)
def test_a_script_is_one_step_in_memory_and_in_the_store(tmp_path_factory, before, inside):
    with closing(Store(tmp_path_factory.mktemp("w") / "w.sqlite")) as store:
        session = Session(store)
        start = states_after(session, before)[-1]
        with session.one_step("script"):
            end = states_after(session, inside)[-1]
        assert contents(store.read()) == end
        if end != start:
            assert session.undo().label == "script"
            assert contents(store.read()) == contents(session.workspace) == start
            session.redo()
            assert contents(store.read()) == end
        used = {picture.key for deck in session.workspace.decks for picture in deck.pictures.values()}
        assert {key for (key,) in store.execute("SELECT key FROM pictures")} == used


def test_a_script_that_swaps_two_names_can_be_undone(tmp_path):
    session = Session(Store(tmp_path / "w.sqlite"))
    start = states_after(session, [(edits.new_puzzle, "a"), (edits.new_puzzle, "b")])[-1]
    with session.one_step("swap"):
        for old, new in ("ac", "ba", "cb"):
            session.apply(edits.rename_puzzle, old, new)
    session.undo()
    assert contents(session.store.read()) == start


def test_a_days_puzzle_is_added_once_even_when_renamed_and_edited():
    session, board = Session(), Board(DECK[:3], "daily-2024-01-02", Origin("daily", "site", "2024-01-02"))
    session.apply(edits.add_board, board)
    session.apply(edits.rename_puzzle, board.name, "mine")
    session.apply(edits.remove_cards, "mine", DECK[:1])
    step = session.apply(edits.add_board, board)
    assert (step.is_empty, step.puzzle.name, step.puzzle.cards) == (True, "mine", DECK[1:3])


def test_another_board_of_the_same_name_replaces_nothing():
    session = Session()
    for some in (DECK[:3], DECK[3:6]):
        session.apply(edits.add_board, Board(some, "my cards", Origin("file", "my cards.txt")))
    assert [puzzle.name for puzzle in session.workspace.puzzles] == ["my-cards", "my-cards-2"]


def test_steps_that_join_are_undone_together():
    session = Session()
    session.apply(deck_edits.add_cards, "a", [["x"]])
    for size in (50, 60, 65):
        session.apply(deck_edits.set_sheet, "a", Sheet(size=size))
    session.undo()
    assert (session.workspace.decks.get("a").sheet, session.history.undo_label) == (Sheet(), "add 1 card to a")
