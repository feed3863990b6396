"""Services that hang without closing their connections, and a real PgBouncer."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.boards import F
from tests.hosting.outage import STATED_SECONDS, assert_all_refused, players, timed
from tests.servers import LoggedServer, PgBouncer, Redis, eventually, frozen
from tests.visitor import Visitor, over_http


@pytest.fixture
def pgbouncer(postgres):
    with PgBouncer(postgres) as pooler:
        yield pooler


@contextmanager
def away(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


def assert_rides_out(outage, url):
    with LoggedServer(DATABASE_URL=url) as server:
        tabs, visitor = players(server, 40), Visitor(over_http(server))
        with outage:
            # The second time, no connection is left from before.
            for _ in range(2):
                assert_all_refused(server, tabs)
            assert visitor.get("/help").status_code == 200
        assert eventually(lambda: visitor.get("/healthz").status_code == 200)
        for tab in tabs:
            # The refused move may have reached the database after all, and must count once.
            tab.send("m0")
            assert tab.states()[0] == "flagged"
        lines = [line.split(maxsplit=2)[-1] for line in server.log().splitlines()]
    assert any("The database failed" in line for line in lines)
    assert any("/healthz is failing" in line for line in lines)
    assert len(set(lines)) == len(lines) < 8


def test_postgresql_frozen(postgres):
    assert_rides_out(frozen(postgres.pid), postgres.new_database())


def test_postgresql_away_behind_pgbouncer(postgres, pgbouncer):
    assert_rides_out(away(postgres), pgbouncer.new_database())


def test_postgresql_frozen_behind_pgbouncer(postgres, pgbouncer):
    assert_rides_out(frozen(postgres.pid), pgbouncer.new_database())


def test_a_class_plays_through_pgbouncer_in_transaction_mode(pgbouncer):
    def win(tab):
        # psycopg would prepare a statement on its sixth use.
        for move in ["m0"] * 12 + ["hint", "undo", "r1"]:
            tab.send(move)
        pages = (f"{tab.url}/replay", "/stats", "/daily", "/healthz")
        return tab.status(), *(tab.visitor.get(page).status_code for page in pages)

    with LoggedServer(DATABASE_URL=pgbouncer.new_database()) as server:
        with ThreadPoolExecutor(8) as threads:
            assert set(threads.map(win, players(server, 8))) == {("won", 200, 200, 200, 200)}
        assert "ERROR" not in server.log()


def test_play_goes_on_with_redis_frozen_and_its_limits_return(app_settings):
    def win(_player):
        tab, seconds = timed(Visitor(over_http(server)).play, F, "r24", "hint", "r1")
        return tab.status(), seconds < STATED_SECONDS

    def is_limited():
        return visitor.get("/preview.png?width=9&height=9&mines=10").status_code == 429

    with (
        Redis() as redis,
        LoggedServer(**app_settings | {"RATELIMIT_STORAGE_URI": redis.url}) as server,
    ):
        visitor = players(server, 1)[0].visitor
        with frozen(redis.process.pid), ThreadPoolExecutor(40) as threads:
            assert set(threads.map(win, range(40))) == {("won", True)}
        assert eventually(is_limited)
        assert server.log().count("Rate limits are not applied") == 1
