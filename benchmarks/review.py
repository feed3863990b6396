"""Reviews beside ms_toollib's chances: `python -m benchmarks.review [FOLDER OF REPLAYS]`."""

import sys
from collections import Counter
from math import inf
from pathlib import Path
from random import Random
from time import monotonic, process_time

from webapp.engine import LEVELS, Action, Game, Move, Size
from webapp.engine.turns import Turn
from webapp.formats.replays import read_replay
from webapp.solver import choose_cells, generate
from webapp.solver.reviewing import Review, Verdict, review
from webapp.solver.reviewing.stored import from_json, to_json

from .probabilities import peer_board, peer_chances

GAMES = 200
ROUNDING = 1e-9
LARGE, MOST_TURNS = Size(100, 100, 2000), 50_000


def played(layout, rng, *, rashness, is_spared=False):
    """Like a person: it works near its last click, pauses to think, and sometimes just guesses."""
    game, grid, moves = Game.from_layout(layout), layout.size.grid, []
    row = column = 0
    while not game.status.is_over:
        cells = choose_cells(game.view())
        if game.opened and rng.random() < rashness:
            cells = [
                rng.choice(
                    grid.unpack(grid.spread(game.opened) & layout.safe & ~game.opened) or cells
                )
            ]
        if is_spared and layout.mines >> cells[0] & 1:
            cells = [rng.choice(grid.unpack(layout.safe & ~game.opened))]
        cell = min(cells, key=lambda c: abs(c // grid.width - row) + abs(c % grid.width - column))
        row, column = divmod(cell, grid.width)
        moves.append(Move(Action.REVEAL, cell))
        game = game.play(moves[-1])
    return moves


def timed(moves, rng):
    at = 0
    return [Turn(move, at := at + round(rng.expovariate(1 / 500)), at) for move in moves]


def peer_verdicts(layout, turns):
    """Each risky turn's verdict and worst chance, and the CPU time of the peer's chances alone."""
    game, grid, verdicts, seconds = Game.from_layout(layout), layout.size.grid, {}, 0
    for number, (move, *_) in enumerate(turns, 1):
        before, game = game, game.play(move)
        if game is before or not before.opened or move.action in (Action.FLAG, Action.MARK):
            continue
        board, began = peer_board(before.view()), process_time()
        chances = peer_chances(board, layout.size.mines)
        seconds += process_time() - began
        around = grid.unpack(grid.around(move.cell) & ~before.opened & ~before.flagged)
        worst = max(chances[c] for c in (around if move.action is Action.CHORD else [move.cell]))
        least = min(chances[cell] for cell in grid.unpack(grid.everything ^ before.opened))
        if worst > 1 - ROUNDING:
            verdicts[number] = Verdict.PROVED_MINE, worst
        elif worst > ROUNDING:
            is_forced = least > ROUNDING
            verdicts[number] = Verdict.FORCED_GUESS if is_forced else Verdict.NEEDLESS_GUESS, worst
    return verdicts, seconds


def compare(name, games):
    ours = peer = agreed = largest = 0
    counts = Counter()
    for layout, turns in games:
        began = process_time()
        found = review(layout, turns, seconds=inf)
        ours += process_time() - began
        verdicts, seconds = peer_verdicts(layout, turns)
        peer += seconds
        risky = {m.turn: m for m in found.moments if m.verdict is not Verdict.LONG_THINK}
        agreed += risky.keys() == verdicts.keys() and all(
            risky[turn].verdict is verdict and abs(risky[turn].facts.hit.chance - worst) < 1e-6
            for turn, (verdict, worst) in verdicts.items()
        )
        counts.update(found.counts)
        largest = max(largest, len(to_json(found)))
    print(f"{name}: ms_toollib agrees on every move of {agreed} of {len(games)} games")
    print("  " + ", ".join(f"{count} {verdict}" for verdict, count in counts.items()))
    print(
        f"  a game: ours {1000 * ours / len(games):.1f} ms, ms_toollib"
        f" {1000 * peer / len(games):.1f} ms, a share of {ours / peer:.2f};"
        f" the largest is stored in {largest / 1000:.0f} kB"
    )


def in_steps(name, layout, turns):
    found, steps = None, []
    while not (found and found.is_complete):
        began = monotonic()
        stored = to_json(review(layout, turns, seconds=2, so_far=found))
        found = from_json(Review, stored)
        steps.append(monotonic() - began)
    print(
        f"{name}, {len(turns)} turns: {sum(steps):.1f} s by the clock in {len(steps)} steps, the"
        f" longest {max(steps):.1f} s; {found.counts[Verdict.UNDECIDED]} moves undecided;"
        f" stored in {len(stored) / 1000:.0f} kB"
    )


def main(folder=None):
    rng = Random(1)
    if folder:
        compare(folder, [read_replay(path.read_bytes()) for path in Path(folder).glob("*.??[fv]")])
    layouts = [generate(LEVELS["Expert"], rng) for _ in range(GAMES)]
    compare("Expert", [(one, timed(played(one, rng, rashness=0.01), rng)) for one in layouts])
    layout = generate(LARGE, rng)
    moves = played(layout, rng, rashness=0.01, is_spared=True)
    in_steps(LARGE, layout, timed(moves, rng))
    flag = Move(Action.FLAG, layout.mines.bit_length() - 1)
    fidgets = [flag] * (MOST_TURNS // len(moves) - 1)
    in_steps(LARGE, layout, timed([one for move in moves for one in (*fidgets, move)], rng))


if __name__ == "__main__":
    main(*sys.argv[1:])
