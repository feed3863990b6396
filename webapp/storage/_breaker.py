"""While the database hangs, one request at a time waits for it, and the rest fail at once.

Otherwise every thread would wait, and requests would queue behind them without limit.
"""

import time
from threading import Event, Lock

# A trial request that has run for longer than this has met the same stall, so another may try.
_TRIAL_SECONDS = 0.25


class Breaker:
    def __init__(self) -> None:
        self._is_well = Event()
        self._is_well.set()
        self._lock = Lock()
        self._trial_began: float | None = None

    def admits(self) -> bool:
        """Whether a request may try the database. It must then `report`."""
        if self._is_well.is_set():
            return True
        with self._lock:
            began = self._trial_began
            if began is None:
                self._trial_began = time.monotonic()
                return True
        return self._is_well.wait(began + _TRIAL_SECONDS - time.monotonic())

    def report(self, *, is_well: bool) -> None:
        self._trial_began = None
        if not is_well:
            self._is_well.clear()
        elif not self._is_well.is_set():
            self._is_well.set()
