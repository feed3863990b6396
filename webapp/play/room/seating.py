"""Who sits in a room, under which name, and the codes with which a seat moves to another device."""

import secrets
from collections.abc import Callable, Container

from webapp.play.limits import Rate
from webapp.play.player.identity import checked_name
from webapp.play.player.names import name_key
from webapp.play.refusals import NameTaken, PlayingAs, Removed, RoomFull, WrongSeatCode
from webapp.play.visit import Visit
from webapp.storage.rooms import Room, Seat, SeatState
from webapp.storage.seats import NEW, change_seats

from .rooms import (
    ROOM_MODES,
    Phase,
    digits_in,
    is_host,
    phase_of,
    require_host,
    require_open_to_newcomers,
    seat_taken,
)
from .standings import RoomState, places_now

_SEAT_CODE_DIGITS = 6


def _new_code() -> str:
    return f"{secrets.randbelow(10**_SEAT_CODE_DIGITS):0{_SEAT_CODE_DIGITS}}"


def is_homework(visit: Visit, room: Room) -> bool:
    is_running = phase_of(room, visit.now) is Phase.RUNNING
    return is_running and room.round is not None and room.round.is_self_paced


def join(visit: Visit, room: Room, typed: str) -> None:
    """Seat the visitor. Results stay with their name, so another name gets another seat.

    During homework, a browser that has left may now be the next pupil's. So it may take a new
    name, and needs the seat's code to go back to the old one.
    """
    name, (in_results, playing) = checked_name(visit, typed), _seats_with_results(visit, room)
    kept, may_be_next_pupil = in_results | playing, is_homework(visit, room)

    def decide(player: str, seats: list[Seat]) -> list[Seat]:
        present = _present_seat(player, seats)
        own = [
            seat
            for seat in seats
            if seat.player == player
            and not seat.is_removed
            and (seat.state is SeatState.TAKEN or not (may_be_next_pupil and seat.number in kept))
        ]
        _require_free(name, [seat for seat in seats if seat not in own], kept)
        seat = next((seat for seat in own if name_key(seat.name) == name_key(name)), None)
        if present in own and present != seat and present and present.number in playing:
            raise PlayingAs(present.name)
        if not seat and present and present.number not in kept:
            seat = present._replace(name=name, code=_new_code())
        if not (seat or is_host(visit, room)):
            require_open_to_newcomers(visit, room)
        return _sit(
            room, seats, present, seat or Seat(NEW, player, SeatState.TAKEN, name, _new_code())
        )

    change_seats(visit.database, room.code, visit.player, decide)


def take_seat(visit: Visit, room: Room, typed_name: str, typed_code: str) -> None:
    """Move a seat to the visitor's browser, with its running game. Nothing else is linked."""
    key, code = name_key(typed_name[:200]), digits_in(typed_code)
    # A guesser can take a new cookie for each try, so the tries at one seat are limited too.
    guessers = [
        visit.caller._replace(session=who) for who in (visit.cookie_id, f"{room.code} {key}")
    ]
    for guesser in guessers:
        visit.limits.spend(guesser, Rate.WRONG_CODES, cost=0)

    def decide(player: str, seats: list[Seat]) -> list[Seat]:
        for seat in seats:
            if code and (name_key(seat.name), seat.code) == (key, code):
                return _sit(room, seats, _present_seat(player, seats), seat._replace(player=player))
        raise WrongSeatCode

    try:
        change_seats(visit.database, room.code, visit.player, decide)
    except WrongSeatCode:
        for guesser in guessers:
            visit.limits.spend(guesser, Rate.WRONG_CODES)
        raise


def _present_seat(player: str, seats: list[Seat]) -> Seat | None:
    own = (seat for seat in seats if seat.player == player and seat.state is not SeatState.PAST)
    if (present := next(own, None)) and present.is_removed:
        raise Removed
    return present


def _sit(room: Room, seats: list[Seat], present: Seat | None, seat: Seat) -> list[Seat]:
    """Return the changes that put a player on a seat, and take them off their `present` one."""
    _require_space(room, [each for each in seats if each != present and each.number != seat.number])
    given_up = [present] if present and present.number != seat.number else []
    past = [each._replace(state=SeatState.PAST) for each in given_up]
    return [*past, seat._replace(state=SeatState.TAKEN)]


def leave(visit: Visit, room: Room) -> None:
    def left(seat: Seat, _others: list[Seat]) -> Seat:
        return seat._replace(state=SeatState.LEFT) if seat.state is SeatState.TAKEN else seat

    if (number := seat_taken(room)) is not None:
        _change(visit, room, number, left)


def listed(visit: Visit, room: Room) -> list[Seat]:
    """The seats that the host can deal with, by name. Everyone in the results is among them."""
    require_host(visit, room)
    kept = set.union(*_seats_with_results(visit, room))
    seats = (seat for seat in RoomState(visit.database, room).seats if _holds_name(seat, kept))
    return sorted((seat for seat in seats if seat.player), key=lambda seat: name_key(seat.name))


def remove(visit: Visit, room: Room, number: int) -> None:
    require_host(visit, room)

    def removed(seat: Seat, _others: list[Seat]) -> Seat:
        if seat.state is SeatState.PAST:  # its browser has another seat now, and keeps that
            return seat._replace(code="")
        if seat.player == room.host:
            return seat._replace(state=SeatState.LEFT)
        return seat._replace(state=SeatState.REMOVED, code="")

    _change(visit, room, number, removed)


def let_back_in(visit: Visit, room: Room, number: int) -> None:
    require_host(visit, room)

    def back(seat: Seat, others: list[Seat]) -> Seat:
        if seat.state is SeatState.REMOVED:
            _require_space(room, others)
            return seat._replace(state=SeatState.TAKEN, code=_new_code())
        return seat._replace(code=_new_code()) if seat.is_removed else seat

    _change(visit, room, number, back)


def rename(visit: Visit, room: Room, number: int, typed: str) -> None:
    require_host(visit, room)
    name, kept = checked_name(visit, typed), set.union(*_seats_with_results(visit, room))

    def renamed(seat: Seat, others: list[Seat]) -> Seat:
        _require_free(name, others, kept)
        return seat._replace(name=name) if seat.player else seat

    _change(visit, room, number, renamed)


def _change(
    visit: Visit, room: Room, number: int, change: Callable[[Seat, list[Seat]], Seat]
) -> None:
    def decide(_player: str, seats: list[Seat]) -> list[Seat]:
        others = [seat for seat in seats if seat.number != number]
        return [change(seat, others) for seat in seats if seat.number == number]

    change_seats(visit.database, room.code, visit.player, decide)


def _seats_with_results(visit: Visit, room: Room) -> tuple[set[int], set[int]]:
    """The seats that have a place in a settled round, and those with a part in the running one."""
    state, round_ = RoomState(visit.database, room), room.round
    if not round_ or round_.is_settled:
        return set(state.past.by_seat), set()
    # The cached standings may be a moment old, so these are worked out afresh.
    live, _ = places_now(visit.database, state.mode, round_, state.seats)
    return set(state.past.by_seat), {place.seat for place in live if place.rank}


def _holds_name(seat: Seat, with_results: Container[int]) -> bool:
    return seat.state is SeatState.TAKEN or seat.is_removed or seat.number in with_results


def _require_free(name: str, others: list[Seat], with_results: Container[int]) -> None:
    if name_key(name) in {name_key(s.name) for s in others if _holds_name(s, with_results)}:
        raise NameTaken


def _require_space(room: Room, others: list[Seat]) -> None:
    most = ROOM_MODES[room.mode].seats
    if sum(seat.state is SeatState.TAKEN for seat in others) >= most:
        raise RoomFull(most)
