"""Adds to the stock of puzzles: python -m scripts.puzzles SEED COUNT

Of COUNT new puzzles, it keeps those whose theme has too few in their hundred rating points.
"""

import sys
from collections import Counter
from itertools import islice
from random import Random

from webapp.course.puzzles import STOCK, Listed, stock
from webapp.solver.puzzles import puzzles

ENOUGH = 120


def main(seed, count):
    held = Counter((puzzle.theme, puzzle.rating // 100) for puzzle in stock().values())
    with STOCK.open("a") as file:
        for puzzle in islice(puzzles(Random(seed)), count):
            if held[kind := (puzzle.theme, puzzle.rating // 100)] < ENOUGH:
                held[kind] += 1
                print(Listed.of(puzzle), file=file)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
