"""What each part of the best guess is worth on Expert boards, in points of win rate.

Run `python -m benchmarks.guessing [GAMES [SEED [VARIANT ...]]]`.

Plain wins on the same boards cannot show tenths of a point. So the variants share each game until
they differ, a searched end game counts for its exact chance, and the luck of each guess is taken
out: the player is paid for the chance of surviving, and charged for having survived.
"""

import sys
from contextlib import ExitStack, suppress
from functools import cache
from random import Random
from statistics import mean, stdev
from unittest.mock import patch

from webapp.engine import LEVELS, Action, Game, Move, Status, lay_mines
from webapp.solver import _guess
from webapp.solver._analysis import survey
from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver._endgame import best_in_endgame
from webapp.solver._position import FirstLook

# A variant replaces names in the solver's modules.
VARIANTS = {
    "safest-cell": {"_guess._improvements": lambda *_: (), "_guess._ENDGAME_LAYOUTS": 0},
    "no-50/50s": {"_guess.fifty_fifties": lambda *_: ()},
    "one-next-move": {"_lookahead._NEXT_MOVE_WEIGHTS": (1,), "_lookahead._COST_A_NEIGHBOUR": 0},
    "no-end-game": {"_guess._ENDGAME_LAYOUTS": 0},
    "larger-end-game": {"_guess._ENDGAME_LAYOUTS": 5000, "_guess._ENDGAME_STEPS": 2_000_000},
}


def stake(game):
    """Roughly the chance to win after surviving a guess. An error here adds noise but no bias."""
    return 0.5 + 0.25 * game.opened.bit_count() / game.size.area


def next_guess(game):
    """The game once every provably safe cell is open, and its survey unless it is won."""
    while game.status is not Status.WON:
        look = FirstLook(game.view())
        if not (safe := look.safe()):
            found = survey(look.position(), Budget())
            if not (safe := found.cells_at(0)):
                return game, found
        for cell in safe:
            game = game.play(Move(Action.REVEAL, cell))
    return game, None


def end_game_chance(found):
    if found.census and found.census.total <= _guess._ENDGAME_LAYOUTS:
        with suppress(OverBudgetError):
            budget = Budget(steps=_guess._ENDGAME_STEPS)
            return best_in_endgame(found.position, found.census, budget)[0] / found.census.total
    return None


def scores(layout, variants):
    """For each variant, a number whose mean over all boards is its win rate."""
    advance, end_games = cache(next_guess), {}

    def play_on(game, cell):
        game, found = advance(game.play(Move(Action.REVEAL, cell)))
        if found is None:
            return 1
        key = game, _guess._ENDGAME_LAYOUTS, _guess._ENDGAME_STEPS
        if key not in end_games:
            end_games[key] = end_game_chance(found)
        if end_games[key] is not None:
            return end_games[key]
        cell = _guess.best_guess(found, Budget()).cell
        paid = (1 - found.chances[cell]) * stake(game)
        return paid if layout.mines >> cell & 1 else paid - stake(game) + play_on(game, cell)

    for variant in variants:
        with ExitStack() as patches:
            for name, value in variant.items():
                patches.enter_context(patch(f"webapp.solver.{name}", value))
            score = play_on(Game.from_layout(layout), layout.start)
        yield score


def with_interval(values):
    return f"{100 * mean(values):.2f} ± {196 * stdev(values) / len(values) ** 0.5:.2f}"


def main(games=2000, seed=2, *names):
    names, rng = names or list(VARIANTS), Random(int(seed))
    variants = [{}, *(VARIANTS[name] for name in names)]
    layouts = (lay_mines(LEVELS["Expert"], 0, rng, opening=False) for _ in range(int(games)))
    ours, *others = zip(*(scores(layout, variants) for layout in layouts), strict=True)
    print(f"best guess: {with_interval(ours)} (95%)")
    for name, theirs in zip(names, others, strict=True):
        print(f"{name}: {with_interval([b - a for a, b in zip(ours, theirs, strict=True)])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
