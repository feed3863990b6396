from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.solver.positions import fitting_layouts, reveal, shown, small_games, true_chances
from webapp.course import objection
from webapp.engine import Action, Game, Layout, Move
from webapp.solver.facts import Facts
from webapp.solver.reviewing.stored import from_json, to_json

# Cell 8 is provably safe, and cells 2, 5, 6 and 7 are even chances.
CORNER = reveal(Game.from_layout(Layout.from_rows(["==*", "===", "*=="])), [0])
# Cell 2 is provably a mine, and cell 3 provably safe.
STRIP = reveal(Game.from_layout(Layout.from_rows(["==*=", "===="])), [0, 6])


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (CORNER, Move("r", 5), "[A] is not proved safe: its mine chance is 50%. Another cell can"),
        (CORNER, Move("f", 2), "[A] is not proved to be a mine: the chance is 50%."),
        (STRIP, Move("r", 2), "[A] is a mine, so it stays covered. The [1] has only one place"),
        (STRIP, Move("m", 3), "[A] is safe, so it needs no flag. The [1] has only one place"),
    ],
)
def test_an_unproved_move_is_explained_even_if_it_is_lucky(game, move, words):
    facts = objection(game, move)
    assert shown(facts).startswith(words)
    assert from_json(Facts, to_json(facts)) == facts


def test_an_allowed_cell_may_be_opened_but_not_flagged():
    assert objection(CORNER, Move("r", 5), allowed=1 << 5) is None
    assert objection(CORNER, Move("r", 7), allowed=1 << 5)
    assert objection(CORNER, Move("f", 5), allowed=1 << 5)


@settings(max_examples=25)
@given(small_games(most_covered=9))
def test_just_the_unproved_moves_are_stopped_whatever_the_layout(game):
    view, grid = game.view(), game.size.grid
    chances, twin = true_chances(view), replace(game, layout=fitting_layouts(view)[-1])
    for cell, symbol in enumerate(view.cells):
        around = grid.unpack(grid.around(cell))
        is_complete = symbol == str(sum(view.cells[own] == "F" for own in around))
        unproved = {
            Action.REVEAL: symbol == "#" and chances[cell] > 0,
            Action.FLAG: symbol == "#" and chances[cell] < 1,
            Action.CHORD: is_complete and any(view.cells[c] == "#" and chances[c] for c in around),
        }
        for action, is_stopped in unproved.items():
            facts = objection(game, Move(action, cell))
            assert bool(facts) == is_stopped
            assert facts == objection(twin, Move(action, cell))
            assert not facts or "[A]" in shown(facts)
