"""Processes with a queue, in which visitors take turns however many jobs each has sent."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition
from typing import NamedTuple

from ._process import Process

_WAIT_SECONDS = 6


class BusyError(Exception):
    """The job found no place in the queue, or waited there too long."""


class Caller(NamedTuple):
    """A new session costs nothing, so the address counts too."""

    address: str
    session: str


@dataclass(eq=False)
class _Ticket:
    caller: Caller
    is_served: bool = False


class Lane:
    def __init__(self, processes: list[Process], places: int | None = None) -> None:
        """`places` limits the jobs that run and wait."""
        self.processes = processes
        self._idle = list(processes)
        self._places = places
        self._tickets: list[_Ticket] = []
        self._changed = Condition()

    @contextmanager
    def turn(self, caller: Caller) -> Iterator[Process]:
        ticket = _Ticket(caller)
        with self._changed:
            process = self._wait(ticket)
        try:
            yield process
        finally:
            with self._changed:
                self._idle.append(process)
                self._leave(ticket)

    def _wait(self, ticket: _Ticket) -> Process:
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
        return self._idle.pop()

    def _leave(self, ticket: _Ticket) -> None:
        self._tickets.remove(ticket)
        self._changed.notify_all()

    def _queue(self) -> list[_Ticket]:
        """Each address's first job, then its second; within an address, likewise by session."""
        in_turn = _round_robin(self._tickets, [ticket.caller for ticket in self._tickets])
        in_turn = _round_robin(in_turn, [ticket.caller.address for ticket in in_turn])
        return [ticket for ticket in in_turn if not ticket.is_served]


def _round_robin(tickets: list[_Ticket], owners: list[object]) -> list[_Ticket]:
    rounds = {ticket: owners[:place].count(owners[place]) for place, ticket in enumerate(tickets)}
    return sorted(tickets, key=rounds.__getitem__)
