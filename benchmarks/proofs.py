"""Each board's longest hint, for a player who never flags: python -m benchmarks.proofs"""

from random import Random
from statistics import median, quantiles

from webapp.engine import LEVELS, Game, Move
from webapp.solver import generate, hint
from webapp.solver.wording import in_steps

BOARDS = 120


def longest_hint(layout):
    game, longest = Game.from_layout(layout).play(Move("r", layout.start)), 0
    while not game.status.is_over:
        facts = hint(game.view(), seconds=10).facts
        longest = max(longest, len(in_steps(facts)) - 1)
        for cell in facts.targets:
            game = game.play(Move("r", cell))
    return longest


def main():
    size = LEVELS["Intermediate"]
    steps = [
        longest_hint(generate(size, Random(seed), difficulty="hard")) for seed in range(BOARDS)
    ]
    ninth = quantiles(steps, n=10)[-1]
    print(
        f"{BOARDS} hard boards: median {median(steps)}, nine in ten {ninth:.0f}, most {max(steps)}"
    )


if __name__ == "__main__":
    main()
