from collections import Counter
from itertools import combinations, islice
from random import Random
from statistics import mean

import pytest
from hypothesis import given

from benchmarks.guessing import VARIANTS, drawn_layouts, gains, playing_as
from tests.solver.positions import fitting_layouts, small_games, view_from
from webapp.engine import Layout
from webapp.solver import analyse, autoplay, choose_cells, hint
from webapp.solver._budget import Budget
from webapp.solver.counting import groups
from webapp.solver.counting.analysis import find_chances
from webapp.solver.counting.one_clue import OneClueSolver
from webapp.solver.facts import Clue
from webapp.solver.guessing import _fifty_fifties, guess
from webapp.solver.guessing._fifty_fifties import fifty_fifties
from webapp.solver.guessing._what_if import WhatIf


def what_if_of(view):
    position, counted, _ = find_chances(OneClueSolver(view).position(), Budget())
    return WhatIf(position, counted)


def losses(view):
    what_if = what_if_of(view)
    found = fifty_fifties(what_if, sorted(what_if.chances), Budget())
    return {(frozenset(cells), frozenset(witnesses)): loss for cells, witnesses, loss in found}


@given(small_games())
def test_each_number_that_a_cell_can_show_is_counted_exactly(game):
    what_if, layouts = what_if_of(game.view()), fitting_layouts(game.view())
    for cell in filter(what_if.around, what_if.chances):
        shown = Counter(fit.number(cell) for fit in layouts if fit.safe >> cell & 1)
        totals = [after.total for after in what_if.outcomes(cell, Budget())]
        assert sorted(totals) == sorted(shown.values())


@given(small_games(most_covered=10))
def test_a_fifty_fiftys_loss_is_the_share_of_layouts_with_a_twin_that_no_other_cell_tells_apart(
    game,
):
    view, grid = game.view(), game.size.grid
    what_if, layouts = what_if_of(view), fitting_layouts(view)
    proved_safe = grid.pack(what_if.position.safe)  # these would be opened before any guess
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_fifty_fifties, "_NEGLIGIBLE", 0)  # so that no loss is merely estimated
        found = list(fifty_fifties(what_if, sorted(what_if.group_of), Budget()))
    for cells, witnesses, loss in found:
        mines, safe = grid.pack(cells[: len(cells) // 2]), grid.pack(cells[len(cells) // 2 :])
        needed = mines | grid.pack(witnesses)
        fits = [fit for fit in layouts if fit.mines & (needed | safe) == needed]
        assert loss == pytest.approx(len(fits) / len(layouts))
        for fit in fits:
            twin = Layout(fit.width, fit.height, fit.mines ^ mines ^ safe)
            others = grid.unpack(fit.safe & twin.safe & ~proved_safe)
            assert all(fit.number(cell) == twin.number(cell) for cell in others)


def test_a_square_of_cells_can_be_a_fifty_fifty():
    view = view_from("##10 ##21 12#1 0111", 3)
    assert losses(view)[frozenset({0, 1, 4, 5}), frozenset()] == 0.5


def test_a_certain_fifty_fifty_is_taken_before_a_safer_cell():
    view = view_from("001##### 124##### 1####### 13###### 01######", 10)
    chances = analyse(view).probabilities
    assert min(filter(None, chances)) < 0.25
    assert [chances[cell] for cell in choose_cells(view)] == [0.5]
    assert hint(view).sentences[-1] == (
        "But a 50/50 among row 4, column 3 and row 5, column 3 may force the risk at"
        " row 4, column 3 anyway."
    )


def test_a_cell_is_preferred_if_a_fifty_fifty_may_force_its_risk_anyway(monkeypatch):
    view = view_from("001##### 012##### 01#3#### 023##### 01######", 10)
    chances = analyse(view).probabilities
    (cell,) = choose_cells(view)
    assert hint(view).sentences[-1].startswith("But a 50/50 among row 1, column 4; row 4,")
    monkeypatch.setattr(guess, "fifty_fifties", lambda *_: ())
    (otherwise,) = choose_cells(view)
    assert chances[otherwise] < chances[cell] < 0.5


def test_a_guess_is_still_made_if_the_search_for_fifty_fifties_runs_out(monkeypatch):
    view = view_from("01F2### 012#### 113#### 2F5F### #######", 11)
    monkeypatch.setattr(guess, "_FIFTY_FIFTY_STEPS", 0)
    assert choose_cells(view) == (10,)


def test_a_remembered_count_is_charged_like_a_fresh_one():
    clues = [Clue(0, 1, (1, 2, 3)), Clue(4, 2, (2, 3, 5))]
    fresh, again = Budget(steps=1000), Budget(steps=1000)
    groups._count_small.cache_clear()
    assert groups.count_group(clues, fresh) is groups.count_group(clues, again)
    assert fresh.steps == again.steps < 1000


@pytest.mark.parametrize("name", ["safest-cell", "no-end-game"])
def test_over_all_boards_the_benchmark_finds_the_true_gain(name):
    layouts = [Layout.from_cells(4, 3, mines, 0) for mines in combinations(range(1, 12), 3)]
    with playing_as(VARIANTS[name]):
        theirs = mean(autoplay(layouts))
    # Each board stands for itself, so that all of them together leave nothing to chance.
    found = mean(gains(fit, [VARIANTS[name]], lambda game, _: [game.layout])[0] for fit in layouts)
    assert found == pytest.approx(theirs - mean(autoplay(layouts)))
    assert found < 0


def test_the_benchmark_draws_each_fitting_layout_about_as_often():
    view = view_from("1##1 #### ####", 3)
    found = find_chances(OneClueSolver(view).position(), Budget())
    fitting = {fit.mines for fit in fitting_layouts(view)}
    draws = islice(drawn_layouts(found, Random(1)), 100 * len(fitting))
    counts = Counter(layout.mines for layout in draws)
    assert set(counts) == fitting
    assert 65 < min(counts.values()) <= max(counts.values()) < 135
