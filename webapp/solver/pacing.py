"""How long a person takes over a board: a bot's pace, and the rating that a time is worth."""

from collections.abc import Iterator
from math import dist, log2
from random import Random

from webapp.engine import Layout
from webapp.engine.duel import Point, percent_open

from ._budget import DEFAULT_SECONDS, Budget
from .generating.sweeper import Sweeper

# Effort is counted in routine clicks. benchmarks/duels.py compares these with real replays.
_EFFORT_A_CELL_MOVED = 0.1
_EFFORT_OF_A_PAIR = 3
_EFFORT_OF_MORE_CLUES = 8

_MS_A_CLICK_AT_1000 = 1300
_POINTS_TO_HALVE_THE_TIME = 500
_WEAKEST, _STRONGEST = 0, 2600
# Each is the standard deviation of a logarithm of time.
_FORM_OF_THE_DAY, _CLICK_TO_CLICK = 0.08, 0.4


def bot_pace(layout: Layout, rating: float, rng: Random) -> list[Point]:
    rating = min(max(rating, _WEAKEST), _STRONGEST)
    click_ms = _MS_A_CLICK_AT_1000 * 2 ** ((1000 - rating) / _POINTS_TO_HALVE_THE_TIME)
    click_ms *= rng.lognormvariate(0, _FORM_OF_THE_DAY)
    points, time_ms = [], 0.0
    for effort, opened in clicks_on(layout):
        time_ms += (
            effort * click_ms * rng.lognormvariate(-(_CLICK_TO_CLICK**2) / 2, _CLICK_TO_CLICK)
        )
        points.append(Point(round(time_ms), percent_open(layout.size, opened)))
    return points


def rating_of_time(layout: Layout, time_ms: int) -> float:
    """The rating of the bot that takes this long over this board, on average."""
    click_ms = max(time_ms, 1) / max(sum(effort for effort, _ in clicks_on(layout)), 1)
    return 1000 - _POINTS_TO_HALVE_THE_TIME * log2(click_ms / _MS_A_CLICK_AT_1000)


def clicks_on(layout: Layout) -> Iterator[tuple[float, int]]:
    """The effort of each click, with the cells that are then open. The start costs nothing.

    The player takes the nearest cell that single clues show, and thinks only when there is none.
    """
    assert layout.start is not None
    grid, last, budget = layout.size.grid, layout.start, Budget(seconds=DEFAULT_SECONDS)
    sweeper, zeros = (
        Sweeper(layout.size, layout.mines, last),
        layout.safe & ~grid.spread(layout.mines),
    )
    opened, proved, effort = 0, 0, 0.0
    while True:
        opened |= grid.flood(1 << last, through=zeros, within=layout.safe & ~opened)
        yield effort, opened
        if opened == layout.safe:
            return
        effort = 1
        while not proved & ~opened:
            thought, proved = _prove_more(sweeper, layout, opened, budget)
            effort += thought
        in_reach = proved & ~opened & grid.spread(opened) or proved & ~opened
        here = divmod(last, layout.width)
        way, last = min((dist(here, divmod(c, layout.width)), c) for c in grid.unpack(in_reach))
        effort += _EFFORT_A_CELL_MOVED * way


def _prove_more(sweeper: Sweeper, layout: Layout, opened: int, budget: Budget) -> tuple[int, int]:
    """The thought that the next step takes, and the cells that are then known to be safe."""
    if sweeper.sweep(budget, pairs=False):
        return 0, layout.safe
    if sweeper.opened & ~opened:
        return 0, sweeper.opened
    if sweeper.take_pair_step():
        return _EFFORT_OF_A_PAIR, sweeper.opened
    # Only a board that a test has chosen can need a guess, and then the guess is lucky.
    return _EFFORT_OF_MORE_CLUES, sweeper.opened if sweeper.take_hard_step(budget) else layout.safe
