"""What each part of the best guess is worth on Expert boards, in points of win rate.

Run `python -m benchmarks.guessing [GAMES [SEED [VARIANT ...]]]`.

Plain wins on the same boards cannot show tenths of a point. So the auto-player plays each game,
and wherever a variant would guess otherwise, the variant plays on from both cells, on several
layouts that fit the view. Over a game, these differences add up to the variant's gain.
"""

import sys
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from statistics import mean, stdev
from unittest.mock import patch

from webapp.engine import LEVELS, Action, Game, Layout, Move, Status, lay_mines
from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver.counting.analysis import find_chances
from webapp.solver.counting.groups import list_layouts
from webapp.solver.counting.one_clue import OneClueSolver
from webapp.solver.counting.whole_board import count_board
from webapp.solver.guessing import guess
from webapp.solver.guessing._endgame import best_in_endgame

SAMPLES = 12

# A variant replaces names in the modules of `webapp.solver.guessing`.
VARIANTS = {
    "safest-cell": {"guess._improvements": lambda *_: (), "guess._ENDGAME_LAYOUTS": 0},
    "no-50/50s": {"guess.fifty_fifties": lambda *_: ()},
    "one-next-move": {"_lookahead._NEXT_MOVE_WEIGHTS": (1,), "_lookahead._COST_A_NEIGHBOUR": 0},
    "one-far-cell": {"_lookahead._INTERIOR_CANDIDATES": 1},
    "no-end-game": {"guess._ENDGAME_LAYOUTS": 0},
    "larger-end-game": {"guess._ENDGAME_LAYOUTS": 5000, "guess._ENDGAME_STEPS": 2_000_000},
}


@contextmanager
def playing_as(variant):
    with ExitStack() as patches:
        for name, value in variant.items():
            patches.enter_context(patch(f"webapp.solver.guessing.{name}", value))
        yield


def next_guess(game, cell):
    """Open the cell and all that is then provably safe. There are no chances once the game ends."""
    game = game.play(Move(Action.REVEAL, cell))
    while not game.status.is_over:
        one_clue = OneClueSolver(game.view())
        if not (safe := one_clue.safe()):
            found = find_chances(one_clue.position(), Budget())
            if not (safe := found.cells_at(0)):
                return game, found
        for each in safe:
            game = game.play(Move(Action.REVEAL, each))
    return game, None


def drawn_layouts(found, rng):
    """Layouts that fit the position, each as likely as any other."""
    position, counted, _ = found
    interior, size = position.interior(), position.size

    @cache
    def layouts_of(index, count):
        return list_layouts(counted.groups[index].clues, count, Budget())

    @cache
    def ways_from(index, count):
        return count_board(counted.groups[index:], interior, count, Budget()).total

    while True:
        mines = list(position.mines)
        for index, group in enumerate(counted.groups):
            left = size.mines - len(mines)
            shares = [
                ways * ways_from(index + 1, left - count) / ways_from(index, left)
                for count, ways in enumerate(group.layouts, group.fewest)
            ]
            (more,) = rng.choices(range(len(shares)), shares)
            mines += rng.choice(layouts_of(index, group.fewest + more))
        mines += rng.sample(interior, size.mines - len(mines))
        yield Layout.from_cells(size.width, size.height, mines)


def score(game, found, cell):
    """A number whose mean over the layouts that fit is the chance to win by guessing this cell.

    Luck is taken out: a guess is paid for its chance of surviving and charged for having survived,
    and a searched end game counts for its exact chance.
    """
    stake = 0.5 + 0.25 * game.opened.bit_count() / game.size.area  # an error adds noise, not bias
    paid = (1 - found.chances[cell]) * stake
    game, found = next_guess(game, cell)
    if found is None:
        return paid + (1 - stake) * (game.status is Status.WON)
    if found.counted.total <= guess._ENDGAME_LAYOUTS:
        with suppress(OverBudgetError):
            budget = Budget(steps=guess._ENDGAME_STEPS)
            wins, _ = best_in_endgame(found.position, found.counted, budget)
            return paid - stake + wins / found.counted.total
    return paid - stake + score(game, found, guess.best_guess(found, Budget()).cell)


def gains(layout, variants, draw):
    """For each variant, a number whose mean over all boards is its win rate less ours."""
    totals = [0.0] * len(variants)
    game, found = next_guess(Game.from_layout(layout), layout.start)
    while found:
        ours = guess.best_guess(found, Budget()).cell
        for index, variant in enumerate(variants):
            with playing_as(variant):
                if (theirs := guess.best_guess(found, Budget()).cell) != ours:
                    games = [replace(game, layout=other) for other in draw(game, found)]
                    totals[index] += mean(
                        score(each, found, theirs) - score(each, found, ours) for each in games
                    )
        game, found = next_guess(game, ours)
    return totals


def main(games=1000, seed=2, *names):
    names, rng = names or list(VARIANTS), Random(int(seed))
    variants = [VARIANTS[name] for name in names]

    def draw(_, found):
        return islice(drawn_layouts(found, rng), SAMPLES)

    layouts = (lay_mines(LEVELS["Expert"], 0, rng, opening=False) for _ in range(int(games)))
    rows = [gains(layout, variants, draw) for layout in layouts]
    for name, values in zip(names, zip(*rows, strict=True), strict=True):
        print(f"{name}: {100 * mean(values):+.2f} ± {196 * stdev(values) / len(values) ** 0.5:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
