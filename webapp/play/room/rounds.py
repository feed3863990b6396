"""A room's rounds: one board for each racer, or one for all in a co-op game."""

import secrets
from contextlib import suppress

from webapp.engine import Game, Size
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, Turn, read_log, write_log
from webapp.play.clicks import Batch
from webapp.play.game import choosing, moves
from webapp.play.game.dealing import deal_board
from webapp.play.game.saving import save_command, save_finished
from webapp.play.limits import Rate
from webapp.play.refusals import Contended, NobodyJoined, NoRound, NotSeated
from webapp.play.visit import Visit
from webapp.storage import rooms as stored
from webapp.storage.database import ConflictError, Database
from webapp.storage.games import games_of_round, load_game, load_log
from webapp.storage.records import Deal, StoredGame
from webapp.storage.rooms import Room, Round, SeatState

from . import rooms
from .rooms import ROOM_MODES, Phase, phase_of, seat_taken

_COUNTDOWN_MS = 4000  # a second of it passes before every page has heard
_LONGEST_MS = 60 * 60 * 1000
_NOBODY = ""  # the owner of a co-op game, which must outlast any one player's data


def game_id(round_: Round, seat: int | None) -> str:
    """The id of a seat's game in a round; without a seat, of the one that all share."""
    return choosing.id_from(round_.id, seat)


def start(visit: Visit, room: Room, after: int, size: Size, difficulty: str) -> None:
    """Start the round that follows number `after`, so that a second press starts no other."""
    rooms.require_host(visit, room)
    if after != (room.round.number if room.round else 0):
        return
    if phase_of(room, visit.now) not in (Phase.LOBBY, Phase.OVER):
        return
    if all(
        seat.state is not SeatState.TAKEN for seat in stored.load_seats(visit.database, room.code)
    ):
        raise NobodyJoined
    visit.spend(Rate.NEW_GAMES)
    conclude(visit, room)
    layout = deal_board(visit, Deal(True, difficulty), size, size.centre)
    times = visit.now + _COUNTDOWN_MS, visit.now + _LONGEST_MS
    round_ = Round(secrets.token_hex(16), after + 1, layout, difficulty, *times)
    with suppress(ConflictError):
        stored.add_round(visit.database, room.code, round_)


def end(visit: Visit, room: Room, number: int) -> None:
    rooms.require_host(visit, room)
    if room.round and room.round.number == number:
        conclude(visit, room)


def close(visit: Visit, room: Room) -> None:
    rooms.require_host(visit, room)
    conclude(visit, room)
    stored.close_room(visit.database, room.code)


def conclude(visit: Visit, room: Room) -> None:
    """End the room's round now, unless it is over, and settle it."""
    if room.round and not room.round.is_settled:
        stored.end_round(visit.database, room.code, room.round.id, visit.now)
        if round_ := stored.load_round(visit.database, room.code, room.round.number):
            _settle(visit.database, room.code, round_)


def settle_overdue(database: Database, now: int, player: str | None = None) -> None:
    """Settle the rounds that ran out while nobody looked: those of a player's rooms, or all."""
    for code, round_ in stored.unsettled_rounds(database, now, player):
        _settle(database, code, round_)


def _settle(database: Database, code: str, round_: Round) -> None:
    """Give each player of a round that is over their result. Each step can be repeated."""
    for game in games_of_round(database, round_.id).values():
        _stop(database, round_, game.id)
    if shared := load_game(database, game_id(round_, None)):
        _hand_out(database, code, round_, shared)
    stored.mark_settled(database, code, round_.id)


def _stop(database: Database, round_: Round, own_id: str) -> StoredGame | None:
    while (game := load_game(database, own_id)) and not game.attempt.status.is_over:
        with suppress(ConflictError):
            return save_command(database, game, Turn(Command.STOP, round_.ends_at, round_.ends_at))
    return game


def _hand_out(database: Database, code: str, round_: Round, shared: StoredGame) -> None:
    """Give each player a copy of a co-op game, which then goes wherever their other games go."""
    log = write_log(read_log(load_log(database, shared.id), shared.attempt.turn))
    while copies := [
        shared._replace(id=game_id(round_, seat.number), player=seat.player)
        for seat in stored.load_seats(database, code)
        if (seat.state is SeatState.TAKEN or seat.number in shared.contributions)
        and not load_game(database, game_id(round_, seat.number))
    ]:
        with suppress(ConflictError):  # a seat has changed hands, or another request is at it
            for copy in copies:
                save_finished(database, copy, log)


def take_up_board(visit: Visit, room: Room) -> StoredGame | None:
    """Begin, resume or stop the game that the visitor's page shows, if it shows one."""
    round_, seat, phase = room.round, seat_taken(room), phase_of(room, visit.now)
    is_shared = ROOM_MODES[room.mode].shares_board
    may_watch = is_shared and room.host == visit.player and phase is not Phase.OVER
    if round_ is None or (seat is None and not may_watch):
        return None
    if phase is Phase.OVER:
        return _stop(visit.database, round_, game_id(round_, seat))
    player = _NOBODY if seat is None else visit.player
    no_mines, deal = Attempt(Game(round_.layout.size)), Deal(True, round_.difficulty)
    blank = StoredGame("", player, room.mode, no_mines, deal=deal, round=round_.id)
    if phase is Phase.COUNTDOWN:
        return blank
    own_id = game_id(round_, None if is_shared else seat)
    game = load_game(visit.database, own_id) or _begin(
        visit, round_, blank._replace(id=own_id, player=_NOBODY if is_shared else player)
    )
    return game._replace(player=player) if is_shared else game


def _begin(visit: Visit, round_: Round, blank: StoredGame) -> StoredGame:
    """Open a round's start, on the round's clock however late this is."""
    covered = blank._replace(attempt=Attempt(Game.from_layout(round_.layout)))
    opening = Turn(Command.ROUND, round_.starts_at, round_.starts_at)
    with suppress(ConflictError):
        return save_command(visit.database, covered, opening)
    if game := load_game(visit.database, blank.id):  # another request was first
        return game
    raise Contended  # the seat is no longer this player's, as their next request will find


def play(visit: Visit, room: Room, number: int, batch: Batch) -> moves.Played:
    seat = seat_taken(room)
    if seat is None:
        raise NotSeated
    if not room.round or room.round.number != number or phase_of(room, visit.now) != Phase.RUNNING:
        raise NoRound

    def find(visit: Visit) -> StoredGame:
        game = take_up_board(visit, room)
        assert game
        return game

    return moves.apply(visit, find, batch._replace(sender=f"{seat}-{batch.sender}", seat=seat))
