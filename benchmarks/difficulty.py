"""Boards by difficulty, timed and then graded apart: `python -m benchmarks.difficulty`."""

from collections import Counter
from itertools import cycle, islice
from random import Random
from time import process_time

from benchmarks.no_guess import ROUNDS, find_peer, our_seconds, peer_seconds
from benchmarks.probabilities import peer_board, peer_chances
from tests.solver.plain_grader import plain_grade
from webapp.engine import LEVELS, View
from webapp.solver import Difficulty, generate
from webapp.solver.grading import grade

BOARDS = 1000
BOARDS_A_ROUND = 100
PEER_BOARDS_A_HARD_ONE = 4


def independent_grade(layout):
    def safe_cells(cells):
        chances = peer_chances(peer_board(View(layout.size, cells)), layout.size.mines)
        return [cell for cell, symbol in enumerate(cells) if symbol == "#" and not chances[cell]]

    return plain_grade(layout.rows(), layout.start, safe_cells)[0]


def keeps_up_with_peer(rng):
    program, size, ours, peer = find_peer(), LEVELS["Expert"], 0.0, 0.0
    for seed in range(ROUNDS):
        ours += our_seconds(size, BOARDS_A_ROUND, rng, Difficulty.HARD)
        peer += peer_seconds(program, size, BOARDS_A_ROUND * PEER_BOARDS_A_HARD_ONE, seed)
    scale = 1000 / (BOARDS_A_ROUND * ROUNDS)
    print(
        f"A hard Expert board: {ours * scale:.1f} ms; {PEER_BOARDS_A_HARD_ONE} from sgt-mines:"
        f" {peer * scale:.1f} ms; {peer / ours:.1f} times as fast"
    )
    return ours <= peer


def all_as_asked(difficulty, rng):
    grades, making, grading = Counter(), {name: [] for name in LEVELS}, []
    for name, size in islice(cycle(LEVELS.items()), BOARDS):
        start = rng.choice([0, rng.randrange(size.area)])
        began = process_time()
        layout = generate(size, rng, start=start, difficulty=difficulty)
        made = process_time()
        own = grade(layout).difficulty
        grading.append(process_time() - made)
        making[name].append(made - began)
        grades[own, independent_grade(layout)] += 1
    agreed = grades[difficulty, difficulty]
    print(
        f"{difficulty}: {agreed} of {BOARDS} as asked; slowest grade {max(grading) * 1000:.1f} ms"
    )
    for name, times in making.items():
        print(
            f"  {name}: mean {sum(times) / len(times) * 1000:.1f} ms, max {max(times) * 1000:.1f}"
        )
    return agreed == BOARDS


def main():
    rng = Random(1)
    passed = [keeps_up_with_peer(rng), *(all_as_asked(wanted, rng) for wanted in Difficulty)]
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
