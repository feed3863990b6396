"""The costliest things that a visitor can ask for, for tests and benchmarks."""

import time
from random import Random

from tests.solver.positions import lattice
from webapp.engine import LEVELS, Size, lay_mines
from webapp.play.limits import Rate

# One mine is never hard. A dense board would not do: a quick machine finds it in time.
IMPOSSIBLE_BOARD = "/new?width=100&height=100&mines=1&difficulty=hard"

_MOVES_A_REQUEST = 200
_MOVES_A_MINUTE = Rate.MOVES.value - _MOVES_A_REQUEST  # only the benchmarks' games are longer


def _send_all(tab, moves):
    for first in range(0, len(moves), _MOVES_A_REQUEST):
        if first and first % _MOVES_A_MINUTE == 0:
            time.sleep(60)
        tab.send(*moves[first : first + _MOVES_A_REQUEST])
    return tab


def ordinary_game(visitor):
    return visitor.play(lay_mines(LEVELS["Expert"], 255, Random(1)), "r255")


def long_game(visitor, moves=49_800):
    """On 100×100, and lost by its last move, so that it has a replay."""
    layout = lay_mines(Size(100, 100, 2000), 5050, Random(1))
    mines = layout.size.grid.unpack(layout.mines)
    flags = [f"m{mines[1 + turn % 1999]}" for turn in range(moves - 2)]
    return _send_all(visitor.play(layout, "r5050"), [*flags, f"r{mines[0]}"])


def hard_game(visitor):
    """Its probabilities take all the time that the solver is given."""
    game = lattice()
    first, *others = (f"r{cell}" for cell in game.size.grid.unpack(game.opened))
    return _send_all(visitor.play(game.layout, first), others)
