"""A room's rounds: one board for each racer, or one for all in a co-op game."""

import secrets
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from webapp.engine import Game, Layout, Size
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, read_log, write_log
from webapp.play.clicks import Batch
from webapp.play.game import moves
from webapp.play.game.dealing import deal_with_start
from webapp.play.game.saving import command_or_reload, save_finished
from webapp.play.limits import Rate
from webapp.play.modes.room import RoomMode
from webapp.play.refusals import (
    BadClosing,
    Contended,
    NeedsGuess,
    NobodyJoined,
    NoRound,
    NoStart,
    NotSeated,
    TooMuchWork,
)
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver.grading import grade
from webapp.storage import rooms as stored
from webapp.storage.database import ConflictError, Database
from webapp.storage.games import games_of_round, load_game, load_log
from webapp.storage.records import Deal, StoredGame
from webapp.storage.rooms import Room, Round, SeatState
from webapp.storage.seats import load_seats

from . import rooms
from .rooms import ROOM_MODES, Phase, phase_of, seat_taken
from .standings import RoomState, places_now

MOST_MINUTES = 60
MOST_DAYS = 14

_MINUTE_MS = 60_000


class Plan(NamedTuple):
    """What the host asks of a round. With a time at which it `closes`, a race is self-paced."""

    board: Size | Layout
    difficulty: str = ""
    minutes: int = MOST_MINUTES
    closes: int | None = None


def start(visit: Visit, room: Room, after: int, plan: Plan) -> None:
    """Start the round that follows number `after`, so that a second press starts no other."""
    rooms.require_host(visit, room)
    if after != (room.round.number if room.round else 0):
        return
    if phase_of(room, visit.now) not in (Phase.LOBBY, Phase.OVER):
        return
    closes = plan.closes if ROOM_MODES[room.mode].is_contest else None
    # The round may close at any time of the last day that is allowed.
    if closes is not None and not 0 < closes - visit.now <= (MOST_DAYS + 1) * 24 * 60 * _MINUTE_MS:
        raise BadClosing(MOST_DAYS)
    seats = load_seats(visit.database, room.code)
    if not (closes or any(seat.state is SeatState.TAKEN for seat in seats)):
        raise NobodyJoined
    visit.spend(Rate.NEW_GAMES)
    layout, difficulty = _board(visit, plan)
    conclude(visit, room)
    starts_at = visit.now if closes else visit.now + visit.countdown_ms
    times = starts_at, closes or starts_at + plan.minutes * _MINUTE_MS, plan.minutes, bool(closes)
    round_ = Round(secrets.token_hex(16), after + 1, layout, difficulty, *times)
    with suppress(ConflictError):
        stored.add_round(visit.database, room.code, round_)


def _board(visit: Visit, plan: Plan) -> tuple[Layout, str]:
    """A board that needs no guess, and the difficulty that was asked of it."""
    board = plan.board
    if isinstance(board, Size):
        return deal_with_start(visit, Deal(True, plan.difficulty), board), plan.difficulty
    if board.start is None:
        raise NoStart
    difficulty, stuck = visit.work(partial(grade, board, seconds=SOLVER_SECONDS))
    if difficulty is None:
        raise NeedsGuess if stuck else TooMuchWork
    return board, ""


def end(visit: Visit, room: Room, number: int) -> None:
    rooms.require_host(visit, room)
    if room.round and room.round.number == number:
        conclude(visit, room)


def close(visit: Visit, room: Room) -> None:
    rooms.require_host(visit, room)
    conclude(visit, room)
    stored.set_switches(visit.database, room.code, is_closed=True)


def conclude(visit: Visit, room: Room) -> None:
    """End the room's round now, unless it is over, and settle it. In its countdown, drop it."""
    if not room.round or room.round.is_settled:
        return
    is_counting = phase_of(room, visit.now) is Phase.COUNTDOWN
    if is_counting and stored.remove_round(visit.database, room.code, room.round):
        return
    stored.end_round(visit.database, room.code, room.round.id, visit.now)
    if round_ := stored.load_round(visit.database, room.code, room.round.number):
        _settle(visit.database, room.code, ROOM_MODES[room.mode], round_)


def state_of(visit: Visit, room: Room) -> RoomState:
    """How a room stands, once a round that is over or has been finished is settled."""
    state, phase = RoomState(visit.database, room), phase_of(room, visit.now)
    if not room.round or room.round.is_settled:
        return state
    if phase is Phase.OVER or (not room.round.is_self_paced and _is_done(state)):
        conclude(visit, room)
        return RoomState(visit.database, rooms.find(visit, room.code))
    return state


def _is_done(state: RoomState) -> bool:
    places = state.live.places if state.live else []
    finished = {place.seat for place in places if place.time_ms is not None}
    seated = {seat.number for seat in state.seats if seat.state is SeatState.TAKEN}
    return state.mode.is_done(finished, seated)


def settle_overdue(database: Database, now: int, player: str | None = None) -> None:
    """Settle the rounds that ran out while nobody looked: those of a player's rooms, or all."""
    for code, mode, round_ in stored.unsettled_rounds(database, now, player):
        _settle(database, code, ROOM_MODES[mode], round_)


def _settle(database: Database, code: str, mode: RoomMode, round_: Round) -> None:
    """Give each player of a round that is over their result. Each step can be repeated."""
    for game in games_of_round(database, round_.id).values():
        stopped = _stop(database, round_, game)
        if stopped and stopped.id == mode.board_of(round_, None):
            _hand_out(database, code, round_, stopped)
    places, _ = places_now(database, mode, round_, load_seats(database, code))
    stored.save_places(database, code, round_.id, places)


def deadline(round_: Round, game: StoredGame | None) -> int:
    """When a running game's time is up, or without one, the round's."""
    if not (game and round_.is_self_paced):
        return round_.ends_at
    return min(game.attempt.began_at + round_.minutes * _MINUTE_MS, round_.ends_at)


def _stop(database: Database, round_: Round, game: StoredGame | None) -> StoredGame | None:
    while game and not game.attempt.status.is_over:
        game = command_or_reload(database, game, Command.STOP, deadline(round_, game))
    return game


def _hand_out(database: Database, code: str, round_: Round, shared: StoredGame) -> None:
    """Give each who took part a copy of a co-op game, which goes wherever their other games go."""
    log = write_log(read_log(load_log(database, shared.id), shared.attempt.turn))
    while True:
        served = {game.player for game in games_of_round(database, round_.id).values()}
        copies = {
            seat.player: shared._replace(id=round_.game_id(seat.number), player=seat.player)
            for seat in load_seats(database, code)
            if seat.number in shared.contributions and seat.player not in served
        }
        with suppress(ConflictError):  # a seat has changed hands, or another request is at it
            for copy in copies.values():
                save_finished(database, copy, log)
            return


def game_for_page(visit: Visit, room: Room, *, is_ready: bool = False) -> StoredGame | None:
    """Begin, resume or stop the game that the visitor's page shows, if it shows one.

    In a self-paced round, it begins only once its player `is_ready`.
    """
    round_, seat, phase = room.round, seat_taken(room), phase_of(room, visit.now)
    mode, may_watch = ROOM_MODES[room.mode], rooms.is_host(visit, room) and phase is not Phase.OVER
    game_id = round_ and (seat is not None or may_watch) and mode.board_of(round_, seat)
    if not (round_ and game_id):
        return None
    no_mines, deal = Attempt(Game(round_.layout.size)), Deal(True, round_.difficulty)
    owner = mode.owner_for(visit.player)
    game: StoredGame | None
    game = blank = StoredGame(game_id, owner, room.mode, no_mines, deal=deal, round=round_.id)
    if phase is not Phase.COUNTDOWN:
        # By a round's end, each seat has a game of its own.
        game = load_game(visit.database, round_.game_id(seat) if phase is Phase.OVER else game_id)
        if not game and phase is Phase.RUNNING and (is_ready or not round_.is_self_paced):
            game = _begin(visit, round_, blank)
        if game and visit.now >= deadline(round_, game):
            game = _stop(visit.database, round_, game)
    # The visitor is shown as the owner of a co-op game, and of a finished game whose seat they have
    # taken over.
    if game and seat is not None and (game.attempt.first_ending or not game.player):
        return game._replace(player=visit.player)
    return game


def _begin(visit: Visit, round_: Round, blank: StoredGame) -> StoredGame:
    """Open a round's start. Unless it is self-paced, its clock has run since the countdown."""
    covered = blank._replace(attempt=Attempt(Game.from_layout(round_.layout)))
    at = visit.now if round_.is_self_paced else round_.starts_at
    if game := command_or_reload(visit.database, covered, Command.ROUND, at):
        return game
    raise Contended  # the seat is no longer this player's, as their next request will find


def play(visit: Visit, room: Room, number: int, batch: Batch, game_id: str = "") -> moves.Played:
    """Apply a seat's moves, unless `game_id` says that they were made in another game."""
    seat = seat_taken(room)
    if seat is None:
        raise NotSeated
    if not room.round or room.round.number != number or phase_of(room, visit.now) != Phase.RUNNING:
        raise NoRound

    # On a shared computer, clicks may still be waiting when the next pupil sits down.
    if game_id and game_id != ROOM_MODES[room.mode].board_of(room.round, seat):
        raise NoRound

    def find(visit: Visit) -> StoredGame:
        if game := game_for_page(visit, room):
            return game
        raise NoRound

    return moves.apply(visit, find, batch._replace(sender=f"{seat}-{batch.sender}", seat=seat))
