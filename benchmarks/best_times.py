"""/best as results pile up, on both databases: python -m benchmarks.best_times

Rows are written directly, since playing a million games would take an hour.
"""

import time
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import text

from benchmarks.growth import compare
from tests.servers import Postgres
from tests.visitor import Visitor
from webapp.storage._tables import bests, games, players, results
from webapp.storage.bests import ALL_TIME, week_of
from webapp.web import create_app

RESULTS_A_PLAYER = 100
FIGURES = (
    '{"won":true,"at_once":false,"assisted":false,"time_ms":%d,"table_ms":%d,'
    '"three_bv":20,"solved":20,"clicks":30,"turn":30}'
)


def fill(connection, player, times, now):
    level = {"player": player, "size": "9x9/10", "no_guess": False, "strict": False}
    ids = [f"{player}-{number}" for number in range(len(times))]
    game = {"player": player, "no_guess": False, "turns": 1, "moved_at": now, "snapshot": ""}
    connection.execute(games.insert(), [game | {"id": each} for each in ids])
    result = level | {"board_key": "", "can_be_record": True, "won": True, "ended_at": now}
    own = zip(ids, times, strict=True)
    rows = [
        result | {"game": each, "best_ms": ms, "figures": FIGURES % (ms, ms)} for each, ms in own
    ]
    connection.execute(results.insert(), rows)
    best = level | {"game": ids[times.index(min(times))], "time_ms": min(times), "is_listed": True}
    connection.execute(bests.insert(), [best | {"week": week} for week in (ALL_TIME, week_of(now))])


def slowest_player_among(count, url):
    """The worst case: every player is listed, all on one table, and the visitor is last."""
    app, rng, now = create_app({"DATABASE_URL": url}), Random(1), int(time.time() * 1000)
    visitor, database = Visitor(app), app.extensions["database"]
    visitor.post("/best", listed=1, name="Last")
    with database.engine.connect() as connection:
        fill(connection, connection.scalar(players.select()), [999_000], now)
        for number in range(count // RESULTS_A_PLAYER):
            connection.exec_driver_sql("BEGIN")
            connection.execute(
                players.insert(), {"id": str(number), "name": "A", "is_listed": True}
            )
            times = [rng.randrange(5000, 90_000) for _ in range(RESULTS_A_PLAYER)]
            fill(connection, str(number), times, now)
            connection.exec_driver_sql("COMMIT")
        connection.execute(text("VACUUM" if database.is_sqlite else "VACUUM ANALYZE"))
    assert f"<td>{count // RESULTS_A_PLAYER + 1}</td>" in visitor.get("/best?level=9x9/10").text
    return visitor


def main():
    with TemporaryDirectory() as folder, Postgres("-c fsync=off") as postgres:
        for name, new_url in [
            ("SQLite", lambda count: f"sqlite:///{folder}/{count}.db"),
            ("PostgreSQL", lambda _count: postgres.new_database()),
        ]:
            visitors = [slowest_player_among(n, new_url(n)) for n in (1_000_000, 10_000)]
            jobs = (lambda who=who: who.get("/best?level=9x9/10") for who in visitors)
            compare(f"/best with the last player's rank on {name}, 1,000,000 / 10,000", *jobs)


if __name__ == "__main__":
    main()
