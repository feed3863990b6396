"""All that templates know of a room. It holds no layout, and no id of a player or a round."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.engine import LEVELS, Size
from webapp.play.room import rooms
from webapp.play.room.ranks import Rank
from webapp.play.room.rooms import Phase
from webapp.play.visit import Visit
from webapp.storage.rooms import Room, SeatState

_ROWS_WHILE_RACING = 8
_CROWD = 12


class Stamp(NamedTuple):
    """What a page shows of a room. A new `role` needs a new page; a new `stage`, new controls."""

    role: str
    stage: str
    version: str

    def __str__(self) -> str:
        return ".".join(self)

    @classmethod
    def parse(cls, text: str) -> "Stamp":
        return cls(*f"{text}..".split(".")[:3])


class Row(NamedTuple):
    place: int
    rank: Rank
    is_own: bool
    is_host: bool


@dataclass(kw_only=True, slots=True)
class RoomScene:
    """A room as one visitor sees it.

    `rows` may leave out some of the `players`. `pace` is the wait between polls, in ms.
    """

    code: str
    mode: str
    shares_board: bool
    stamp: Stamp
    phase: Phase
    round: int
    size: Size
    difficulty: str
    starts_in: int
    is_host: bool
    is_host_away: bool
    seat: SeatState | None
    rows: list[Row]
    players: int
    pace: int


def stamp_of(visit: Visit, room: Room) -> Stamp:
    round_, phase = room.round, rooms.phase_of(room, visit.now)
    role = f"{room.host == visit.player:d}{room.seat.state if room.seat else ''}"
    is_away = rooms.is_host_away(room, visit.now)
    stage = f"{phase}{round_.number}-{round_.is_settled:d}" if round_ else phase
    return Stamp(role, f"{stage}-{is_away:d}", f"{room.version}-{room.turns}")


def room_scene(visit: Visit, room: Room, ranks: list[Rank]) -> RoomScene:
    round_, phase = room.round, rooms.phase_of(room, visit.now)
    rows = [
        Row(place, rank, rank.seat.player == visit.player, rank.seat.player == room.host)
        for place, rank in enumerate(ranks, 1)
    ]
    shares_board = rooms.ROOM_MODES[room.mode].shares_board
    is_playing = phase is Phase.RUNNING and any(r.is_own and r.rank.time_ms is None for r in rows)
    pace = 2000 if is_playing and len(rows) > _CROWD else 1000
    if phase is Phase.RUNNING and shares_board:
        pace = 250
    elif is_playing and room.host != visit.player:
        rows = [row for row in rows if row.place <= _ROWS_WHILE_RACING or row.is_own]
    return RoomScene(
        code=room.code,
        mode=room.mode,
        shares_board=shares_board,
        stamp=stamp_of(visit, room),
        phase=phase,
        round=round_.number if round_ else 0,
        size=round_.layout.size if round_ else LEVELS["Beginner"],
        difficulty=round_.difficulty if round_ else "",
        starts_in=round_.starts_at - visit.now if round_ and phase is Phase.COUNTDOWN else 0,
        is_host=room.host == visit.player,
        is_host_away=rooms.is_host_away(room, visit.now),
        seat=room.seat and room.seat.state,
        rows=rows,
        players=len(ranks),
        pace=pace,
    )
