import pickle
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver.positions import (
    fitting_layouts,
    lattice,
    scattered,
    small_games,
    true_chances,
    view_from,
)
from webapp.engine import Size, View
from webapp.solver import ImpossiblePositionError, analyse
from webapp.solver.counting import groups, whole_board
from webapp.solver.counting.whole_board import ratio


def assert_certainties_are_true(analysis, game):
    for cell, chance in enumerate(analysis.probabilities):
        if game.opened >> cell & 1:
            assert chance is None
        else:
            assert 0 < chance < 1 or chance == game.layout.mines >> cell & 1


@given(small_games())
def test_chances_equal_those_from_trying_every_layout(game):
    analysis = analyse(game.view())
    assert analysis.exact
    assert analysis.probabilities == true_chances(game.view())


@given(small_games(most_covered=10), st.data())
def test_a_changed_number_or_count_is_refused_exactly_when_no_layout_fits(game, data):
    view = game.view()
    at = data.draw(st.sampled_from(game.size.grid.unpack(game.opened)))
    number = abs(int(view.cells[at]) - data.draw(st.integers(-1, 1))) % 9
    size = replace(view.size, mines=view.size.mines + data.draw(st.integers(-1, 1)))
    view = View(size, f"{view.cells[:at]}{number}{view.cells[at + 1 :]}")
    if fitting_layouts(view):
        assert analyse(view).probabilities == true_chances(view)
    else:
        with pytest.raises(ImpossiblePositionError):
            analyse(view)


def test_a_flag_is_not_trusted():
    assert analyse(view_from("1F ##", 1)).probabilities == (None, 1 / 3, 1 / 3, 1 / 3)


def test_the_count_of_mines_clears_cells_that_touch_no_number():
    assert analyse(view_from("1## ###", 1)).probabilities == (None, 1 / 3, 0, 1 / 3, 1 / 3, 0)


@pytest.mark.parametrize(
    ("picture", "mines", "cause"),
    [
        ("4# ##", 3, "the number at row 1, column 1 conflicts"),
        ("12 ##", 2, "the number at row 1, column 1 conflicts"),
        ("2## ###", 1, "the count of mines is 1, but the numbers need at least 2"),
        ("1## ###", 4, "the count of mines is 4, but there is room for at most 3"),
    ],
)
def test_an_impossible_position_names_its_cause(picture, mines, cause):
    with pytest.raises(ImpossiblePositionError, match=cause) as raised:
        analyse(view_from(picture, mines))
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize("cells", ["1##", "1##9", "1##é", "1## "])
def test_a_malformed_view_is_refused(cells):
    with pytest.raises(ValueError, match="must hold 4 cells"):
        analyse(View(Size(2, 2, 1), cells))


@pytest.mark.parametrize("seconds", [-1, float("nan")])
def test_a_meaningless_time_limit_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds must be 0 or more"):
        analyse(view_from("1# ##", 1), seconds=seconds)


def test_a_doubt_is_never_rounded_to_a_certainty():
    assert 0 < ratio(1, 10**400) < ratio(10**400 - 1, 10**400) < 1


def test_a_large_board_with_many_groups_is_exact():
    game = scattered(Size(100, 100, 2000), lambda y, x, rng: rng.random() < 0.8)
    analysis = analyse(game.view(), seconds=60)
    assert analysis.exact
    assert sum(filter(None, analysis.probabilities)) == pytest.approx(2000)
    assert_certainties_are_true(analysis, game)


def test_a_position_too_wide_for_memory_is_an_honest_estimate():
    game = lattice(40)
    analysis = analyse(game.view(), seconds=60)
    assert not analysis.exact
    assert sum(filter(None, analysis.probabilities)) == pytest.approx(game.size.mines, rel=0.01)
    assert_certainties_are_true(analysis, game)


@given(small_games())
def test_with_no_time_only_proved_cells_are_certain(game):
    chances = analyse(game.view(), seconds=0).probabilities
    for chance, truth in zip(chances, true_chances(game.view()), strict=True):
        assert chance == truth or 0 < chance < 1


@pytest.mark.parametrize(("stage", "error"), [("groups", 0.05), ("whole board", 0.005)])
def test_an_estimate_is_close_to_the_exact_chances(monkeypatch, stage, error):
    game = scattered(Size(30, 30, 200), lambda y, x, rng: rng.random() < 0.12)
    exact = analyse(game.view(), seconds=60)
    if stage == "whole board":
        monkeypatch.setattr(whole_board, "MAX_BYTES", 0)
    else:
        monkeypatch.setattr(groups, "MAX_BYTES", 0)
        monkeypatch.setattr(groups, "_SMALL_CLUES", 0)  # or the counts would be remembered
    rough = analyse(game.view(), seconds=60)
    pairs = zip(exact.probabilities, rough.probabilities, strict=True)
    assert (exact.exact, rough.exact) == (True, False)
    assert mean(abs(a - b) for a, b in pairs if a is not None) < error
    assert_certainties_are_true(rough, game)


@given(small_games())
def test_trying_pairs_of_clues_first_changes_no_chance(game):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("webapp.solver.counting.analysis._LARGE_GROUP", 0)
        assert analyse(game.view()).probabilities == true_chances(game.view())
