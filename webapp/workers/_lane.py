"""A queue for some workers, in which visitors take turns however many jobs each has sent.

Turns go by address, since a new session costs nothing. Within an address they go by session, since
a whole class may share one address.
"""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from threading import Condition
from typing import NamedTuple

from ._process import Worker

_WAIT_SECONDS = 6
_JOBS_A_SESSION = 4  # each holds one of the server's threads
# A job queues as if it had arrived later, by this many times the length of its owner's last job. So
# a visitor with slow jobs cannot crowd out the others.
_DELAY_FACTOR = 20


class BusyError(Exception):
    """The job found no place in the queue, or waited there too long."""


class Caller(NamedTuple):
    """Who asks for a job: a network address, and a session there."""

    address: str
    session: str


@dataclass(eq=False)
class _Ticket:
    """A job that is waiting or running."""

    caller: Caller
    arrived_at: float
    is_running: bool = False


class Lane:
    """Workers and their queue. `places` limits how many jobs may run or wait."""

    def __init__(self, workers: list[Worker], places: int | None = None) -> None:
        self.workers = workers
        self._idle = list(workers)
        self._places = places
        self._tickets: list[_Ticket] = []
        self._recent_jobs: deque[tuple[Caller, float]] = deque(maxlen=100)
        self._changed = Condition()

    @contextmanager
    def turn(self, caller: Caller) -> Iterator[Worker]:
        """Wait for the caller's turn and lend them a worker, or raise `BusyError`."""
        ticket = _Ticket(caller, time.monotonic())
        with self._changed:
            worker = self._wait(ticket)
        began = time.monotonic()
        try:
            yield worker
        finally:
            with self._changed:
                self._recent_jobs.append((caller, time.monotonic() - began))
                self._idle.append(worker)
                self._leave(ticket)

    def _wait(self, ticket: _Ticket) -> Worker:
        if sum(other.caller == ticket.caller for other in self._tickets) >= _JOBS_A_SESSION:
            raise BusyError
        self._tickets.append(ticket)
        if self._places and len(self._tickets) > self._places:
            self._leave(self._queue()[-1])

        def is_next_or_dropped() -> bool:
            return ticket not in self._tickets or ticket in self._queue()[: len(self._idle)]

        if not self._changed.wait_for(is_next_or_dropped, _WAIT_SECONDS):
            self._leave(ticket)
        if ticket not in self._tickets:
            raise BusyError
        ticket.is_running = True
        self._changed.notify_all()  # that may have changed the order of the rest
        return self._idle.pop()

    def _leave(self, ticket: _Ticket) -> None:
        self._tickets.remove(ticket)
        self._changed.notify_all()

    def _queue(self) -> list[_Ticket]:
        """List the waiting jobs in the order in which they will run."""
        in_turn = sorted(self._tickets, key=lambda ticket: not ticket.is_running)
        for owner in (attrgetter("session"), attrgetter("address")):
            in_turn = self._round_robin(in_turn, owner)
        return [ticket for ticket in in_turn if not ticket.is_running]

    def _round_robin(self, tickets: list[_Ticket], owner: Callable[[Caller], str]) -> list[_Ticket]:
        """Sort the jobs: each owner's first, then each owner's second, and so on."""
        last_seconds = {owner(caller): seconds for caller, seconds in self._recent_jobs}
        rounds: Counter[str] = Counter()
        places = {}
        for ticket in tickets:
            who = owner(ticket.caller)
            rounds[who] += 1
            due = ticket.arrived_at + _DELAY_FACTOR * last_seconds.get(who, 0)
            places[ticket] = (not ticket.is_running, rounds[who], due)
        return sorted(tickets, key=places.__getitem__)
