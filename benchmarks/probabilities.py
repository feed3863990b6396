"""Mine chances beside ms_toollib, in CPU time: `python -m benchmarks.probabilities`."""

from itertools import chain
from random import Random
from statistics import median, quantiles
from time import process_time

import ms_toollib

from webapp.engine import LEVELS, Action, Game, Move, Size
from webapp.solver import analyse, choose_cells, generate

POSITIONS = {LEVELS["Expert"]: 1000, Size(100, 100, 2000): 40}
PEER_COVERED = 10


def peer_board(view):
    return [
        [int(symbol) if symbol.isdigit() else PEER_COVERED for symbol in row] for row in view.rows()
    ]


def peer_chances(board, mines):
    return list(chain.from_iterable(ms_toollib.cal_probability_onboard(board, mines)[0]))


def mid_game(size, rng):
    """The auto-player's view with 20% to 80% of the safe cells open. It is spared every mine."""
    layout = generate(size, rng)
    game, goal = Game.from_layout(layout), rng.uniform(0.2, 0.8) * (size.area - size.mines)
    while game.opened.bit_count() < goal:
        cells = [cell for cell in choose_cells(game.view()) if layout.safe >> cell & 1]
        for cell in cells or [rng.choice(size.grid.unpack(layout.safe & ~game.opened))]:
            game = game.play(Move(Action.REVEAL, cell))
    return game.view()


def timed(function, *arguments):
    began = process_time()
    return function(*arguments), 1000 * (process_time() - began)


def compare(size, positions):
    rng, ours, peer, exact, agreed = Random(1), [], [], 0, 0
    for _ in range(positions):
        view = mid_game(size, rng)
        analysis, milliseconds = timed(analyse, view)
        ours.append(milliseconds)
        chances, milliseconds = timed(peer_chances, peer_board(view), size.mines)
        peer.append(milliseconds)
        exact += analysis.exact
        pairs = zip(analysis.probabilities, chances, strict=True)
        agreed += all(own is None or abs(own - other) < 1e-6 for own, other in pairs)
    print(f"{size}: {exact} of {positions} exact; ms_toollib agrees on {agreed}")
    for name, times in ("ours", ours), ("ms_toollib", peer):
        tail = quantiles(times, n=100, method="inclusive")[-1]
        print(f"  {name}: median {median(times):.2f} ms, p99 {tail:.2f} ms")
    print(f"  {median(peer) / median(ours):.1f} times as fast at the median")


if __name__ == "__main__":
    for size, positions in POSITIONS.items():
        compare(size, positions)
