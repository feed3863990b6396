"""Time and memory on positions made to be hard: `python -m benchmarks.hard_positions`.

Each call runs in a fresh process, beside an empty Beginner board as the baseline.
"""

import resource
from dataclasses import replace
from multiprocessing import get_context
from time import perf_counter

from tests.solver.positions import lattice, scattered
from webapp.engine import LEVELS, Size
from webapp.solver import analyse, hint, review_loss

SPARSE, DENSE = Size(100, 100, 2000), Size(100, 100, 4500)
POSITIONS = {
    "baseline": lambda: scattered(LEVELS["Beginner"], lambda y, x, rng: False),
    "lattice": lattice,
    "small lattice": lambda: lattice(22),
    "10% scattered": lambda: scattered(SPARSE, lambda y, x, rng: rng.random() < 0.1),
    "30% scattered": lambda: scattered(SPARSE, lambda y, x, rng: rng.random() < 0.3),
    "50% scattered, dense": lambda: scattered(DENSE, lambda y, x, rng: rng.random() < 0.5),
    "90% scattered, dense": lambda: scattered(DENSE, lambda y, x, rng: rng.random() < 0.9),
    "long strips": lambda: scattered(DENSE, lambda y, x, rng: y % 3 == 1),
    "wide strips": lambda: scattered(DENSE, lambda y, x, rng: y % 10 < 6 and y % 2 == x % 2 == 1),
    "many groups": lambda: scattered(DENSE, lambda y, x, rng: y % 3 == 1 and x % 5 in (1, 3)),
    "lone clues": lambda: scattered(DENSE, lambda y, x, rng: y % 3 == x % 3 == 1),
    "no proof, lattice": lambda: only_fours(lattice()),
    "no proof, scattered": lambda: only_fours(
        scattered(DENSE, lambda y, x, rng: y % 3 == x % 2 == 1)
    ),
}
CALLS = {"analyse": analyse, "hint": hint, "review": review_loss}


def only_fours(game):
    """Fours inside the board prove little, so that a hint must search for a guess."""
    grid = game.size.grid
    cells = [cell for cell in grid.unpack(game.opened) if grid.around(cell).bit_count() == 8]
    return replace(game, opened=grid.pack(c for c in cells if game.layout.number(c) == 4))


def measure(position, call):
    game = POSITIONS[position]()
    if call == "review":
        mines = game.size.grid.unpack(game.layout.mines)
        game = replace(game, exploded=1 << mines[len(mines) // 2])
    view, began = game.view(), perf_counter()
    answer = CALLS[call](view)
    seconds = perf_counter() - began
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, answer.exact


def main():
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        baseline = pool.apply(measure, ("baseline", "analyse"))[1]
        for position in POSITIONS:
            for call in CALLS:
                seconds, megabytes, exact = pool.apply(measure, (position, call))
                print(
                    f"{position:22}{call:9}{seconds:5.2f} s {megabytes:4.0f} MB"
                    f" ({megabytes / baseline:.1f} × baseline) {'exact' if exact else 'estimate'}"
                )


if __name__ == "__main__":
    main()
