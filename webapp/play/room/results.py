"""What a room's settled rounds came to."""

from functools import partial
from typing import NamedTuple

from webapp.engine import View
from webapp.play.refusals import NoRound, RoundRunning
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver.facts import Facts
from webapp.solver.teaching import proof_of_mine
from webapp.storage.rooms import Place, Room, Seat, load_places
from webapp.storage.seats import load_seats

from . import ranks


class Contest(NamedTuple):
    """A room's settled rounds by their numbers, and each seat's total."""

    rounds: dict[int, list[Place]]
    totals: list[ranks.Total]


class Trap(NamedTuple):
    """The `mine` that most players hit, in the first `view` that proves it."""

    mine: int
    hits: int
    players: int
    view: View
    facts: Facts


def contest(visit: Visit, room: Room) -> Contest:
    rounds = load_places(visit.database, room.code)
    return Contest(rounds, ranks.totals(load_seats(visit.database, room.code), rounds))


def of_round(visit: Visit, room: Room, number: int) -> list[tuple[Seat, Place]]:
    rounds = load_places(visit.database, room.code)
    if number not in rounds:
        raise RoundRunning if room.round and room.round.number == number else NoRound
    seats = {seat.number: seat for seat in load_seats(visit.database, room.code)}
    return [(seats[place.seat], place) for place in rounds[number]]


def trap(visit: Visit, room: Room) -> Trap | None:
    """Of the latest round, once it is settled."""
    if not (room.round and room.round.is_settled):
        return None
    places = load_places(visit.database, room.code)[room.round.number]
    if not (found := ranks.most_hit(room.round, places)):
        return None
    mine, hits = found
    proof = visit.work(partial(proof_of_mine, room.round.layout, mine, seconds=SOLVER_SECONDS))
    return proof and Trap(mine, hits, sum(bool(place.rank) for place in places), *proof)
