from collections import defaultdict
from functools import reduce
from itertools import combinations
from operator import or_
from random import Random

import pytest

from webapp.engine import Game, Layout, Move, Size, lay_mines
from webapp.solver import ahead
from webapp.solver.ahead import cells_ahead


def opening(layout, opened, cells):
    game = Game(layout.size, layout, opened)
    return reduce(Game.play, (Move("r", cell) for cell in cells), game)


def by_view(games):
    alike = defaultdict(list)
    for game in games:
        alike[game.view().cells].append(game)
    return alike.values()


def after_safe_clicks(games, steps):
    """Groups of games that look the same after each has opened all that is certain, step by step.

    A cell is certain if no game that looks the same has a mine there.
    """
    for alike in by_view(games):
        if not steps:
            yield alike
            continue
        grid = alike[0].size.grid
        safe = grid.unpack(grid.everything & ~reduce(or_, (game.layout.mines for game in alike)))
        further = [opening(game.layout, game.opened, safe) for game in alike]
        yield from after_safe_clicks(further, steps - 1)


@pytest.mark.parametrize("steps", [1, 2, 3])
@pytest.mark.parametrize(
    ("width", "height", "rows_searched", "clicks"), [(4, 4, 4, (0, 6)), (3, 6, 5, (9, 10))]
)
def test_layouts_that_agree_on_what_is_proved_give_the_same_cells(
    monkeypatch, width, height, rows_searched, clicks, steps
):
    monkeypatch.setattr(ahead, "_MOST_CELLS", width * rows_searched)
    cells, sent = range(width * height), 0
    free = [cell for cell in cells if cell not in clicks]
    layouts = [Layout.from_cells(width, height, mines) for mines in combinations(free, 4)]
    games = {layout: opening(layout, 0, clicks) for layout in layouts}
    for first, *others in after_safe_clicks(games.values(), steps):
        answer, *answers = (
            cells_ahead(game.layout, games[game.layout].opened, steps, clicks[0])
            for game in (first, *others)
        )
        assert answers == [answer] * len(others)
        assert all(first.view().cells[cell] == str(number) for cell, number in answer.items())
        sent += bool(answer and others)
    assert sent


def test_each_step_goes_one_proof_further():
    layout = Layout.from_rows(["==*==*==*=", "=========="])
    opened = opening(layout, 0, [0]).opened
    assert cells_ahead(layout, opened, 3) == {}
    opened |= 1 << 12
    assert [list(cells_ahead(layout, opened, steps)) for steps in (0, 1, 2)] == [
        [],
        [3, 13],
        [3, 4, 13, 14],
    ]


def test_a_large_board_is_searched_around_the_last_click():
    layout = lay_mines(Size(100, 100, 2000), None, Random(1))
    opened = layout.safe & layout.size.grid.pack(cell for cell in range(10_000) if cell % 100 < 50)
    for row in (0, 50, 99):
        found = cells_ahead(layout, opened, 3, near=100 * row)
        assert found
        assert all(abs(cell // 100 - row) < 15 for cell in found)
        assert all(not (layout.mines | opened) >> cell & 1 for cell in found)
        assert found == {cell: layout.number(cell) for cell in found}
