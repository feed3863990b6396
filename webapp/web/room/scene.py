"""All that templates know of a room. It holds no layout, and no id of a player or a round."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.engine import LEVELS, Size
from webapp.play.room import results, rooms, rounds
from webapp.play.room.rooms import Phase
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.storage.rooms import Place, Room, Seat, SeatState
from webapp.storage.seats import load_seats

_ROWS_WHILE_RACING = 8
_POLLS_A_SECOND = 15  # from all of a round's racers: each costs as much as two moves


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
    """A seat's `place` in the latest round. Between races, `rank` is by the `points` of them all.

    `order` is that of joining.
    """

    rank: int | None
    name: str
    place: Place
    points: int | None
    order: int
    is_own: bool
    is_host: bool


@dataclass(kw_only=True, slots=True)
class RoomScene:
    """A room as one visitor sees it.

    `rows` may leave out some of the `players`. `pace` is the wait between polls, in ms. A
    self-paced round `closes_at` a time.
    """

    code: str
    mode: str
    shares_board: bool
    stamp: Stamp
    phase: Phase
    round: int
    size: Size
    difficulty: str
    minutes: int
    closes_at: int | None
    starts_in: int
    ends_in: int
    is_host: bool
    is_host_away: bool
    seat: SeatState | None
    has_board: bool
    rows: list[Row]
    players: int
    pace: int


def stamp_of(visit: Visit, room: Room) -> Stamp:
    round_, phase = room.round, rooms.phase_of(room, visit.now)
    role = f"{rooms.runs(visit, room):d}{room.seat.state if room.seat else ''}"
    is_away = rooms.is_host_away(room, visit.now)
    stage = f"{phase}{round_.number}-{round_.is_settled:d}" if round_ else phase
    return Stamp(role, f"{stage}-{is_away:d}", f"{room.version}-{room.turns}")


def _rows(visit: Visit, room: Room, live: list[Place] | None) -> list[Row]:
    seats = load_seats(visit.database, room.code)
    by_number = {seat.number: (order, seat) for order, seat in enumerate(seats)}

    def row(rank: int | None, place: Place, points: int | None = None) -> Row:
        order, seat = by_number[place.seat]
        is_own = room.seat is not None and seat.number == room.seat.number
        return Row(rank, seat.name, place, points, order, is_own, _hosts(seat, room))

    if live is not None or not room.round:
        return [row(place.rank, place) for place in live or ()]
    contest, latest = results.contest(visit, room), room.round.number
    totals = [total for total in contest.totals if total.seat.number in by_number]
    totals = [total for total in totals if total.rank or total.seat.state is SeatState.TAKEN]
    places = [total.places.get(latest, Place(total.seat.number)) for total in totals]
    if rooms.ROOM_MODES[room.mode].shares_board:
        return [row(place.rank, place) for place in sorted(places, key=lambda p: p.rank or 99)]
    return [
        row(total.rank, place, total.points) for total, place in zip(totals, places, strict=True)
    ]


def _hosts(seat: Seat, room: Room) -> bool:
    return seat.state is not SeatState.PAST and seat.player == (room.stand_in or room.host)


def _ends_in(visit: Visit, room: Room, game: StoredGame | None) -> int:
    """The time that the page counts down, if a limit is near enough to matter."""
    round_ = room.round
    if not round_ or rooms.phase_of(room, visit.now) is not Phase.RUNNING:
        return 0
    if round_.is_self_paced and (game is None or game.attempt.status.is_over):
        return 0
    is_limited = round_.is_self_paced or round_.minutes < rounds.MOST_MINUTES
    return rounds.deadline(round_, game) - visit.now if is_limited else 0


def room_scene(
    visit: Visit, room: Room, live: list[Place] | None, game: StoredGame | None
) -> RoomScene:
    round_, phase = room.round, rooms.phase_of(room, visit.now)
    rows = everyone = _rows(visit, room, live)
    shares_board, is_host = rooms.ROOM_MODES[room.mode].shares_board, rooms.runs(visit, room)
    is_playing = phase is Phase.RUNNING and game is not None and not game.attempt.status.is_over
    is_open = round_ is not None and round_.is_self_paced and phase is Phase.RUNNING
    pace = 2000 if is_open else 1000
    if phase is Phase.RUNNING and not is_host:
        pace = max(pace, 1000 * len(rows) // _POLLS_A_SECOND)
    if phase is Phase.RUNNING and shares_board:
        pace = 250
    elif is_playing and not is_host:
        rows = [row for at, row in enumerate(rows) if at < _ROWS_WHILE_RACING or row.is_own]
    return RoomScene(
        code=room.code,
        mode=room.mode,
        shares_board=shares_board,
        stamp=stamp_of(visit, room),
        phase=phase,
        round=round_.number if round_ else 0,
        size=round_.layout.size if round_ else LEVELS["Beginner"],
        difficulty=round_.difficulty if round_ else "",
        minutes=round_.minutes if round_ else rounds.MOST_MINUTES,
        closes_at=round_.ends_at if round_ and is_open else None,
        starts_in=round_.starts_at - visit.now if round_ and phase is Phase.COUNTDOWN else 0,
        ends_in=_ends_in(visit, room, game),
        is_host=is_host,
        is_host_away=rooms.is_host_away(room, visit.now),
        seat=room.seat and room.seat.state,
        has_board=game is not None,
        rows=rows,
        players=sum(bool(row.place.rank) for row in everyone),
        pace=pace,
    )
