from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest

from setgui.errors import StoreError, UserError
from setgui.play import moves
from setgui.play.game import LEASE_SECONDS
from setgui.set.boards.board import Board, Origin
from setgui.set.boards.daily.offline import offline_board
from setgui.workspace import edits
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor
from setgui.workspace.games import Games
from setgui.workspace.store import Store
from tests import games as playing
from tests.daily_site import CARDS


@pytest.fixture
def now():
    return [1000.0]


@pytest.fixture
def program(home, now):
    """Starts another program on the test's workspace."""
    started = []

    def program(attended=False):
        started.append(
            games := Games(Editor(Store(home / "w.sqlite", patience=0), keep_unsaved=attended), lambda: now[0])
        )
        games.attended = attended
        games.editor.refresh()
        return games

    yield program
    for games in started:
        games.editor.store.close()


def start(games, mode="junior"):
    return playing.start(games, mode)


def find(games):
    return games.move(playing.find)


def past(games):
    return [(game.position.mode.name, game.outcome) for game in games.past_games().read()]


def test_two_programs_take_turns_at_one_game_and_record_it_once(program):
    one, other = program(), program()
    turns = 0
    game = start(one)
    while not game.over:
        turns += 1
        game = find((one, other)[turns % 2])
    one.editor.refresh()
    other.editor.refresh()
    assert (len(game.finds), one.game, other.game) == (turns, game, game)
    assert past(one) == [("junior", "finished")]
    assert program().game is None


def test_moves_in_any_program_leave_undo_alone(program):
    one, other = program(), program()
    one.editor.apply(edits.new_puzzle, "p")
    start(one)
    find(other)
    assert one.editor.undo().label == "new puzzle p"
    assert len(find(one).finds) == 2


@pytest.mark.parametrize(("attended", "seconds"), [(True, LEASE_SECONDS), (False, 500)])
def test_the_clock_runs_on_between_terminals_but_not_after_a_killed_window(program, now, attended, seconds):
    start(program(attended))
    now[0] += 500
    assert find(program()).watch.seconds(now[0]) == seconds


def test_a_new_game_records_the_old_one_only_if_it_was_played(program):
    games = program()
    start(games, "chain")
    start(games, "ultra")
    find(games)
    start(games)
    assert past(games) == [("ultra", "resigned")]


def test_in_a_terminal_a_move_that_cannot_be_stored_changes_nothing(program):
    games = program()
    game = start(games)
    with program().editor.store.transaction(), pytest.raises(StoreError):
        find(games)
    assert games.game == program().game == game


def test_in_a_window_the_game_goes_on_and_is_stored_later(program):
    games = program(attended=True)
    start(games)
    with program().editor.store.transaction():
        while not find(games).over:
            games.editor.refresh()
        assert "locked" in games.editor.trouble
    games.editor.refresh()
    assert (games.editor.trouble, games.editor.documents.has_unsaved, past(program())) == (
        "",
        False,
        [("junior", "finished")],
    )


def test_clearing_history_spares_the_game_in_progress(program):
    games = program()
    start(games)
    games.move(moves.resign)
    game = start(games)
    games.clear_records()
    assert (past(program()), program().game) == ([], game)


def test_a_damaged_game_is_named_and_can_be_replaced(program):
    games = program()
    start(games)
    games.editor.store.execute("UPDATE documents SET body = replace(body, 'junior', '') WHERE kind = 'game'")
    games = program()
    with pytest.raises(UserError, match="damaged"):
        find(games)
    start(games)
    assert find(games).finds


def test_the_record_of_a_game_counts_as_unsaved_behind_a_new_game(program):
    games = program(attended=True)
    games.editor.store.execute("PRAGMA query_only = 1")
    start(games)
    while not find(games).over:
        pass
    start(games)
    assert games.editor.documents.has_unsaved
    games.editor.store.execute("PRAGMA query_only = 0")
    games.editor.refresh()
    assert (games.editor.documents.has_unsaved, past(program())) == (False, [("junior", "finished")])


def test_answers_shown_in_one_program_count_in_a_later_one(program):
    solver = program()
    puzzle = solver.editor.apply(edits.add_board, offline_board(date(2024, 3, 1))).puzzle
    Core(solver.editor).reveal(puzzle.cards)
    assert program().start_puzzle(puzzle).assisted


@pytest.mark.parametrize("attended", [True, False])
def test_a_deck_that_was_played_before_is_assisted(program, attended):
    games = program(attended)

    def is_assisted(mode, seed):
        return playing.start(games, mode, seed).assisted

    assert not is_assisted("junior", 70)
    assert not is_assisted("junior", 70)  # it was only looked at
    find(games)
    assert is_assisted("junior", 70)
    assert (is_assisted("junior", 7), is_assisted("classic", 70)) == (False, False)
    assert is_assisted("junior", 70)


@pytest.mark.parametrize("names", [["daily-2024-03-08", "mine"], ["mine", "daily-2024-03-07", "daily-2024-03-08", "x"]])
def test_a_listed_daily_set_keeps_its_date_when_renamed(program, names):
    games = program()
    games.editor.apply(edits.put_board, Board(CARDS, "pasted", Origin("paste")), names[0])
    for old, new in pairwise(names):
        games.editor.apply(edits.rename_puzzle, old, new)
    later = program()
    labels = later.start_puzzle(later.editor.workspace.puzzles.get(names[-1])).position.labels
    assert (labels.daily, labels.day) == ("daily", "2024-03-08")


def test_a_second_list_for_a_date_is_added_unless_it_is_the_same():
    editor, board = Editor(), Board(CARDS, "daily-2024-03-08", Origin("paste"))
    boards = board, board, replace(board, cards=CARDS[:-1])
    assert [editor.apply(edits.add_board, each).is_empty for each in boards] == [False, True, False]


def test_a_game_that_is_stored_late_leaves_a_record_of_the_one_it_displaces(program):
    window, terminal = program(attended=True), program()
    window.editor.store.execute("PRAGMA query_only = 1")
    game = start(window)
    start(terminal, "ultra")
    find(terminal)
    window.editor.store.execute("PRAGMA query_only = 0")
    window.editor.refresh()
    assert (program().game, past(program())) == (game, [("ultra", "resigned")])
