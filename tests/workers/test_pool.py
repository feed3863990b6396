"""Real worker processes, with jobs that overrun, crash and fill the pool."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.boards import F
from tests.servers import eventually, is_running
from tests.workers import jobs
from webapp.play.limits import Rate, TooOften
from webapp.play.modes import base
from webapp.play.refusals import TooMuchWork
from webapp.play.visit import Visit
from webapp.workers import BusyError, Caller, OverrunError, WorkerDiedError, _pool, _process

ALICE, BOB = Caller("here", "alice"), Caller("here", "bob")


def run(pool, job, caller=ALICE, *, is_long=False):
    return pool.run(caller, lambda: job, lambda _seconds: None, is_long=is_long)


@pytest.fixture
def short_limit(monkeypatch):
    """However busy other tests keep the machine, a job that overruns is to blame."""
    monkeypatch.setattr(_pool, "_LONG_SECONDS", 1)
    monkeypatch.setattr(_process, "_FAIR_SHARE", 0)


def test_a_jobs_error_reaches_its_caller_and_costs_no_process(pool, logged):
    pid = run(pool, os.getpid, is_long=True)
    with pytest.raises(ZeroDivisionError):
        run(pool, partial(divmod, 1, 0), is_long=True)
    assert (run(pool, os.getpid, is_long=True), logged()) == (pid, [])


def test_a_job_that_overruns_is_stopped_and_its_process_kept(pool, logged, short_limit):
    pid = run(pool, os.getpid, is_long=True)
    for _ in range(2):
        with pytest.raises(OverrunError):
            run(pool, jobs.spin, is_long=True)
    assert run(pool, os.getpid, is_long=True) == pid
    assert logged() == ["A solver job was stopped after 1 s."]


def test_a_job_that_gets_too_little_of_the_processor_is_told_that_the_server_is_busy(
    pool, monkeypatch, tmp_path
):
    monkeypatch.setattr(_pool, "_LONG_SECONDS", 0.3)
    with pytest.raises(BusyError):
        run(pool, partial(jobs.wait_for, tmp_path / "never"), is_long=True)


def test_a_job_that_will_not_stop_is_killed(pool, logged, short_limit, monkeypatch):
    monkeypatch.setenv("PATH", "")  # as in a slim image, which has no pgrep
    pid = run(pool, os.getpid, is_long=True)
    with pytest.raises(OverrunError):
        run(pool, jobs.spin_deaf, is_long=True)
    assert run(pool, os.getpid, is_long=True) != pid
    assert eventually(lambda: not is_running(pid))
    assert "A solver process did not answer, and was replaced." in logged()


def test_a_process_that_is_killed_in_a_job_is_logged_and_the_job_done(pool, logged, tmp_path):
    pid = run(pool, os.getpid, is_long=True)
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(run, pool, partial(jobs.wait_for, tmp_path / "go"), is_long=True)
        assert eventually((tmp_path / "go.waiting").exists)
        os.kill(pid, signal.SIGKILL)
        (tmp_path / "go").touch()
    assert answer.result() == "done"
    assert logged() == ["A solver process was killed or crashed, and was replaced."]


def test_a_job_that_kills_every_process_fails_alone(pool):
    with pytest.raises(WorkerDiedError):
        run(pool, jobs.die)
    assert run(pool, partial(abs, -1)) == 1


def test_a_crash_is_not_called_busy_and_does_not_make_a_game_assisted(
    app, alice, pool, stored, monkeypatch
):
    monkeypatch.setitem(app.extensions, "workers", pool)
    monkeypatch.setattr(base, "hint_facts", jobs.die)
    tab = alice.play(F, "r24")
    answer = tab.send("hint")
    assert "The solver stopped" in answer and "solver is busy" not in answer
    assert not stored(tab).assisted


def test_a_job_that_outlasts_its_short_try_makes_way_and_is_still_done(pool, tmp_path, monkeypatch):
    long_pid, waiting = run(pool, os.getpid, is_long=True), tmp_path / "go.waiting"
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(run, pool, partial(jobs.wait_for, tmp_path / "go"))
        assert eventually(lambda: waiting.exists() and waiting.read_text() == str(long_pid))
        monkeypatch.setattr(_pool, "_SHORT_SECONDS", 10)
        assert run(pool, os.getpid, BOB) != long_pid
        (tmp_path / "go").touch()
    assert answer.result() == "done"


def test_closing_does_not_wait_for_a_job(pool, logged, tmp_path):
    pid = run(pool, os.getpid, is_long=True)
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(run, pool, partial(jobs.wait_for, tmp_path / "go"), is_long=True)
        assert eventually((tmp_path / "go.waiting").exists)
        pool.close()
    assert isinstance(answer.exception(), WorkerDiedError)
    assert (is_running(pid), logged()) == (False, [])


def test_work_is_charged_by_its_time_even_when_it_is_stopped(app, pool, short_limit, wait):
    def visit(caller):
        return Visit(None, pool, app.extensions["limits"], "", 0, caller.session, caller)

    visit(ALICE).limits.spend(ALICE, Rate.SOLVER, Rate.SOLVER.value - 10)
    with pytest.raises(TooMuchWork):
        visit(ALICE).work(jobs.spin, is_long=True)
    with pytest.raises(TooOften):
        visit(ALICE).work(int)
    assert visit(BOB).work(int) == 0
