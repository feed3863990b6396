"""Heavy work runs in other processes. In a thread it would hold the GIL against every move."""

from collections.abc import Callable
from typing import TypeVar

from flask import current_app, request
from werkzeug.exceptions import TooManyRequests

from webapp.workers import BusyError, Caller, OverrunError, Pool, WorkerDiedError

from ._limits import Rate, spend
from ._session import player

SOLVER_SECONDS = 1.4

_Result = TypeVar("_Result")


def check_solver() -> None:
    spend(Rate.SOLVER, just_check=True)


def run(job: Callable[[], _Result], rate: Rate = Rate.SOLVER, timeout: float = 7) -> _Result:
    spend(rate)
    pool: Pool = current_app.extensions["workers"]
    try:
        return pool.run(Caller(str(request.remote_addr), player()), lambda: job, int)
    except (BusyError, OverrunError, WorkerDiedError):
        raise TooManyRequests("The solver is busy. Try again in a moment.", retry_after=1) from None
