from random import Random

import pytest

from webapp.engine import IllegalMoveError, MineBoard, MineCell

CHECKS = {"ask": "askable", "mark": "markable", "unmark": "unmarkable", "explore": "explorable"}


@pytest.fixture
def board():
    board = MineBoard.from_rows(["*=*=", "====", "===="])
    board.mark(0, 0)
    board.mark(0, 1)
    board.explore(1, 1)
    return board


@pytest.mark.parametrize(
    ("place", "state", "allowed"),
    [
        ((0, 0), MineCell.MARKED_MINE, {"unmark", "explore"}),
        ((0, 1), MineCell.MARKED_EMPTY, {"unmark", "explore"}),
        ((0, 2), MineCell.UNEXPLORED_MINE, {"mark", "explore"}),
        ((2, 3), MineCell.UNEXPLORED_EMPTY, {"mark", "explore"}),
        ((1, 1), MineCell.CLEARED_EMPTY, {"ask"}),
        ((-1, 0), MineCell.OUT_OF_BOUNDS, set()),
        ((0, 4), MineCell.OUT_OF_BOUNDS, set()),
    ],
)
def test_an_act_whose_check_is_false_raises_and_changes_nothing(board, place, state, allowed):
    assert board.cell(*place) is state
    assert {act for act, check in CHECKS.items() if getattr(board, check)(*place)} == allowed
    for act in CHECKS.keys() - allowed:
        with pytest.raises(IllegalMoveError, match=f"{act} .*{state.name}.*in progress"):
            getattr(board, act)(*place)
    assert str(board) == "FW*=\n=.==\n===="


def test_exploring_clears_one_cell_and_its_mark(board):
    board.explore(0, 1)
    board.explore(2, 3)
    assert (board.num_explored, board.num_marked, board.ask(0, 1), board.ask(2, 3)) == (3, 1, 2, 0)


def test_exploring_a_marked_mine_loses_and_changes_no_cell(board):
    before = str(board)
    board.explore(0, 0)
    assert (board.game_lost, board.game_over, board.game_won) == (True, True, False)
    assert (str(board), board.num_marked, board.num_explored) == (before, 2, 1)
    assert board.ask(1, 1) == 2
    with pytest.raises(IllegalMoveError, match="game is lost"):
        board.unmark(0, 1)


def test_unmarking(board):
    board.unmark(0, 0)
    assert (board.cell(0, 0), board.num_marked) == (MineCell.UNEXPLORED_MINE, 1)


def test_exploring_every_safe_cell_wins():
    board = MineBoard(3, 4, 11, Random(1))
    cells = [(i, j) for i in range(3) for j in range(4)]
    [safe] = [cell for cell in cells if board.cell(*cell) is MineCell.UNEXPLORED_EMPTY]
    board.explore(*safe)
    assert board.game_won


@pytest.mark.parametrize("size", [(1, 5, 1), (5, 101, 1), (5, 5, 0), (5, 5, 25)])
def test_a_wrong_size_is_refused(size):
    with pytest.raises(ValueError, match="must be a whole number"):
        MineBoard(*size)


@pytest.mark.parametrize("rows", [[], ["=*", "="], ["=x", "=="]])
def test_wrong_rows_are_refused(rows):
    with pytest.raises(ValueError, match=r"width|row"):
        MineBoard.from_rows(rows)
