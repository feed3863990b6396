"""How a room's players stand in a round."""

from typing import NamedTuple

from webapp.play.refusals import NoRound, RoundRunning
from webapp.play.visit import Visit
from webapp.storage.games import games_of_round
from webapp.storage.records import Contribution, StoredGame
from webapp.storage.rooms import Room, Round, Seat, SeatState, load_round, load_seats

from . import rooms, rounds
from .rooms import ROOM_MODES, Phase, phase_of


class Rank(NamedTuple):
    """How one player stands. `order` is that of joining.

    `share` is of the board in a race, and of what the players have opened in a co-op game. It is
    None for a player with no part in the round.
    """

    seat: Seat
    order: int
    share: float | None = None
    hits: int = 0
    time_ms: int | None = None
    hit_cells: tuple[int, ...] = ()
    last_cell: int | None = None


def rank_and_settle(visit: Visit, room: Room) -> tuple[Room, list[Rank]]:
    """Rank the latest round. End and settle it first, if its time is up or all have finished."""
    ranks, phase = _ranks(visit, room, room.round), phase_of(room, visit.now)
    seated = [rank for rank in ranks if rank.seat.state is SeatState.TAKEN]
    is_done = phase is Phase.RUNNING and seated and all(r.time_ms is not None for r in seated)
    if is_done or (phase is Phase.OVER and room.round and not room.round.is_settled):
        rounds.conclude(visit, room)
        room = rooms.find(visit, room.code)
        ranks = _ranks(visit, room, room.round)
    return room, ranks


def of_round(visit: Visit, room: Room, number: int) -> list[Rank]:
    """The ranks of those who played in a round that is over."""
    round_ = load_round(visit.database, room.code, number)
    if round_ is None:
        raise NoRound
    if visit.now < round_.ends_at:
        raise RoundRunning
    return [rank for rank in _ranks(visit, room, round_) if rank.share is not None]


def _ranks(visit: Visit, room: Room, round_: Round | None) -> list[Rank]:
    played = games_of_round(visit.database, round_.id) if round_ else {}
    is_live, is_shared, ranks = (
        round_ and not round_.is_settled,
        ROOM_MODES[room.mode].shares_board,
        [],
    )
    for order, seat in enumerate(load_seats(visit.database, room.code)):
        own = None if is_shared and is_live else seat.number
        game = played.get(rounds.game_id(round_, own)) if round_ else None
        has_played = game and (not is_shared or seat.number in game.contributions)
        if seat.state is SeatState.TAKEN or (seat.state is SeatState.LEFT and has_played):
            ranks.append(_rank(Rank(seat, order), game) if game else Rank(seat, order))
    return sorted(ranks, key=_best_first)


def _rank(rank: Rank, game: StoredGame) -> Rank:
    attempt, ending = game.attempt, game.attempt.first_ending
    rank = rank._replace(time_ms=ending.time_ms if ending and ending.won else None)
    if not ROOM_MODES[game.mode].shares_board:
        return rank._replace(share=attempt.cleared, hits=attempt.hit.bit_count())
    opened, hit, last_cell = game.contributions.get(rank.seat.number, Contribution())
    share = opened / max(sum(each.opened for each in game.contributions.values()), 1)
    cells = tuple(attempt.position.size.grid.unpack(hit))
    return rank._replace(share=share, hits=len(cells), hit_cells=cells, last_cell=last_cell)


def _best_first(rank: Rank) -> tuple[float, ...]:
    unfinished = rank.time_ms is None
    return rank.share is None, unfinished, rank.time_ms or 0, -(rank.share or 0), rank.hits
