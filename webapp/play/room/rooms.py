"""Finding a room, who may see it, and who runs it."""

import secrets
import unicodedata
from contextlib import suppress
from enum import StrEnum

from webapp.play.game import choosing
from webapp.play.limits import Rate
from webapp.play.modes import MODES
from webapp.play.modes.race import Race
from webapp.play.refusals import (
    HostPresent,
    NoRoom,
    NotHost,
    NotSeated,
    RoomEnded,
    RoomLocked,
)
from webapp.play.visit import Visit
from webapp.storage import rooms
from webapp.storage.database import ConflictError
from webapp.storage.rooms import Room, Round, SeatState

ROOM_MODES = {name: mode for name, mode in MODES.items() if isinstance(mode, Race)}

_CODE_DIGITS = 8  # digits can be read aloud in any language
_HEARTBEAT_MS = 10_000
_HOST_AWAY_MS = 180_000  # Chrome runs the timers of a hidden tab once a minute
_LIFE_MS = 24 * 60 * 60 * 1000  # without a host
_MOST_LISTED = 500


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


def game_id(round_: Round, seat: int | None) -> str:
    """The id of a seat's game in a round; without a seat, of the one that all share."""
    return choosing.id_from(round_.id, seat)


def runs(visit: Visit, room: Room) -> bool:
    return visit.player in (room.host, room.stand_in)


def is_host_away(room: Room, now: int) -> bool:
    unseen = now - room.host_seen_at
    return unseen > _HOST_AWAY_MS or (unseen >= 0 and not (room.host or room.stand_in))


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
    """Load a room. One that has ended or is locked is only for those who have been in it."""
    room = rooms.load_room(visit.database, code_in(code), visit.cookie_id)
    if room and room.seat:
        visit.player = visit.cookie_id  # an alias has no seat, so this spares each move a query
    elif room and visit.player != visit.cookie_id:
        room = rooms.load_room(visit.database, room.code, visit.player)
    if room and (room.seat or runs(visit, room)):
        return room
    # Past the limit a right code is refused too, or it would stand out. A class that arrives with
    # no cookies is not one session.
    guesser = visit.caller._replace(session=visit.cookie_id)
    visit.limits.spend(guesser, Rate.WRONG_CODES, cost=int(room is None))
    if room is None:
        raise NoRoom
    if has_ended(room, visit.now):
        raise RoomEnded
    if room.is_locked:
        raise RoomLocked
    return room


def enter(visit: Visit, code: str) -> Room:
    """Load an open room. Note that whoever runs it is there, and give a host their room back."""
    room = find(visit, code)
    if has_ended(room, visit.now):
        raise RoomEnded
    is_back = room.stand_in and room.host == visit.player
    if is_back or (runs(visit, room) and visit.now - room.host_seen_at > _HEARTBEAT_MS):
        rooms.save_presence(visit.database, room, visit.player, visit.now)
        return find(visit, code)
    return room


def own_rooms(visit: Visit) -> list[Room]:
    """The visitor's rooms that are open or have results."""
    found = rooms.rooms_of(visit.database, visit.player, _MOST_LISTED)
    return [room for room in found if room.round or not has_ended(room, visit.now)]


def require_host(visit: Visit, room: Room, *, or_stand_in: bool = True) -> None:
    """A stand-in may do only what the host can take back."""
    if not (runs(visit, room) if or_stand_in else room.host == visit.player):
        raise NotHost


def lock(visit: Visit, room: Room, is_locked: bool) -> None:
    require_host(visit, room)
    rooms.set_switches(visit.database, room.code, is_locked=is_locked)


def take_over(visit: Visit, room: Room) -> None:
    if runs(visit, room):
        return
    if seat_taken(room) is None:
        raise NotSeated
    if not is_host_away(room, visit.now):
        raise HostPresent
    rooms.save_presence(visit.database, room, visit.player, visit.now)
