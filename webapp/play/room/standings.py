"""How a room stands: its seats, the latest round's places, and the points of all rounds.

All of that is the same for everyone in the room, so a process keeps it between requests. Each part
is kept under the stored values that it follows from, so no process needs to tell another.
"""

import time
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from webapp.play.modes.room import RoomMode, ranked
from webapp.play.player.names import name_key
from webapp.storage.database import Database
from webapp.storage.games import progress_in_round
from webapp.storage.rooms import Place, Room, Round, Seat, SeatState, load_places
from webapp.storage.seats import load_seats

from .rooms import ROOM_MODES

# In a larger room, places are worked out only a few times a second, and not after every move.
_MOST_SEATS_IF_EXACT = 12
_UPDATES_A_SECOND = 3


class Live(NamedTuple):
    """A round's places as of that many `turns`: the best first, and last those who are away."""

    places: list[Place]
    turns: int = 0


class Past(NamedTuple):
    """The settled rounds' places by the round's number, and the same by seat.

    `points` has the sum of each seat that has ever had a rank.
    """

    rounds: dict[int, list[Place]]
    by_seat: dict[int, dict[int, Place]]
    points: Counter[int]


class Total(NamedTuple):
    """A seat's points over all rounds, and its place in each, by the round's number."""

    rank: int | None
    seat: Seat
    points: int
    places: dict[int, Place]


@dataclass
class RoomState:
    """A room as one request sees it. No part of it is loaded twice, or before it is needed."""

    database: Database
    room: Room

    @property
    def mode(self) -> RoomMode:
        return ROOM_MODES[self.room.mode]

    @cached_property
    def seats(self) -> list[Seat]:
        return _seats(self.database, self.room.code, self.room.version)

    @cached_property
    def live(self) -> Live | None:
        """Return the places in the latest round, or None once that round is settled."""
        room = self.room
        if room.round and room.round.is_settled:
            return None
        is_exact = len(self.seats) <= _MOST_SEATS_IF_EXACT or not room.turns
        as_of = room.turns if is_exact else -int(time.monotonic() * _UPDATES_A_SECOND)
        return _live(self.database, room.code, room.version, self.mode, room.round, as_of)

    @cached_property
    def past(self) -> Past:
        return _past(self.database, self.room.code, self.room.round)

    @cached_property
    def totals(self) -> list[Total]:
        """Everyone who is seated or has a place in any round, by their points."""
        _, by_seat, points = self.past
        seats = {seat.number: seat for seat in self.seats}
        totals = [
            Total(rank, seats[number], points[number], by_seat[number])
            for rank, number in ranked(filter(seats.get, points), lambda seat: -points[seat])
        ]
        unranked = [seat for seat in self.seats if seat.number not in points]
        seated = [seat for seat in unranked if seat.state is SeatState.TAKEN]
        names = {name_key(seat.name) for seat in (*seated, *(total.seat for total in totals))}
        for seat in unranked:
            # An earlier release gave away the name of a player who had left without a rank.
            was_there = seat.number in by_seat and seat.code and name_key(seat.name) not in names
            if was_there or seat.state is SeatState.TAKEN:
                totals.append(Total(None, seat, 0, by_seat.get(seat.number, {})))
                names.add(name_key(seat.name))
        return totals


def places_now(database: Database, mode: RoomMode, round_: Round | None, seats: list[Seat]) -> Live:
    games = progress_in_round(database, round_.id) if round_ else {}
    counted = [seat.number for seat in seats if not seat.is_removed]
    played = mode.places(round_, counted, games) if round_ else []
    has_played = {place.seat for place in played}
    seated = (seat.number for seat in seats if seat.state is SeatState.TAKEN)
    away = [Place(number) for number in seated if number not in has_played]
    return Live(played + away, sum(game.turn for game in games.values()))


@lru_cache(maxsize=128)
def _seats(database: Database, code: str, _version: int) -> list[Seat]:
    return load_seats(database, code)


@lru_cache(maxsize=128)
def _live(
    database: Database, code: str, version: int, mode: RoomMode, round_: Round | None, _as_of: int
) -> Live:
    return places_now(database, mode, round_, _seats(database, code, version))


@lru_cache(maxsize=64)
def _past(database: Database, code: str, latest: Round | None) -> Past:
    """A settled round's places never change, so they are read again only for a new round."""
    past = Past(load_places(database, code) if latest else {}, {}, Counter())
    # The latest round comes first, so that it breaks ties.
    for number, places in reversed(past.rounds.items()):
        for place in places:
            past.by_seat.setdefault(place.seat, {})[number] = place
            if place.rank:
                past.points[place.seat] += place.points
    return past
