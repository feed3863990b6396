from itertools import islice
from random import Random
from statistics import correlation

import pytest

from tests.course.plain_checker import check
from webapp.course import LESSONS
from webapp.course.puzzles import LESSON_OF, STOCK, Listed, choose, stock
from webapp.solver.puzzles import Theme, puzzles
from webapp.solver.teaching import nudge


def test_the_stock_has_no_puzzle_twice():
    assert len(stock()) == len(STOCK.read_text().splitlines()) > 2000


def test_puzzles_of_the_stock_and_new_ones_are_what_they_say_and_rated_by_their_work():
    chosen = [*list(stock().values())[::30], *map(Listed.of, islice(puzzles(Random(2)), 30))]
    assert {puzzle.theme for puzzle in chosen} == set(Theme)
    work = [check(str(puzzle)) ** 0.5 for puzzle in chosen]
    assert correlation(work, [puzzle.rating for puzzle in chosen]) > 0.7


def test_a_puzzle_starts_as_it_is_listed():
    for puzzle in list(stock().values())[::50]:
        position = puzzle.exercise().position
        assert (position.opened, position.flagged) == (puzzle.cells("."), puzzle.cells("F"))


@pytest.mark.parametrize("theme", [None, *Theme])
def test_the_stock_has_a_puzzle_for_every_rating(theme):
    for rating in range(0, 3500, 50):
        assert theme in (None, choose(theme, rating, (), (), Random(1)).theme)


def test_a_theme_that_runs_thin_widens_its_ratings_until_every_puzzle_is_tried():
    nested = {name: each for name, each in stock().items() if each.theme is Theme.NESTED}
    hardest = max(nested.values(), key=lambda puzzle: puzzle.rating)
    assert choose(Theme.NESTED, 0, nested.keys() - {hardest.id}, (), Random(1)) == hardest
    assert choose(Theme.NESTED, 0, nested, (), Random(1)) is None


def test_every_theme_has_a_lesson():
    assert {theme for theme, slug in LESSON_OF.items() if slug in LESSONS} == set(Theme)


def test_a_nudge_names_clues_or_the_count_and_no_covered_cell():
    for puzzle in list(stock().values())[::60]:
        facts = nudge(puzzle.exercise().position.view(), seconds=60)
        assert facts.numbers or facts.needs_count
        assert not (facts.targets or facts.safe or facts.mines)
