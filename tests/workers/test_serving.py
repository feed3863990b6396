"""The pool inside a real server."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from threading import Event

import pytest

from tests.boards import F
from tests.servers import LoggedServer, eventually, family, frozen, is_running
from tests.visitor import Visitor, over_http
from tests.workers.costly import IMPOSSIBLE_BOARD, long_game
from webapp.play.limits import Rate


@pytest.fixture
def server(app_settings):
    with LoggedServer(**app_settings) as server:
        assert gets_a_hint(server)
        yield server


def gets_a_hint(server):
    tab = Visitor(over_http(server)).play(F, "r24")
    tab.send("hint")
    return tab.kind() == "assisted"


@contextmanager
def crowd(request):
    """Eight who ask without end. Entered once the first has its answer."""
    answered, done = Event(), Event()

    def keep_asking():
        with suppress(OSError, HTTPException):
            while not done.wait(0.1):
                request()
                answered.set()

    with ThreadPoolExecutor(8) as threads:
        asking = [threads.submit(keep_asking) for _ in range(8)]
        try:
            assert answered.wait(60)
            yield
        finally:
            done.set()
    assert [each.exception() for each in asking] == [None] * 8


def impossible_board(server):
    return Visitor(over_http(server)).open(IMPOSSIBLE_BOARD).post("r5050")


@pytest.mark.parametrize(("settings", "count"), [({}, 3), ({"SOLVER_PROCESSES": 2}, 2)])
def test_all_threads_share_one_pool(app_settings, settings, count):
    with LoggedServer(**app_settings, **settings) as server, ThreadPoolExecutor(16) as threads:
        assert gets_a_hint(server)
        before = server.solvers()
        assert all(threads.map(gets_a_hint, [server] * 32))
        assert (len(before), server.solvers()) == (count, before)


def test_killed_solvers_are_replaced_and_logged_once(server):
    for pid in server.solvers():
        os.kill(pid, signal.SIGKILL)
    assert gets_a_hint(server)
    assert "No board of this difficulty" in impossible_board(server).text
    [line] = server.log().splitlines()
    assert line.endswith("ERROR A solver process was killed or crashed, and was replaced.")


def test_long_replays_without_a_cookie_keep_nothing_from_a_player(server):
    replay = f"{long_game(Visitor(over_http(server)), 10_000).url}/replay"
    with crowd(lambda: Visitor(over_http(server)).get(replay)):
        for _ in range(3):
            assert gets_a_hint(server)
            tab = Visitor(over_http(server)).open("/new?width=30&height=16&mines=99&no_guess=1")
            tab.send("r255")
            assert tab.status() == "playing"
    assert server.log().count("Solver jobs are being refused") == 1


def test_impossible_boards_with_ever_new_cookies_keep_no_hint_from_a_player(server):
    with crowd(lambda: impossible_board(server)):
        assert all(gets_a_hint(server) for _ in range(5))


def test_dropping_the_cookie_buys_no_new_allowance(app, alice, wait, monkeypatch):
    replay = f"{alice.play(F, 'r24', 'r0').url}/replay"
    monkeypatch.setattr("webapp.play.visit._SECONDS_A_UNIT", 1e-5 / Rate.SOLVER.value)
    monkeypatch.setattr("webapp.play.limits._SESSIONS_AN_ADDRESS", 10**12)
    assert [Visitor(app).get(replay).status_code for _ in range(2)] == [200, 429]
    assert alice.get(replay).status_code == 200


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL], ids=["stopped", "killed"])
def test_no_process_outlives_the_server(server, stop):
    with crowd(lambda: impossible_board(server)):
        processes = family(server.process.pid)
        server.process.send_signal(stop)
        assert server.process.wait(30) == (0 if stop == signal.SIGTERM else -stop)
    assert eventually(lambda: not any(map(is_running, processes)))
    assert "Traceback" not in server.log()


def test_stopping_does_not_wait_for_a_solver(server):
    with frozen(server.solvers()[0]):
        server.process.terminate()
        assert server.process.wait(30) == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_it_ends_in_silence_with_no_pgrep_and_no_nice(app_settings, tmp_path, stop):
    (tmp_path / "sitecustomize.py").write_text("import os; del os.nice")
    server = LoggedServer(**app_settings)
    server.environment |= {"PATH": "", "PYTHONPATH": str(tmp_path)}
    with server:
        assert gets_a_hint(server)
        processes = family(server.process.pid)
        server.process.send_signal(stop)
        assert eventually(lambda: not any(map(is_running, processes)))
        assert stop == signal.SIGKILL or server.log() == ""
