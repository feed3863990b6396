"""Pages and moves as the database and a game grow: python -m benchmarks.growth"""

import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.visitor import Visitor, board_path
from webapp.engine import LEVELS, Action, Game, Move, lay_mines
from webapp.engine.turns import Turn
from webapp.play.clicks import Batch
from webapp.play.game import choosing
from webapp.play.game.saving import PendingTurns
from webapp.play.visit import Visit
from webapp.storage.games import load_game
from webapp.storage.records import Origin
from webapp.web import create_app

POPULAR = lay_mines(LEVELS["Beginner"], 40, Random(0))
EXPERT = "/new?width=30&height=16&mines=99"


def visitor_among(games, folder):
    """A visitor who has played a tenth of the games. Another tenth are on the popular board."""
    app = create_app({"DATA_DIR": folder, "RATELIMIT_ENABLED": False})
    database, visitor, rng = app.extensions["database"], Visitor(app), Random(1)
    regular = load_game(
        database, visitor.play(POPULAR, "r40", f"r{POPULAR.mines.bit_length() - 1}").id
    ).player
    for number in range(games):
        layout = POPULAR if number % 10 == 1 else lay_mines(LEVELS["Beginner"], 40, rng)
        player, now = regular if number % 10 == 0 else f"player {number}", int(time.time() * 1000)
        visit = Visit(database, None, app.extensions["limits"], "", now, player, None)
        game = choosing.new_game(visit, Origin.RANDOM, Game.from_layout(layout))
        pending = PendingTurns(visit, game, Batch("", 1, 0, []))
        for cell in [40, *layout.size.grid.unpack(rng.choice([layout.safe, layout.mines]))]:
            attempt = pending.game.attempt
            if not attempt.status.is_over and not attempt.position.opened >> cell & 1:
                now += rng.randrange(2000)
                pending.add(0, Turn(Move(Action.REVEAL, cell), now, now))
        pending.save()
    return visitor


def compare(title, *jobs):
    times = [[], []]
    for _ in range(200):
        for job, taken in zip(jobs, times, strict=True):
            began = time.perf_counter()
            job()
            taken.append(1000 * (time.perf_counter() - began))
    grown, small = map(median, times)
    print(f"{title}: {grown:.2f} / {small:.2f} ms = {grown / small:.2f}")


def mover(visitor, moves_before=0):
    tab = visitor.open(EXPERT)
    tab.send("r0")
    for _ in range(moves_before // 200):
        tab.send(*["f479"] * 200)
    return lambda: tab.send("f479")


def main():
    with TemporaryDirectory() as folder:
        empty, tenth, full = (visitor_among(n, f"{folder}/{n}") for n in (0, 10_000, 100_000))
        for title, path in (("/stats", "/stats"), ("a board's table", board_path(POPULAR))):
            jobs = (lambda who=who, path=path: who.get(path) for who in (full, tenth))
            compare(f"{title}, 100,000 / 10,000 games", *jobs)
        compare("5,000th move / early move", mover(empty, 5000), mover(empty))
        compare("move among 100,000 games / in an empty database", mover(full), mover(empty))
        german = visitor_among(0, f"{folder}/german")
        german.get("/?lang=de")
        compare("move in German / in English", mover(german), mover(empty))


if __name__ == "__main__":
    main()
