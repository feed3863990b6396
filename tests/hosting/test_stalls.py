"""A real server whose SQLite file is locked, or whose connections are all taken."""

import resource
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.boards import F
from tests.hosting.outage import STATED_SECONDS, assert_all_refused, players, timed
from tests.servers import LoggedServer, Server
from tests.visitor import Visitor, over_http


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def test_with_sqlite_locked_every_move_gets_its_503_and_play_goes_on(tmp_path):
    with LoggedServer(DATA_DIR=tmp_path) as server:
        tabs, reader = players(server, 40), Visitor(over_http(server))
        with locked(tmp_path / "minesweeper.db"), ThreadPoolExecutor(1) as thread:
            refusals = thread.submit(assert_all_refused, server, tabs)
            while not refusals.done():
                for path in ("/help", tabs[0].url):
                    response, seconds = timed(reader.get, path)
                    assert (response.status_code, seconds < STATED_SECONDS) == (200, True)
            refusals.result()
        for tab in tabs:
            tab.send("m0", "r1")
        assert {tab.status() for tab in tabs} == {"won"}
        assert reader.get("/healthz").status_code == 200
        log = server.log()
    causes = ("database failed: database is locked", "/healthz is failing", "threads are busy")
    assert [log.count(cause) for cause in causes] == [1, 1, 1]
    assert len(log.splitlines()) == len(causes)


class ServerWithFewFiles(Server):
    """As macOS starts it."""

    def command(self):
        return ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", *super().command()]


@pytest.fixture
def many_files():
    before = soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize(
    ("kind", "sent"),
    [(Server, b""), (Server, b"GET /help HTTP/1.1\r\nHo"), (ServerWithFewFiles, b"")],
    ids=["silent", "half a request", "few files"],
)
def test_a_thousand_idle_connections_lock_nobody_out(app_settings, many_files, kind, sent):
    with kind(**app_settings) as server, ExitStack() as idle:
        for _ in range(1000):
            connection = socket.create_connection(("127.0.0.1", server.port), STATED_SECONDS)
            idle.enter_context(connection).sendall(sent)
        tab, seconds = timed(Visitor(over_http(server)).play, F, "r24", "r1")
        assert (tab.status(), seconds < STATED_SECONDS) == ("won", True)
