"""One worker process, which can be stopped and replaced without harm to the others."""

import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from typing import TypeVar

from loky import ProcessPoolExecutor

from webapp.log import log

from ._in_worker import TimeIsUp, prepare, run_for

_START_SECONDS = 30
_FAIR_SHARE = 0.8
_GRACE_SECONDS = 2  # for a job that does not notice its interruption

_Result = TypeVar("_Result")


class OverrunError(Exception):
    """The job was stopped at its time limit."""


class StarvedError(OverrunError):
    """It ran out of time because the machine gave it little of the processor."""


class WorkerDiedError(Exception):
    """The process ended during the job."""


class Worker:
    """A process that runs one job at a time."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._is_closed = False
        self._start()

    def _start(self) -> None:
        self._executor = ProcessPoolExecutor(
            1, initializer=prepare, initargs=(os.getpid(), self._niceness)
        )
        self._started = self._executor.submit(int)

    def _replace(self) -> None:
        if not self._is_closed:
            self._executor.shutdown(wait=False, kill_workers=True)
            self._start()

    def close(self) -> None:
        self._is_closed = True
        self._executor.shutdown(kill_workers=True)

    def run(self, job: Callable[[], _Result], seconds: float) -> _Result:
        """Run `job`, and once more if the process dies: it may have died while it was idle."""
        with suppress(WorkerDiedError):
            return self._run_once(job, seconds)
        return self._run_once(job, seconds)

    def _run_once(self, job: Callable[[], _Result], seconds: float) -> _Result:
        try:
            self._started.result(_START_SECONDS)
            answer: Future[_Result] = self._executor.submit(run_for, seconds, job)
            return answer.result(seconds + _GRACE_SECONDS)
        except TimeIsUp as stop:
            is_starved = stop.cpu_seconds < _FAIR_SHARE * seconds
            raise StarvedError if is_starved else OverrunError from None
        except TimeoutError:
            log.error("A solver process did not answer, and was replaced.")
            self._replace()
            raise OverrunError from None
        except RuntimeError as error:
            if self._is_closed:
                raise WorkerDiedError from None
            if not isinstance(error, BrokenExecutor):
                raise
            log.error("A solver process was killed or crashed, and was replaced.")
            self._replace()
            raise WorkerDiedError from None
