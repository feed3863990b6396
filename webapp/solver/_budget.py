"""Limits on a search: by the clock for requests, by work done where results must repeat."""

from math import inf
from time import monotonic

DEFAULT_SECONDS = 1.5
MAX_BYTES = 60_000_000  # for the tables of one count
_SECONDS_A_STEP = 1e-6


class OverBudgetError(Exception):
    """A search would take too long, or too much memory."""


class Budget:
    """The time and the work that a search may use. A step of work is about a microsecond."""

    def __init__(self, *, seconds: float = inf, steps: float = inf) -> None:
        if not seconds >= 0:
            raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
        self._deadline = monotonic() + seconds
        self.steps = steps

    def spend(self, steps: float) -> None:
        """Charge for work before it is done, so that work over the limit is never begun."""
        if steps > self.steps or monotonic() + steps * _SECONDS_A_STEP > self._deadline:
            raise OverBudgetError
        self.steps -= steps

    def part(self, share: float, *, steps: float = inf) -> "Budget":
        """Make a separate budget, with a `share` of what is left and at most `steps`."""
        seconds = max(0.0, self._deadline - monotonic())
        return Budget(seconds=seconds * share, steps=min(steps, self.steps * share))
