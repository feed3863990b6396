"""Who is asking and when, with all that `play` is handed to answer them."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from webapp.storage.database import Database
from webapp.workers import BusyError, Caller, OverrunError, Pool, WorkerDiedError

from .limits import Limits, Rate, TooOften
from .refusals import SolverBusy, SolverFailed, TooMuchWork

SOLVER_SECONDS = 1.4

_SECONDS_A_UNIT = 0.05

_Result = TypeVar("_Result")


class Visit(NamedTuple):
    """`now` is in milliseconds since 1970."""

    database: Database
    workers: Pool
    limits: Limits
    now: int
    player: str
    caller: Caller

    def spend(self, rate: Rate) -> None:
        self.limits.spend(self.caller, rate)

    def work(self, job: Callable[[], _Result], *, is_long: bool = False) -> _Result:
        """The result of a picklable job, from another process."""
        return self.work_on(lambda: job, is_long=is_long)

    def work_on(self, make_job: Callable[[], Callable[[], _Result]], *, is_long: bool) -> _Result:
        """The same for a job that is costly to make."""
        self.spend(Rate.SOLVER)
        try:
            return self.workers.run(self.caller, make_job, self._charge, is_long=is_long)
        except BusyError:
            raise SolverBusy from None
        except WorkerDiedError:
            raise SolverFailed from None
        except OverrunError:
            raise TooMuchWork from None

    def _charge(self, seconds: float) -> None:
        """Work that is done is handed over, and the next job is refused."""
        if units := int(seconds / _SECONDS_A_UNIT):
            with suppress(TooOften):
                self.limits.spend(self.caller, Rate.SOLVER, units)
