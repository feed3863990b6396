"""Processes with a queue, in which visitors take turns however many jobs each has sent."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from threading import Condition
from typing import NamedTuple

from ._process import Process

_WAIT_SECONDS = 6
_JOBS_A_SESSION = 4  # each holds one of the server's threads
# A job queues as if it had come later, by this many times what its owner's last one took.
_HANDICAP = 20


class BusyError(Exception):
    """The job found no place in the queue, or waited there too long."""


class Caller(NamedTuple):
    """A new session costs nothing, so the address counts too."""

    address: str
    session: str


@dataclass(eq=False)
class _Ticket:
    caller: Caller
    came: float
    is_served: bool = False


class Lane:
    def __init__(self, processes: list[Process], places: int | None = None) -> None:
        """`places` limits the jobs that run and wait."""
        self.processes = processes
        self._idle = list(processes)
        self._places = places
        self._tickets: list[_Ticket] = []
        self._took: deque[tuple[Caller, float]] = deque(maxlen=100)
        self._changed = Condition()

    @contextmanager
    def turn(self, caller: Caller) -> Iterator[Process]:
        ticket = _Ticket(caller, time.monotonic())
        with self._changed:
            process = self._wait(ticket)
        began = time.monotonic()
        try:
            yield process
        finally:
            with self._changed:
                self._took.append((caller, time.monotonic() - began))
                self._idle.append(process)
                self._leave(ticket)

    def _wait(self, ticket: _Ticket) -> Process:
        if sum(other.caller == ticket.caller for other in self._tickets) >= _JOBS_A_SESSION:
            raise BusyError
        self._tickets.append(ticket)
        if self._places and len(self._tickets) > self._places:
            self._leave(self._queue()[-1])

        def is_settled() -> bool:
            return ticket not in self._tickets or ticket in self._queue()[: len(self._idle)]

        if not self._changed.wait_for(is_settled, _WAIT_SECONDS):
            self._leave(ticket)
        if ticket not in self._tickets:
            raise BusyError
        ticket.is_served = True
        self._changed.notify_all()  # that may have changed the order of the rest
        return self._idle.pop()

    def _leave(self, ticket: _Ticket) -> None:
        self._tickets.remove(ticket)
        self._changed.notify_all()

    def _queue(self) -> list[_Ticket]:
        """Each address's first job, then its second; within an address, likewise by session."""
        in_turn = sorted(self._tickets, key=lambda ticket: not ticket.is_served)
        for owner in (attrgetter("session"), attrgetter("address")):
            in_turn = self._round_robin(in_turn, owner)
        return [ticket for ticket in in_turn if not ticket.is_served]

    def _round_robin(self, tickets: list[_Ticket], owner: Callable[[Caller], str]) -> list[_Ticket]:
        took = {owner(caller): seconds for caller, seconds in self._took}
        rounds: Counter[str] = Counter()
        places = {}
        for ticket in tickets:
            who = owner(ticket.caller)
            rounds[who] += 1
            due = ticket.came + _HANDICAP * took.get(who, 0)
            places[ticket] = (not ticket.is_served, rounds[who], due)
        return sorted(tickets, key=places.__getitem__)
