from collections import Counter
from random import Random

import pytest

from tests.solver.plain_grader import plain_grade
from tests.solver.positions import true_chances
from webapp.engine import LEVELS, Layout, Size, View, lay_mines
from webapp.solver import Difficulty, analyse
from webapp.solver.grading import grade


def graded(picture):
    return grade(Layout.from_rows(picture.split(), start=0), seconds=60)


def test_once_every_mine_is_found_the_rest_is_easy():
    assert graded("""
        ==*=
        ==*=""") == (Difficulty.EASY, None)


def test_a_1_2_1_is_medium():
    assert graded("""
        ===
        ===
        *=*""") == (Difficulty.MEDIUM, None)


def test_three_clues_together_are_hard():
    assert graded("""
        ===
        ==*
        =*=""") == (Difficulty.HARD, None)


def test_the_count_of_mines_is_hard():
    # The last mine is one of two cells in the last column, so the third is safe.
    assert graded("""
        ===*
        ==*=
        ==*=""") == (Difficulty.HARD, None)


def test_a_layout_that_needs_a_guess_shows_where_logic_ends():
    difficulty, stuck = graded("""
        ==*=
        ==**""")
    assert difficulty is None
    assert stuck.rows() == ["02F#", "02F#"]


def check(layout, chances_in):
    def safe_cells(cells):
        chances = chances_in(View(layout.size, cells))
        return [cell for cell, chance in enumerate(chances) if chance == 0]

    expected, cells = plain_grade(layout.rows(), layout.start, safe_cells)
    difficulty, stuck = grade(layout, seconds=60)
    assert difficulty == expected
    if expected:
        assert stuck is None
    else:
        chances = chances_in(View(layout.size, cells))
        flagged = ("F" if chance == 1 else c for c, chance in zip(cells, chances, strict=True))
        assert stuck.cells == "".join(flagged)
    return difficulty


@pytest.mark.parametrize(
    ("sizes", "chances_in"),
    [
        ([Size(4, 4, 3), Size(5, 3, 4), Size(2, 7, 4), Size(4, 4, 5)], true_chances),
        ([Size(9, 9, 14), Size(12, 7, 18)], lambda view: analyse(view, seconds=60).probabilities),
    ],
    ids=["by trying every layout", "by exact chances"],
)
def test_grades_agree_with_the_table(sizes, chances_in):
    rng, seen = Random(1), Counter()
    for size in rng.choices(sizes, k=250):
        layout = lay_mines(size, rng.randrange(size.area), rng, opening=rng.random() < 0.9)
        seen[check(layout, chances_in)] += 1
    assert seen.keys() == {None, *Difficulty}


def test_nothing_is_claimed_once_the_time_is_up():
    assert grade(lay_mines(LEVELS["Expert"], 0, Random(1)), seconds=0) == (None, None)


def test_a_layout_needs_a_start():
    with pytest.raises(ValueError, match="needs a start"):
        grade(Layout.from_rows(["=*", "=="]))
