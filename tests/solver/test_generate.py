import pickle
from itertools import product
from random import Random

import pytest

from tests.solver.plain_grader import plain_grade
from tests.solver.positions import follow, reveal
from webapp.engine import LEVELS, Game, Size, Status, View
from webapp.solver import Difficulty, NoBoardError, analyse, generate, hint
from webapp.solver.facts import Rule
from webapp.solver.grading import grade


@pytest.mark.parametrize(
    "size", [*LEVELS.values(), Size(16, 16, 90), Size(9, 9, 60), Size(2, 20, 8)], ids=str
)
def test_hints_alone_clear_a_no_guess_board(size):
    rng = Random(1)
    for start in 0, size.centre, size.area - 2:
        layout = generate(size, rng, start=start, no_guess=True, seconds=60)
        assert (layout.size, layout.start, layout.number(start)) == (size, start, 0)
        game = Game.from_layout(layout)
        while not game.status.is_over:
            advice = hint(game.view(), seconds=60)
            assert not advice.guess
            game = follow(game, advice)
        assert game.status is Status.WON


def test_the_largest_no_guess_board_needs_no_guess():
    layout = generate(Size(100, 100, 2000), Random(1), no_guess=True, seconds=60)
    game = reveal(Game.from_layout(layout), [layout.start])
    while not game.status.is_over:
        chances = analyse(game.view(), seconds=60).probabilities
        assert 0 in chances
        game = reveal(game, [cell for cell, chance in enumerate(chances) if chance == 0])
    assert game.status is Status.WON


@pytest.mark.parametrize("no_guess", [False, True])
def test_the_seed_decides_the_board_and_the_time_limit_does_not(no_guess):
    size = Size(30, 16, 170)
    boards = [
        generate(size, Random(seed), no_guess=no_guess, seconds=seconds)
        for seed, seconds in [(1, 30), (1, 300), (2, 30)]
    ]
    assert boards[0] == boards[1] != boards[2]
    assert boards[0].start == size.centre


def refusal(size):
    with pytest.raises(NoBoardError) as raised:
        generate(size, Random(1), no_guess=True, seconds=0)
    return raised.value


@pytest.mark.parametrize("size", [Size(9, 9, 75), Size(2, 8, 3), Size(3, 3, 1)], ids=str)
def test_an_ordinary_board_is_never_handed_over_instead(size):
    with pytest.raises(NoBoardError, match=f"found no {size} board that needs no guess"):
        generate(size, Random(1), no_guess=True, seconds=0.05)


def test_the_refusal_survives_a_trip_between_processes():
    error = pickle.loads(pickle.dumps(refusal(Size(9, 9, 75))))
    assert error.fewer_mines == 20
    assert str(error).endswith("try 20 mines")


@pytest.mark.parametrize("size", [Size(2, 2, 2), Size(3, 3, 7), Size(9, 9, 1)], ids=str)
def test_no_count_is_offered_where_none_works(size):
    assert refusal(size).fewer_mines is None


def test_the_count_offered_works_from_every_start():
    for width, height in product(range(2, 7), range(4, 7)):
        size = Size(width, height, refusal(Size(width, height, width * height - 2)).fewer_mines)
        for start in range(size.area):
            assert generate(size, Random(start), start=start, no_guess=True, seconds=9).size == size


@pytest.mark.parametrize("start", [-1, 81])
def test_a_start_off_the_board_is_refused(start):
    with pytest.raises(ValueError, match="off the 9×9 board"):
        generate(LEVELS["Beginner"], Random(1), start=start)


def plainly_graded(layout):
    def safe_cells(cells):
        chances = analyse(View(layout.size, cells), seconds=60).probabilities
        return [cell for cell, chance in enumerate(chances) if chance == 0]

    return plain_grade(layout.rows(), layout.start, safe_cells)[0]


@pytest.mark.parametrize("size", [*LEVELS.values(), Size(9, 9, 30)], ids=str)
@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_board_is_exactly_as_hard_as_was_asked(size, difficulty):
    rng = Random(1)
    for start in 0, 1, size.centre, size.area - 1:
        layout = generate(size, rng, start=start, difficulty=difficulty.value, seconds=60)
        assert (layout.size, layout.start, layout.number(start)) == (size, start, 0)
        assert plainly_graded(layout) == grade(layout, seconds=60).difficulty == difficulty


def test_hints_clear_a_hard_board_and_need_a_hard_rule():
    rng = Random(1)
    for _ in range(10):
        game = Game.from_layout(generate(LEVELS["Beginner"], rng, difficulty="hard", seconds=60))
        rules = set()
        while not game.status.is_over:
            advice = hint(game.view(), seconds=60)
            assert not advice.guess
            rules |= {step.rule for step in advice.facts.proof}
            game = follow(game, advice)
        assert game.status is Status.WON
        assert rules & {Rule.GROUP, Rule.MINE_COUNT}


def test_the_seed_decides_a_hard_board_and_the_time_limit_does_not():
    boards = [
        generate(LEVELS["Expert"], Random(seed), difficulty="hard", seconds=seconds)
        for seed, seconds in [(1, 30), (1, 300), (2, 30)]
    ]
    assert boards[0] == boards[1] != boards[2]


@pytest.mark.parametrize(
    ("size", "wanted", "fewer", "other", "advice"),
    [
        (Size(9, 9, 1), "hard", None, "easy", "the difficulty easy"),
        (Size(9, 9, 75), "medium", 20, None, "20 mines"),
        (Size(7, 7, 40), "medium", 12, "easy", "12 mines or the difficulty easy"),
        (Size(2, 2, 2), "easy", None, None, "another size"),
    ],
    ids=str,
)
def test_what_a_refusal_offers_works_from_every_start(size, wanted, fewer, other, advice):
    with pytest.raises(NoBoardError) as raised:
        generate(size, Random(1), difficulty=wanted)
    error = pickle.loads(pickle.dumps(raised.value))
    assert str(error) == f"found no {wanted} {size} board that needs no guess; try {advice}"
    assert (error.fewer_mines, error.other_difficulty) == (fewer, other)
    for mines, difficulty in (fewer, wanted), (size.mines, other):
        for start in range(size.area) if mines and difficulty else ():
            offered = Size(size.width, size.height, mines)
            layout = generate(offered, Random(start), start=start, difficulty=difficulty, seconds=9)
            assert grade(layout).difficulty == difficulty


@pytest.mark.parametrize("difficulty", ["cruel", "", 2])
def test_an_unknown_difficulty_is_refused(difficulty):
    with pytest.raises(ValueError, match="must be easy, medium or hard"):
        generate(LEVELS["Beginner"], Random(1), difficulty=difficulty)
