"""The pool of workers, with a lane for short jobs so that a hint never waits for a long one.

How long a job will take cannot be told from outside: a small board can be hard. So each gets a
short try, and one that outlasts it starts again in the other lane.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from threading import Lock
from typing import TypeVar

from webapp.log import log

from ._lane import BusyError, Caller, Lane
from ._process import OverrunError, StarvedError, Worker

_SHORT_SECONDS = 0.1
_LONG_SECONDS = 10
_LONG_PLACES = 8  # fewer than the server's threads, each of which waits for its job

_Result = TypeVar("_Result")


class Pool:
    def __init__(self, processes: int) -> None:
        self._size = processes
        self._lanes: tuple[Lane, ...] = ()
        self._lock = Lock()

    def start(self) -> tuple[Lane, ...]:
        """Start the workers unless they are running, and return the short and the long lane."""
        with self._lock:
            if not self._lanes:
                short = max(self._size // 3, 1)
                self._lanes = (
                    Lane([Worker(niceness=1) for _ in range(short)]),
                    Lane([Worker(niceness=10) for _ in range(short, self._size)], _LONG_PLACES),
                )
            return self._lanes

    def close(self) -> None:
        """End the workers at once, whatever they are doing."""
        for lane in self._lanes:
            for worker in lane.workers:
                worker.close()

    def run(
        self,
        caller: Caller,
        make_job: Callable[[], Callable[[], _Result]],
        charge: Callable[[float], object],
        *,
        is_long: bool = False,
    ) -> _Result:
        """Run a picklable job and return its result. `charge` is told the seconds that it took.

        The job is made only when its turn has come, since reading a long game is work too.
        """
        short, long = self.start()
        run_in = partial(self._run_in, caller, cache(make_job), charge)
        try:
            if not is_long:
                with suppress(OverrunError):
                    return run_in(short, _SHORT_SECONDS)
            return run_in(long, _LONG_SECONDS)
        except StarvedError:
            log.warning(
                "A solver job got too little of the processor to finish: the machine is busy."
            )
            raise BusyError from None
        except OverrunError:
            log.warning("A solver job was stopped after %d s.", _LONG_SECONDS)
            raise
        except BusyError:
            log.warning("Solver jobs are being refused: more are waiting than can be served.")
            raise

    @staticmethod
    def _run_in(
        caller: Caller,
        make_job: Callable[[], Callable[[], _Result]],
        charge: Callable[[float], object],
        lane: Lane,
        seconds: float,
    ) -> _Result:
        began = None
        try:
            with lane.turn(caller) as worker:
                began = time.monotonic()
                return worker.run(make_job(), seconds)
        finally:
            if began:
                charge(time.monotonic() - began)


# One for the server's process, however many apps and threads it has.
shared_pool = cache(Pool)
