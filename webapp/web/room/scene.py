"""All that templates know of a room. It holds no layout, and no id of a player or a round."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.engine import LEVELS, Size
from webapp.play.room import rooms, rounds, seating
from webapp.play.room.rooms import Phase
from webapp.play.room.standings import RoomState
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.storage.rooms import Place, Room, SeatState

_LANES = 3
_LEADERS = 10
# Past this many players, only the host's page gets every row: each change is sent to all of them.
_MOST_ROWS, _MOST_ROWS_WHILE_RACING = 60, 12


class Stamp(NamedTuple):
    """What a page shows of a room.

    A new `role` needs a new page, as does a new `round` on a page with a board. A new `stage`
    needs new controls.
    """

    role: str
    round: str
    stage: str
    version: str

    def __str__(self) -> str:
        return ".".join(self)

    @classmethod
    def parse(cls, text: str) -> "Stamp":
        return cls(*f"{text}...".split(".")[:4])


class Row(NamedTuple):
    """A seat's `place` in the latest round. Between races, `rank` is by the `points` of them all.

    `order` is that of joining. A row that is not `in_view` is only for screen readers and tests.
    """

    rank: int | None
    name: str
    place: Place
    points: int | None
    order: int
    is_own: bool
    is_host: bool
    in_view: bool


@dataclass(kw_only=True, slots=True)
class RoomScene:
    """A room as one visitor sees it.

    `rows` may leave out some of its `members`, of whom `players` have a part in the latest round.
    `pace` is the wait between polls, in ms. A self-paced round `closes_at` a time.
    """

    code: str
    mode: str
    is_contest: bool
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
    has_host: bool
    seat: SeatState | None
    has_board: bool
    is_racing: bool
    rows: list[Row]
    members: int
    players: int
    pace: int


def stamp_of(visit: Visit, room: Room, turns: int) -> Stamp:
    round_, phase, seat = room.round, rooms.phase_of(room, visit.now), room.seat
    role = (
        f"{rooms.is_host(visit, room):d}{seat.state if seat else ''}{seat.number if seat else ''}"
    )
    # A round that is dropped in its countdown passes its number on, so its start time tells the two
    # apart.
    start = f"{round_.number}-{round_.starts_at}" if round_ else ""
    stage = f"{start}{phase}{bool(round_ and round_.is_settled):d}{bool(room.host):d}"
    return Stamp(role, start, stage, f"{room.version}-{turns}")


_Line = tuple[int | None, Place, int | None]  # a rank, the latest place, and the points in all


def _lines(state: RoomState) -> list[_Line]:
    if state.live or not state.room.round:
        return [(place.rank, place, None) for place in (state.live.places if state.live else ())]
    latest = state.room.round.number
    lines: list[_Line] = [
        (total.rank, total.places.get(latest) or Place(total.seat.number), total.points)
        for total in state.totals
        if total.rank or total.seat.state is SeatState.TAKEN
    ]
    if state.mode.is_contest:
        return lines
    places = sorted(
        (place for _, place, _ in lines), key=lambda place: place.rank or len(lines) + 1
    )
    return [(place.rank, place, None) for place in places]


def _rows(
    state: RoomState, lines: list[_Line], *, is_projector: bool, is_racing: bool
) -> list[Row]:
    room, every = state.room, range(len(lines))
    own = next((at for at in every if room.seat and lines[at][1].seat == room.seat.number), None)
    first = max(min((own or 0) - _LANES // 2, len(lines) - _LANES), 0)
    nearest, leaders = every[first : first + _LANES], every[:_LEADERS]
    in_view = sent = set(every)
    if is_racing:
        in_view = set(nearest)
    elif is_projector and room.round and state.mode.is_contest:
        # Nobody is named in front of the class for having no points.
        in_view = {at for at in leaders if lines[at][1].points or lines[at][2] or at == own}
    if not is_projector and len(lines) > (_MOST_ROWS_WHILE_RACING if is_racing else _MOST_ROWS):
        sent = {*nearest, *(() if is_racing else leaders)}
    seats = {seat.number: (order, seat) for order, seat in enumerate(state.seats)}
    rows = []
    for at in sorted(sent):
        rank, place, points = lines[at]
        order, seat = seats[place.seat]
        hosts = seat.state is not SeatState.PAST and seat.player == room.host
        rows.append(Row(rank, seat.name, place, points, order, at == own, hosts, at in in_view))
    return rows


def _ends_in(visit: Visit, room: Room, game: StoredGame | None) -> int:
    """The time that the page counts down, if a limit is near enough to matter."""
    round_ = room.round
    if not round_ or rooms.phase_of(room, visit.now) is not Phase.RUNNING:
        return 0
    if round_.is_self_paced and (game is None or game.attempt.status.is_over):
        return 0
    is_limited = round_.is_self_paced or round_.minutes < rounds.MOST_MINUTES
    return rounds.deadline(round_, game) - visit.now if is_limited else 0


def room_scene(visit: Visit, state: RoomState, game: StoredGame | None) -> RoomScene:
    room, mode, lines = state.room, state.mode, _lines(state)
    round_, phase, is_host = room.round, rooms.phase_of(room, visit.now), rooms.is_host(visit, room)
    is_racing = mode.is_contest and game is not None and not game.attempt.status.is_over
    is_open = seating.is_homework(visit, room)
    # Between rounds, every page must still hear of the next one within its countdown.
    idle_pace = 2000 if is_open or (len(lines) > _MOST_ROWS and not is_host) else 1000
    return RoomScene(
        code=room.code,
        mode=room.mode,
        is_contest=mode.is_contest,
        stamp=stamp_of(visit, room, state.live.turns if state.live else room.turns),
        phase=phase,
        round=round_.number if round_ else 0,
        size=round_.layout.size if round_ else LEVELS["Beginner"],
        difficulty=round_.difficulty if round_ else "",
        minutes=round_.minutes if round_ else rounds.MOST_MINUTES,
        closes_at=round_.ends_at if round_ and is_open else None,
        starts_in=round_.starts_at - visit.now if round_ and phase is Phase.COUNTDOWN else 0,
        ends_in=_ends_in(visit, room, game),
        is_host=is_host,
        has_host=bool(room.host),
        seat=room.seat and room.seat.state,
        has_board=game is not None,
        is_racing=is_racing,
        rows=_rows(state, lines, is_projector=is_host, is_racing=is_racing),
        members=len(lines),
        players=sum(bool(place.rank) for _, place, _ in lines),
        pace=mode.poll_ms(len(lines)) if phase is Phase.RUNNING and not is_open else idle_pace,
    )
