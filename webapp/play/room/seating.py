"""Who sits in a room, and under which name."""

from collections.abc import Callable, Container

from webapp.play.player.identity import checked_name
from webapp.play.player.names import name_key
from webapp.play.refusals import NameTaken, PlayingAs, Removed, RoomFull, RoomLocked
from webapp.play.visit import Visit
from webapp.storage.rooms import Room, Seat, SeatState, load_places
from webapp.storage.seats import NEW, change_seats, load_seats

from . import ranks
from .rooms import ROOM_MODES, require_host, runs, seat_taken


def join(visit: Visit, room: Room, typed: str) -> None:
    """Seat the visitor. Results stay with their name, so another name gets another seat."""
    name, (ranked, playing) = checked_name(visit, typed), _seats_with_results(visit, room)

    def decide(player: str, seats: list[Seat]) -> list[Seat]:
        own = [seat for seat in seats if seat.player == player]
        present = next((seat for seat in own if seat.state is not SeatState.PAST), None)
        if present and present.state is SeatState.REMOVED:
            raise Removed
        _require_free(name, [seat for seat in seats if seat not in own], ranked | playing)
        _require_space(room, [seat for seat in seats if seat != present])
        seat = next((seat for seat in own if name_key(seat.name) == name_key(name)), None)
        if present and present != seat and present.number in playing:
            raise PlayingAs(present.name)
        if not seat and present and present.number not in ranked:
            seat = present._replace(name=name)
        if not seat and room.is_locked and not runs(visit, room):
            raise RoomLocked
        seat = (seat or Seat(NEW, player, SeatState.TAKEN, name))._replace(state=SeatState.TAKEN)
        if present and present.number != seat.number:
            return [present._replace(state=SeatState.PAST), seat]
        return [seat]

    change_seats(visit.database, room.code, visit.player, decide)


def leave(visit: Visit, room: Room) -> None:
    if (number := seat_taken(room)) is not None:
        _move(visit, room, number, SeatState.TAKEN, SeatState.LEFT)


def listed(visit: Visit, room: Room) -> list[Seat]:
    """The seats that the host can deal with, by name."""
    require_host(visit, room)
    kept = set.union(*_seats_with_results(visit, room))
    seats = (seat for seat in load_seats(visit.database, room.code) if _holds_name(seat, kept))
    return sorted((seat for seat in seats if seat.player), key=lambda seat: name_key(seat.name))


def remove(visit: Visit, room: Room, number: int) -> None:
    require_host(visit, room)

    def removed(seat: Seat, _others: list[Seat]) -> Seat:
        if seat.state is SeatState.PAST:
            return seat
        is_spared = seat.player in (visit.player, room.host)
        return seat._replace(state=SeatState.LEFT if is_spared else SeatState.REMOVED)

    _change(visit, room, number, removed)


def let_back_in(visit: Visit, room: Room, number: int) -> None:
    require_host(visit, room)
    _move(visit, room, number, SeatState.REMOVED, SeatState.TAKEN)


def rename(visit: Visit, room: Room, number: int, typed: str) -> None:
    require_host(visit, room, or_stand_in=False)
    name, kept = checked_name(visit, typed), set.union(*_seats_with_results(visit, room))

    def renamed(seat: Seat, others: list[Seat]) -> Seat:
        _require_free(name, others, kept)
        return seat._replace(name=name) if seat.player else seat

    _change(visit, room, number, renamed)


def _move(visit: Visit, room: Room, number: int, before: SeatState, after: SeatState) -> None:
    def moved(seat: Seat, others: list[Seat]) -> Seat:
        if seat.state is before and after is SeatState.TAKEN:
            _require_space(room, others)
        return seat._replace(state=after) if seat.state is before else seat

    _change(visit, room, number, moved)


def _change(
    visit: Visit, room: Room, number: int, change: Callable[[Seat, list[Seat]], Seat]
) -> None:
    def decide(_player: str, seats: list[Seat]) -> list[Seat]:
        others = [seat for seat in seats if seat.number != number]
        return [change(seat, others) for seat in seats if seat.number == number]

    change_seats(visit.database, room.code, visit.player, decide)


def _seats_with_results(visit: Visit, room: Room) -> tuple[set[int], set[int]]:
    """The seats that have a rank in a settled round, and those with a part in the running one."""
    settled = load_places(visit.database, room.code).values()
    is_live = room.round and not room.round.is_settled
    live = ranks.places_now(visit.database, room.code, room.round) if is_live else []
    ranked = {place.seat for places in settled for place in places if place.rank}
    return ranked, {place.seat for place in live if place.rank}


def _holds_name(seat: Seat, with_results: Container[int]) -> bool:
    return seat.state in (SeatState.TAKEN, SeatState.REMOVED) or seat.number in with_results


def _require_free(name: str, others: list[Seat], with_results: Container[int]) -> None:
    if name_key(name) in {name_key(s.name) for s in others if _holds_name(s, with_results)}:
        raise NameTaken


def _require_space(room: Room, others: list[Seat]) -> None:
    most = ROOM_MODES[room.mode].seats
    if sum(seat.state is SeatState.TAKEN for seat in others) >= most:
        raise RoomFull(most)
