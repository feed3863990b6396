"""No-guess boards beside `sgt-mines --generate`, in CPU time: `python -m benchmarks.no_guess`."""

import os
import resource
import shutil
import subprocess
from random import Random
from time import process_time

from webapp.engine import Size
from webapp.solver import generate

BOARDS_A_ROUND = {Size(30, 16, 99): 200, Size(30, 16, 170): 20, Size(100, 100, 2000): 10}
ROUNDS = 5


def our_seconds(size, boards, rng, difficulty=None):
    began = process_time()
    for _ in range(boards):
        generate(size, rng, no_guess=True, difficulty=difficulty)
    return process_time() - began


def peer_seconds(program, size, boards, seed):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def run(count):
        began, wanted = used(), f"{size.width}x{size.height}n{size.mines}#{seed}"
        subprocess.run([program, "--generate", str(count), wanted], check=True, capture_output=True)
        return used() - began

    return run(boards + 1) - run(1)  # the difference leaves its start-up out


def find_peer():
    program = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if program is None:
        raise SystemExit("sgt-mines is missing: install the sgt-puzzles package")
    return program


def main():
    program, rng = find_peer(), Random(1)
    for size, boards in BOARDS_A_ROUND.items():
        ours = peer = 0.0
        for seed in range(ROUNDS):
            ours += our_seconds(size, boards, rng)
            peer += peer_seconds(program, size, boards, seed)
        scale = 1000 / (boards * ROUNDS)
        print(
            f"{size}: {ours * scale:.1f} ms a board, sgt-mines {peer * scale:.1f} ms,"
            f" {peer / ours:.1f} times as fast"
        )


if __name__ == "__main__":
    main()
