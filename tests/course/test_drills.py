from random import Random

import pytest

from tests.solver.positions import reveal
from webapp.course import Pattern, drill
from webapp.solver import analyse, hint


def drills(pattern, count):
    rng = Random(1)
    return [drill(pattern, rng) for _ in range(count)]


@pytest.mark.parametrize("pattern", Pattern)
def test_the_pattern_is_the_simplest_deduction_and_its_safe_cells_are_the_goal(pattern):
    for exercise in drills(pattern, 25):
        game = exercise.position
        view, grid = game.view(), game.size.grid
        assert max(game.size.width, game.size.height) <= 8
        for at in grid.unpack(game.opened):
            room = (grid.around(at) & ~game.opened & ~game.flagged).bit_count()
            need = int(view.cells[at]) - (grid.around(at) & game.flagged).bit_count()
            assert not room or 0 < need < room
        chances = analyse(view).probabilities
        assert all(chances[cell] == 1 for cell in grid.unpack(game.flagged))
        for near in None, 0, grid.area - 1:
            facts = hint(view, near=near).facts
            assert (facts.pattern, grid.pack(facts.targets)) == (pattern, exercise.to_open)
        assert not exercise.to_flag and not exercise.is_done(game)
        assert exercise.is_done(reveal(game, facts.targets))


def test_drills_are_fresh_and_come_in_every_turning_and_mirror_image():
    exercises, poses = drills(Pattern.ONE_TWO, 80), set()
    for exercise in exercises:
        (step,) = hint(exercise.position.view()).facts.proof
        width = exercise.layout.width
        (row, column), (mine_row, mine_column) = (
            divmod(cell, width) for cell in (step.clues[1].at, *step.mines)
        )
        poses.add((mine_row - row, mine_column - column))
    assert len({pose for pose in poses if all(pose)}) == 8  # a knight's moves, from the 1
    assert len(set(exercises)) == len(exercises)


def test_a_mix_has_every_pattern_and_repeats_with_its_seed():
    exercises = drills(None, 20)
    assert {hint(own.position.view()).facts.pattern for own in exercises} == set(Pattern)
    assert exercises[:3] == drills(None, 3)
