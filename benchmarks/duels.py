"""Duels' ratings and cost, and a bot's pace: python -m benchmarks.duels [REPLAY…]"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from sqlalchemy import text

from tests.play.duellist import play_at
from tests.play.world import World
from webapp.engine import Game, Layout
from webapp.engine.duel import SIZE
from webapp.formats.replays import read_replay
from webapp.play.chance import SeededChance
from webapp.play.game import duels
from webapp.solver import generate
from webapp.solver.ahead import _left_unproved
from webapp.solver.pacing import bot_pace, clicks_on
from webapp.storage.opening import open_database

STRENGTHS = (500, 1150, 1900)
COPY = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :copies)
INSERT INTO {table} ({names}) SELECT {values} FROM {table}, n WHERE player = 'seed'"""


def new_world(folder, name):
    world = World(open_database(f"sqlite:///{folder}/{name}.db"))
    world.chance = SeededChance(1)
    return world


def fill(world, count, owner="'copy' || i"):
    """Plays 500 duels of all strengths on boards of their own, and copies them under other ids."""
    for number in range(500):
        play_at(world, "seed", 300 + 3.6 * number, Random(number))
    with world.database.writing() as connection:
        for table, key in ("games", "id"), ("results", "game"), ("duels", "game"):
            names = list(connection.execute(text(f"SELECT * FROM {table} LIMIT 0")).keys())
            names = [name for name in names if name != "id" or name == key]
            changed = {
                key: f"{key} || i",
                "player": owner,
                "strength": "strength + i * 37 % 41 - 20",
            }
            values = ", ".join(changed.get(name, name) for name in names)
            copy = COPY.format(table=table, names=", ".join(names), values=values)
            connection.execute(text(copy), {"copies": count // 500 - 1})
    return world


def settle(world, name):
    rng = Random(2)
    for strength in STRENGTHS:
        played = [play_at(world, f"p{strength}", strength, rng) for _ in range(115)]
        won, met = (mean(d.score for d in played[15:]), sum(bool(d.opponent.game) for d in played))
        print(
            f"{name}, {strength}: {played[14].after.shown} after 15, then {won:.0%},",
            met,
            "recordings",
        )


def start_ms(world, players):
    times = []
    for player in players:
        world.wait(700)
        duels.current(world.visit(player))
        began = time.perf_counter()
        duels.start(world.visit(player), "")
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


def real_gaps(paths):
    """The milliseconds before each click that opens cells, by whether single clues showed it."""
    gaps = {True: [], False: []}
    for path in paths:
        layout, turns, _ = read_replay(Path(path).read_bytes())
        game, grid, last_at = Game.from_layout(layout), layout.size.grid, None
        for turn in turns:
            before, game = game.opened, game.play(turn.input)
            if game.opened == before:
                continue
            left = _left_unproved(grid, before, grid.everything ^ before, layout.mines, pairs=False)
            if last_at is not None:
                gaps[bool(game.opened & ~before & ~left)].append(turn.clicked_at - last_at)
            last_at = turn.clicked_at
    return gaps


def main():
    boards: list[Layout] = [
        generate(SIZE, Random(n), no_guess=True, difficulty="medium") for n in range(100)
    ]
    efforts = [effort for board in boards for effort, _ in clicks_on(board) if effort]
    routine, slow = ([e for e in efforts if (e < 4) == side] for side in (True, False))
    print(
        f"bot: {len(slow) / len(efforts):.0%} of clicks need thought,",
        f"{mean(slow) / mean(routine):.1f} times as long",
    )
    for rating in (500, 1000, 1150, 2000):
        seconds = median(bot_pace(board, rating, Random(1))[-1].time_ms for board in boards) / 1000
        print(f"a bot of {rating} takes {seconds:.0f} s")
    if sys.argv[1:]:
        gaps = real_gaps(sys.argv[1:])
        ratio = mean(gaps[False]) / mean(gaps[True])
        print(
            f"real: {len(gaps[False])} such clicks and {len(gaps[True])} others,",
            f"{ratio:.1f} times as long",
        )
    with TemporaryDirectory() as folder:
        settle(new_world(folder, "new"), "new server")
        settle(fill(new_world(folder, "busy"), 10_000), "10,000 recordings")
        newcomers = [f"n{number}" for number in range(60)]
        empty = start_ms(new_world(folder, "empty"), newcomers)
        large = start_ms(fill(new_world(folder, "large"), 100_000), newcomers)
        again = start_ms(new_world(folder, "again"), ["own"] * 60)
        own = start_ms(fill(new_world(folder, "own"), 3000, "'own'"), ["own"] * 60)
        print(f"start with 100,000 recordings: {large:.1f} / {empty:.1f} ms = {large / empty:.2f}")
        print(f"start after 3,000 own duels: {own:.1f} / {again:.1f} ms = {own / again:.2f}")


if __name__ == "__main__":
    main()
