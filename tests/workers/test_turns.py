"""Whose job is next, and whose is refused."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import eventually
from webapp.workers import BusyError, Caller, _lane


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(_lane, "_WAIT_SECONDS", 60)


def caller(name):
    """In "a1", the letter is the address."""
    return Caller(name[0], name)


def served(lane, names):
    """The order in which jobs are served that arrive in this one, while the first is running."""
    first, *others = names.split()
    order = []

    def take_turn(name):
        with lane.turn(caller(name)):
            order.append(name)

    def have_arrived():
        return len(lane._tickets) - 1 + sum(job.done() for job in jobs) == len(jobs)

    with ThreadPoolExecutor(len(others)) as threads, lane.turn(caller(first)):
        jobs = []
        for name in others:
            jobs.append(threads.submit(take_turn, name))
            assert eventually(have_arrived)
    assert all(isinstance(job.exception(), BusyError | None) for job in jobs)
    return order


def one_process(places=None):
    return _lane.Lane(["a process"], places)


def test_jobs_of_equals_are_served_as_they_came():
    assert served(one_process(), "a1 b1 c1 d1") == ["b1", "c1", "d1"]


def test_a_session_with_many_jobs_takes_turns_with_its_neighbour():
    assert served(one_process(), "a1 a1 a1 a1 a2")[0] == "a2"


def test_an_address_with_many_sessions_takes_turns_with_another():
    assert served(one_process(), "a1 a2 a3 a4 a5 a6 b1")[0] == "b1"


def test_a_full_queue_drops_the_job_of_whoever_has_most():
    assert sorted(served(one_process(places=4), "a1 a2 a3 a4 b1")) == ["a2", "a3", "b1"]


def test_one_session_cannot_fill_the_servers_threads():
    assert served(one_process(), "a1 " * 16).count("a1") == 3


def test_a_newcomer_goes_before_those_whose_last_job_was_long():
    lane = one_process(places=3)
    for name in ("b1", "c1"):
        with lane.turn(caller(name)):
            time.sleep(0.5)
    order = served(lane, "a1 b1 c1 d1")
    assert (order[0], len(order)) == ("d1", 2)


def test_a_job_that_has_waited_too_long_is_refused_and_leaves_no_trace(monkeypatch):
    monkeypatch.setattr(_lane, "_WAIT_SECONDS", 0.01)
    lane = one_process(places=2)
    with lane.turn(caller("a1")), pytest.raises(BusyError), lane.turn(caller("b1")):
        pass
    with lane.turn(caller("c1")) as process:
        assert process == "a process"
