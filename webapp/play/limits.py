"""How much one visitor may ask for in a minute. docs/hosting.md states the limits."""

import math
import time
from dataclasses import dataclass
from enum import Enum

from limits import RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import Storage
from limits.strategies import FixedWindowRateLimiter

from webapp.log import log
from webapp.workers import Caller

from .refusals import Temporary

_SESSIONS_AN_ADDRESS = 30


class Rate(Enum):
    MOVES = 12_000
    NEW_GAMES = 180
    COSTLY_PAGES = 120
    IMPORTS = 60
    SOLVER = 600
    WRONG_CODES = 10


@dataclass
class TooOften(Temporary):
    rate: Rate
    wait: int


class Limits:
    def __init__(self, storage: Storage | None) -> None:
        """Count in this storage. Without one, nothing is limited."""
        self._limiter = FixedWindowRateLimiter(storage) if storage else None

    def spend(self, caller: Caller, rate: Rate, cost: int = 1) -> None:
        """Count against the session and against its address, or refuse.

        With no cost, refuse only if nothing is left.
        """
        if self._limiter is None:
            return
        for who, share in ((caller.session, 1), (caller.address, _SESSIONS_AN_ADDRESS)):
            limit = RateLimitItemPerMinute(rate.value * share)
            try:
                count = self._limiter.hit if cost else self._limiter.test
                if count(limit, rate.name, who, cost=cost or 1):
                    continue
                reset_time = self._limiter.get_window_stats(limit, rate.name, who).reset_time
            except StorageError as error:
                # If the counters are out of reach, play goes on without limits.
                log.warning("Rate limits are not applied: %s", str(error.storage_error))
                return
            raise TooOften(rate, max(math.ceil(reset_time - time.time()), 1))
