from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import pytest
from hypothesis import given

from tests.boards import F
from tests.solver.positions import fitting_layouts, reveal, small_games, true_chances, view_from
from webapp.engine import LEVELS, Game, Layout, Size, lay_mines
from webapp.solver import _budget, analyse, autoplay, choose_cells, generate


def wins_after(layouts, cell, covered):
    """Plain minimax: in how many layouts perfect play wins if it opens `cell` first."""

    @cache
    def best(layouts, covered):
        return 1 if len(layouts) == 1 else max(after(layouts, cell, covered) for cell in covered)

    def after(layouts, cell, covered):
        shown = {layout: layout.number(cell) for layout in layouts if layout.safe >> cell & 1}
        parts = [[fit for fit in shown if shown[fit] == n] for n in Counter(shown.values())]
        return sum(best(frozenset(part), covered - {cell}) for part in parts)

    return after(layouts, cell, covered)


@given(small_games(most_covered=7))
def test_the_end_game_is_played_perfectly(game):
    view = game.view()
    covered = frozenset(cell for cell in range(game.size.area) if not game.opened >> cell & 1)
    wins = {cell: wins_after(fitting_layouts(view), cell, covered) for cell in covered}
    assert {wins[cell] for cell in choose_cells(view)} == {max(wins.values())}


@given(small_games())
def test_it_never_guesses_while_a_cell_is_safe(game):
    chances = true_chances(game.view())
    risks = [chances[cell] for cell in choose_cells(game.view())]
    assert set(risks) == {0} if 0 in chances else len(risks) == 1


def test_two_layouts_with_the_same_view_get_the_same_move():
    rng = Random(1)
    layouts = (lay_mines(LEVELS["Expert"], 0, rng, opening=False) for _ in count())
    twins = (layout for layout in layouts if layout.number(0) == 1)
    games = [reveal(Game.from_layout(next(twins)), [0]) for _ in range(5)]
    assert len({game.layout for game in games}) == 5
    assert len({choose_cells(game.view()) for game in games}) == 1


def test_the_safest_cell_is_passed_over_if_it_can_show_only_one_number():
    view = view_from("01F2### 012#### 113#### 2F5F### #######", 11)
    chances = analyse(view).probabilities
    assert chances[28] == min(chance for chance in chances if chance is not None)
    assert choose_cells(view) == (10,)


def test_a_slow_machine_changes_no_result(monkeypatch):
    rng = Random(1)
    layouts = [lay_mines(Size(12, 12, 32), 0, rng, opening=False) for _ in range(20)]
    results = list(autoplay(layouts))
    monkeypatch.setattr(_budget, "monotonic", count(step=1000).__next__)
    assert list(autoplay(layouts)) == results


def test_several_processes_give_the_same_results_in_the_same_order():
    rng = Random(1)
    layouts = [lay_mines(Size(9, 9, 18), 0, rng, opening=False) for _ in range(30)]
    results = list(autoplay(layouts))
    assert set(results) == {True, False}
    assert list(autoplay(layouts, jobs=2)) == results


def test_every_no_guess_board_is_won():
    rng = Random(1)
    assert all(autoplay(generate(LEVELS["Expert"], rng, no_guess=True) for _ in range(50)))


def test_boards_with_no_start_no_mine_or_no_safe_cell_are_played_to_the_end():
    layouts = [Layout.from_rows(rows) for rows in (["==", "=="], ["**", "**"], ["*=", "=="])]
    assert list(autoplay(layouts)) == [True, True, False]


def test_a_finished_game_has_no_move():
    with pytest.raises(ValueError, match="the game is over"):
        choose_cells(reveal(Game.from_layout(replace(F, start=24)), [24, 1]).view())
