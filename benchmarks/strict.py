"""Strict games, by the auto-player and through the app: python -m benchmarks.strict"""

import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.visitor import Visitor
from webapp.engine import LEVELS, Action, Game, Move, Size, Status, lay_mines
from webapp.solver import analyse, choose_cells, play_strictly
from webapp.solver.strict import is_plainly_safe
from webapp.storage.games import load_game
from webapp.web import create_app

EXPERT = "/new?width=30&height=16&mines=99"


def played(size, rng, *, is_rash=False):
    """A rash player takes the first needless guess that touches a cell which is provably safe."""
    game = Game.from_layout(lay_mines(size, size.centre, rng))
    game = game.play(Move(Action.REVEAL, size.centre))
    while not game.status.is_over:
        cells = choose_cells(game.view())
        if is_rash and (chances := analyse(game.view()).probabilities)[cells[0]] == 0:
            for cell in size.grid.neighbours[cells[0]]:
                if chances[cell] not in (None, 0, 1):
                    return play_strictly(game, Move(Action.REVEAL, cell), rng).status
        for cell in cells:
            game = play_strictly(game, Move(Action.REVEAL, cell), rng)
    return game.status


def milliseconds(tab, move):
    began = time.perf_counter()
    tab.send(str(move))
    return 1000 * (time.perf_counter() - began)


def through_the_app(folder, games=40):
    """Strict and ordinary games take turns, move by move."""
    app = create_app({"DATA_DIR": folder, "RATELIMIT_ENABLED": False})
    times = {"ordinary": [], "proved click": [], "judged guess": []}

    def moves(path):
        while True:
            tab = Visitor(app).open(path)
            tab.send("r255")
            while not (game := position(tab)).status.is_over:
                yield tab, game, Move(Action.REVEAL, choose_cells(game.view())[0])

    def position(tab):
        return load_game(app.extensions["database"], tab.id).attempt.position

    ordinary, seen = moves(EXPERT), set()
    for tab, game, move in moves(f"{EXPERT}&strict=1"):
        if len(seen := seen | {tab.id}) > games:
            break
        taken = milliseconds(tab, move)
        if is_plainly_safe(game, move):
            times["proved click"].append(taken)
        elif analyse(game.view()).probabilities[move.cell]:
            times["judged guess"].append(taken)
        other, _, move = next(ordinary)
        times["ordinary"].append(milliseconds(other, move))
    usual = median(times.pop("ordinary"))
    for name, taken in times.items():
        own = median(taken)
        print(f"{name} ({len(taken)}) / a move: {own:.2f} / {usual:.2f} ms = {own / usual:.2f}")


def main():
    rng = Random(1)
    for size, count in (LEVELS["Expert"], 1000), (Size(100, 100, 2000), 20):
        won = sum(played(size, rng) is Status.WON for _ in range(count))
        print(f"{size}: won {won} of {count}")
    lost = sum(played(LEVELS["Expert"], rng, is_rash=True) is Status.LOST for _ in range(200))
    print(f"with one needless guess: lost {lost} of 200")
    with TemporaryDirectory() as folder:
        through_the_app(folder)


if __name__ == "__main__":
    main()
