"""Who is asking and when, with all that `play` is handed to answer them."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, tzinfo
from functools import cached_property
from typing import TypeVar, cast

from webapp.storage.aliases import is_same_player, present_id
from webapp.storage.database import Database
from webapp.storage.records import StoredGame
from webapp.workers import BusyError, Caller, OverrunError, Pool, WorkerDiedError

from .chance import Chance
from .days import day_of
from .limits import Limits, Rate, TooOften
from .refusals import SolverBusy, SolverFailed, TooMuchWork

SOLVER_SECONDS = 1.4
COUNTDOWN_MS = 4000  # before a round. A second of it passes before every page has heard.

_SECONDS_A_UNIT = 0.05

_Result = TypeVar("_Result")


@dataclass
class Visit:
    database: Database
    workers: Pool
    limits: Limits
    secret: str  # The server's secret key, for ids and boards that a player must not predict.
    now: int  # in milliseconds since 1970
    cookie_id: str  # The player id in the session. After a merge it may be an alias.
    caller: Caller
    sends_cells_ahead: bool = True  # the host may forbid it
    zone: tzinfo = UTC  # the player's, if their page has told it
    # A sandbox changes these.
    chance: Chance = field(default_factory=Chance)
    is_clock_set: bool = False  # then `now` stands still, and no page's clock counts
    countdown_ms: int = COUNTDOWN_MS
    _loaded: dict[Hashable, object] = field(default_factory=dict, init=False)

    @cached_property
    def player(self) -> str:
        """The id under which the visitor's rows are stored."""
        with self.database.reading() as connection:
            return present_id(connection, self.cookie_id)

    @property
    def today(self) -> date:
        return day_of(self.now, self.zone)

    def owns(self, game: StoredGame) -> bool:
        # Most moves pass the first test, and so need no query.
        return game.player == self.cookie_id or self.once(
            is_same_player, game.player, self.cookie_id
        )

    def once(self, load: Callable[..., _Result], *values: Hashable) -> _Result:
        """Call `load(database, *values)`, or repeat what it has already given in this request."""
        if (key := (load, *values)) not in self._loaded:
            self._loaded[key] = load(self.database, *values)
        return cast(_Result, self._loaded[key])

    def spend(self, rate: Rate, cost: int = 1) -> None:
        # The cost is capped at the limit, or the request could never succeed.
        self.limits.spend(self.caller, rate, min(cost, rate.value))

    def work(self, job: Callable[[], _Result], *, is_long: bool = False) -> _Result:
        """The result of a picklable job, from another process."""
        return self.work_on(lambda: job, is_long=is_long)

    def work_on(self, make_job: Callable[[], Callable[[], _Result]], *, is_long: bool) -> _Result:
        """The result of a job that is costly to make, and so is made only when its turn comes."""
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
        """Count a job's time. Past the limit its result is still given, and the next is refused."""
        if units := int(seconds / _SECONDS_A_UNIT):
            with suppress(TooOften):
                self.limits.spend(self.caller, Rate.SOLVER, units)
