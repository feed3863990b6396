"""What a room's settled rounds came to."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from webapp.engine import View
from webapp.play.refusals import NoRound, RoundRunning
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver.facts import Facts
from webapp.solver.teaching import proof_of_mine
from webapp.storage.rooms import Place, Seat

from .standings import RoomState


class Trap(NamedTuple):
    """The `mine` that most players hit, in the first `view` that proves it."""

    mine: int
    hits: int
    players: int
    view: View
    facts: Facts


def of_round(state: RoomState, number: int) -> list[tuple[Seat, Place]]:
    if number not in state.past.rounds:
        is_latest = state.room.round and state.room.round.number == number
        raise RoundRunning if is_latest else NoRound
    seats = {total.seat.number: total.seat for total in state.totals}
    return [
        (seats[place.seat], place) for place in state.past.rounds[number] if place.seat in seats
    ]


def trap(visit: Visit, state: RoomState) -> Trap | None:
    """The latest round's trap, once that round is settled."""
    round_ = state.room.round
    if not (round_ and round_.is_settled):
        return None
    places, grid = state.past.rounds[round_.number], round_.layout.size.grid
    if not (hits := Counter(cell for place in places for cell in grid.unpack(place.hit))):
        return None
    [(mine, count)] = hits.most_common(1)
    proof = visit.work(partial(proof_of_mine, round_.layout, mine, seconds=SOLVER_SECONDS))
    return proof and Trap(mine, count, sum(bool(place.rank) for place in places), *proof)
