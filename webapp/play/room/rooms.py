"""Who is in a room, and who is its host."""

import secrets
import unicodedata
from contextlib import suppress
from enum import StrEnum

from webapp.play.limits import Rate
from webapp.play.modes import MODES
from webapp.play.modes.race import Race
from webapp.play.player import identity
from webapp.play.refusals import (
    HostPresent,
    NoRoom,
    NotHost,
    NotSeated,
    Removed,
    RoomEnded,
    RoomFull,
)
from webapp.play.visit import Visit
from webapp.storage import rooms
from webapp.storage.database import ConflictError
from webapp.storage.rooms import Room, SeatState

ROOM_MODES = {name: mode for name, mode in MODES.items() if isinstance(mode, Race)}

_CODE_DIGITS = 8  # digits can be read aloud in any language
_HEARTBEAT_MS = 10_000
_HOST_AWAY_MS = 45_000
_LIFE_MS = 24 * 60 * 60 * 1000  # without a host
_MOST_LISTED = 5


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    OVER = "over"


def phase_of(room: Room, now: int) -> Phase:
    if room.round is None:
        return Phase.LOBBY
    if now >= room.round.ends_at:
        return Phase.OVER
    return Phase.COUNTDOWN if now < room.round.starts_at else Phase.RUNNING


def seat_taken(room: Room) -> int | None:
    return room.seat.number if room.seat and room.seat.state is SeatState.TAKEN else None


def is_host_away(room: Room, now: int) -> bool:
    return not room.host or now - room.host_seen_at > _HOST_AWAY_MS


def has_ended(room: Room, now: int) -> bool:
    return room.is_closed or now - room.host_seen_at > _LIFE_MS


def code_in(typed: str) -> str:
    """Read a room's code, typed with spaces or dashes, or from its whole link."""
    last = typed.strip().rstrip("/").rpartition("/")[2][:100]
    code = "".join(str(unicodedata.decimal(sign)) for sign in last if sign.isdecimal())
    if len(code) != _CODE_DIGITS:
        raise NoRoom
    return code


def create(visit: Visit, mode: str) -> str:
    visit.spend(Rate.NEW_GAMES)
    while True:
        code = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
        with suppress(ConflictError):
            rooms.add_room(visit.database, code, mode, visit.player, visit.now)
            return code


def find(visit: Visit, code: str) -> Room:
    room = rooms.load_room(visit.database, code_in(code), visit.player)
    if room is None:
        raise NoRoom
    return room


def enter(visit: Visit, code: str) -> Room:
    """Load an open room. If the visitor is its host, note that they are still there."""
    room = find(visit, code)
    if has_ended(room, visit.now):
        raise RoomEnded
    if room.host == visit.player and visit.now - room.host_seen_at > _HEARTBEAT_MS:
        rooms.save_host(visit.database, room, visit.player, visit.now)
        return room._replace(host_seen_at=visit.now)
    return room


def own_rooms(visit: Visit) -> list[tuple[str, str]]:
    return rooms.open_rooms_of(visit.database, visit.player, visit.now - _LIFE_MS, _MOST_LISTED)


def require_host(visit: Visit, room: Room) -> None:
    if room.host != visit.player:
        raise NotHost


def join(visit: Visit, room: Room, name: str) -> None:
    if room.seat and room.seat.state is SeatState.REMOVED:
        raise Removed
    identity.rename(visit, name, is_needed=True)
    most = ROOM_MODES[room.mode].seats
    if not rooms.take_seat(visit.database, room.code, visit.player, most):
        raise RoomFull(most)


def leave(visit: Visit, room: Room) -> None:
    if (seat := seat_taken(room)) is not None:
        rooms.vacate_seat(visit.database, room.code, seat, SeatState.LEFT)


def remove(visit: Visit, room: Room, seat: int) -> None:
    require_host(visit, room)
    state = SeatState.LEFT if seat == seat_taken(room) else SeatState.REMOVED
    rooms.vacate_seat(visit.database, room.code, seat, state)


def take_over(visit: Visit, room: Room) -> None:
    if room.host == visit.player:
        return
    if seat_taken(room) is None:
        raise NotSeated
    if not is_host_away(room, visit.now):
        raise HostPresent
    rooms.save_host(visit.database, room, visit.player, visit.now)
