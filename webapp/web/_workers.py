"""Heavy work runs in other processes. In a thread it would hold the GIL against every move."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from threading import Lock
from typing import TypeVar

from loky import get_reusable_executor
from werkzeug.exceptions import TooManyRequests

from webapp._worker import prepare

from ._limits import Rate, spend
from ._session import player

SOLVER_SECONDS = 1.4

_PROCESSES = 3
_JOBS_IN_ALL = 8  # fewer than the server's threads, each of which waits for its job
_JOBS_A_PLAYER = 2

_Result = TypeVar("_Result")
_lock = Lock()
_jobs: list[str] = []


def _busy() -> TooManyRequests:
    return TooManyRequests("The solver is busy. Try again in a moment.", retry_after=1)


def _pool() -> Executor:
    pool: Executor = get_reusable_executor(
        _PROCESSES, timeout=3600, initializer=prepare, initargs=(os.getpid(),)
    )
    return pool


def warm_up() -> None:
    """Start the processes now, so that the first hint does not wait for them."""
    _pool().submit(int)


def _require_room(who: str) -> None:
    if len(_jobs) >= _JOBS_IN_ALL or _jobs.count(who) >= _JOBS_A_PLAYER:
        raise _busy()


def check_solver() -> None:
    """Refuse now what `run` would refuse."""
    spend(Rate.SOLVER, just_check=True)
    _require_room(player())


def run(job: Callable[[], _Result], rate: Rate = Rate.SOLVER, timeout: float = 7) -> _Result:
    """The result of a picklable job, or a 429. Jobs bound themselves: `timeout` is for overload."""
    spend(rate)
    who = player()
    with _lock:
        _require_room(who)
        _jobs.append(who)
    try:
        future = _pool().submit(job)
        try:
            return future.result(timeout)
        finally:
            future.cancel()
    except (TimeoutError, BrokenExecutor):
        raise _busy() from None
    finally:
        with _lock:
            _jobs.remove(who)
