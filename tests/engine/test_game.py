from collections import Counter
from functools import partial
from random import Random

import pytest

from tests.boards import F
from webapp.engine import LEVELS, Action, Game, Layout, Move, Size, SizeError, Status, lay_mines


def play(game, *moves):
    """Moves are written as an action's letter, a row and a column."""
    game = Game.from_layout(game) if isinstance(game, Layout) else game
    for action, row, column in moves:
        game = game.play(Move(Action(action), int(row) * game.size.width + int(column)))
    return game


OPENED = play(F, "r44")


def test_a_zero_floods():
    assert OPENED.view().rows() == ["###10", "12110", "00000", "00000", "00000"]


def test_a_chord_without_flags_changes_nothing():
    assert play(OPENED, "c10") is OPENED


def test_a_chord_with_the_right_flag_wins_and_flags_every_mine():
    view = play(OPENED, "m00", "c10").view()
    assert (view.status, view.rows()[0], view.mines_left) == (Status.WON, "F2F10", 0)


def test_a_chord_with_a_wrong_flag_loses_and_shows_why():
    view = play(OPENED, "m01", "c10").view()
    assert (view.status, view.rows()[0]) == (Status.LOST, "XW*10")


def test_right_flags_stay_after_a_loss():
    assert play(OPENED, "m00", "r02").view().rows()[0] == "F#X10"


def test_a_flood_leaves_flags_standing_and_opens_question_marks():
    view = play(F, "m33", "m22", "m22", "r44").view()
    assert (view.rows()[2:4], view.mines_left) == (["00000", "000F0"], 1)


def test_a_left_click_on_a_flag_does_nothing():
    flagged = play(F, "m00")
    assert play(flagged, "r00") is flagged


def test_a_late_reveal_is_not_a_chord():
    assert play(F, "m01", "r44", "r10").status is Status.PLAYING


@pytest.mark.parametrize(("move", "cycle"), [("m00", "#F?#F"), ("f00", "#F#F#")])
def test_marks_cycle(move, cycle):
    assert "".join(play(F, *[move] * count).view().cells[0] for count in range(5)) == cycle


def test_a_finished_game_takes_no_move():
    lost = play(OPENED, "r00")
    assert play(lost, "r01", "m02") is lost


def test_the_first_reveal_opens_a_given_start_wherever_it_falls():
    given = Layout(5, 5, F.mines, start=24)
    assert Game.from_layout(given).view().start == 24
    assert play(given, "r00").view() == play(given, "m44", "r00").view() == OPENED.view()


@pytest.mark.parametrize("cell", [0, 15, 255])
def test_the_first_click_is_a_zero_on_every_seed(cell):
    for seed in range(100):
        deal = partial(lay_mines, rng=Random(seed))
        view = Game(LEVELS["Expert"]).play(Move(Action.REVEAL, cell), deal).view()
        assert view.cells[cell] == "0"


def test_one_click_wins_a_huge_board_with_one_corner_mine():
    game = Game.from_layout(Layout(100, 100, mines=1))
    assert game.play(Move(Action.REVEAL, 5050)).status is Status.WON


def test_a_cell_off_the_board_is_refused():
    with pytest.raises(ValueError, match="off the 5×5 board"):
        play(F, "r50")


@pytest.mark.parametrize("mines", [0, 25, -1, "abc", 2.5, True])
def test_a_custom_board_needs_a_mine_and_a_safe_cell(mines):
    with pytest.raises(SizeError, match="from 1 to 24") as refusal:
        Size.custom(5, 5, mines)
    assert refusal.value.field == "mines"


@pytest.mark.parametrize(
    ("size", "start", "layouts"),
    [(Size(4, 4, 2), 0, 66), (Size(3, 3, 8), None, 9), (Size(3, 3, 7), 4, 8)],
    ids=["sparse", "all but one", "too dense for an opening"],
)
def test_mines_are_laid_uniformly(size, start, layouts):
    rng, each = Random(1), 200
    counts = Counter(lay_mines(size, start, rng).mines for _ in range(layouts * each))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert len(counts) == layouts
    assert chi_squared < layouts + 4 * (2 * layouts) ** 0.5


def test_3bv_counts_openings_and_lone_numbers():
    assert (F.three_bv(), F.three_bv(OPENED.opened), F.three_bv(0)) == (2, 1, 0)
