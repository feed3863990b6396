"""The auto-player beside always opening the safest cell, on the same Expert boards.

Run `python -m benchmarks.autoplay [GAMES]`.
"""

import sys
from random import Random
from statistics import mean, stdev
from time import process_time

from webapp.engine import LEVELS, Action, Game, Move, Status, lay_mines
from webapp.solver import analyse, autoplay


def safest_cell_wins(layout):
    game = Game.from_layout(layout).play(Move(Action.REVEAL, layout.start))
    while not game.status.is_over:
        chances = enumerate(analyse(game.view()).probabilities)
        ranked = sorted((chance, cell) for cell, chance in chances if chance is not None)
        for cell in [cell for chance, cell in ranked if not chance] or [ranked[0][1]]:
            game = game.play(Move(Action.REVEAL, cell))
    return game.status is Status.WON


def main(games=2000):
    players = {"auto-player": lambda layout: any(autoplay([layout])), "safest": safest_cell_wins}
    wins, seconds = {name: [] for name in players}, dict.fromkeys(players, 0.0)
    rng = Random(2)
    for _ in range(games):
        layout = lay_mines(LEVELS["Expert"], 0, rng, opening=False)
        for name, play in players.items():
            began = process_time()
            wins[name].append(play(layout))
            seconds[name] += process_time() - began
    for name in players:
        print(f"{name}: {mean(wins[name]):.1%}, {games / seconds[name]:.0f} games a CPU second")
    gains = [100 * (ours - plain) for ours, plain in zip(*wins.values(), strict=True)]
    print(f"gain: {mean(gains):.1f} ± {1.96 * stdev(gains) / games**0.5:.1f} points (95%)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
