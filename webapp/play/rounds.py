"""A room's rounds: one board for each racer, or one for all in a co-op game."""

import secrets
from contextlib import suppress

from webapp.engine import Game, Size
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, Turn, read_log, write_log
from webapp.storage import rooms as stored
from webapp.storage.database import ConflictError
from webapp.storage.games import games_of_round, load_game, load_log
from webapp.storage.records import Deal, StoredGame
from webapp.storage.rooms import Room, Round, SeatState

from . import games, history, moves, rooms
from .dealing import deal_board
from .draft import Draft
from .limits import Rate
from .refusals import NobodyJoined, NoRound, NotSeated
from .rooms import Phase, phase_of, seat_taken
from .standing import Kind
from .visit import Visit

_COUNTDOWN_MS = 4000  # a second of it passes before every page has heard
_LONGEST_MS = 60 * 60 * 1000
_NOBODY = ""  # the owner of a co-op game, which must outlast any one player's data


def game_id(round_: Round, seat: int | None) -> str:
    """Without a seat, the board that a co-op game's players share."""
    return games.id_from(round_.id, seat)


def start(visit: Visit, room: Room, after: int, size: Size, difficulty: str) -> None:
    """The round that follows number `after`, so that a second press starts no second one."""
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
    settle(visit, room)
    layout = deal_board(visit, size, size.centre, Deal(True, difficulty))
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
    if room.round:
        stored.end_round(visit.database, room.code, room.round.id, visit.now)
        settle(visit, rooms.find(visit, room.code))


def settle(visit: Visit, room: Room) -> None:
    """Gives each player of a round that is over their result. Any request may do it, or go on."""
    round_ = room.round
    if round_ is None or round_.is_settled or visit.now < round_.ends_at:
        return
    for game in games_of_round(visit.database, round_.id).values():
        _stopped(visit, round_, game)
    if shared := load_game(visit.database, game_id(round_, None)):
        _hand_out(visit, room, round_, shared)
    stored.mark_settled(visit.database, room.code, round_.id)


def _stopped(visit: Visit, round_: Round, game: StoredGame) -> StoredGame:
    if game.attempt.status.is_over:
        return game
    return _after(visit, game, Turn(Command.STOP, round_.ends_at, round_.ends_at))


def _after(visit: Visit, game: StoredGame, command: Turn) -> StoredGame:
    """It does nothing the second time, so whoever comes second has the same game."""
    while True:
        draft = Draft(visit, game)
        draft.add(0, command)
        if saved := draft.save():
            return saved
        game = load_game(visit.database, game.id) or game._replace(attempt=game.attempt.rewound())


def _hand_out(visit: Visit, room: Room, round_: Round, shared: StoredGame) -> None:
    """A copy for each player, which then goes wherever their other games go."""
    *earlier, last = read_log(load_log(visit.database, shared.id), shared.attempt.turn)
    log = write_log(earlier)
    for seat in stored.load_seats(visit.database, room.code):
        if seat.state is SeatState.TAKEN or seat.number in shared.shares:
            own = shared._replace(id=game_id(round_, seat.number), player=seat.player)
            history.store_whole(visit, own, log, last)


def board_for(visit: Visit, room: Room) -> StoredGame | None:
    """The game that the visitor's page shows, if any. In the countdown it has no mines."""
    round_, seat, phase = room.round, seat_taken(room), phase_of(room, visit.now)
    is_coop = room.kind == Kind.COOP
    may_watch = is_coop and room.host == visit.player and phase is not Phase.OVER
    if round_ is None or (seat is None and not may_watch):
        return None
    player = _NOBODY if seat is None else visit.player
    deal, position = Deal(True, round_.difficulty), Game(round_.layout.size)
    blank = StoredGame("", player, room.kind, Attempt(position), deal, round=round_.id)
    if phase is Phase.COUNTDOWN:
        return blank
    if phase is Phase.OVER:
        game = load_game(visit.database, game_id(round_, seat))
        return game and _stopped(visit, round_, game)
    own_id = game_id(round_, None if is_coop else seat)
    game = load_game(visit.database, own_id)
    if game is None:  # whoever comes late begins on the round's clock
        covered = Attempt(Game.from_layout(round_.layout))
        game = blank._replace(id=own_id, player=_NOBODY if is_coop else player, attempt=covered)
        game = _after(visit, game, Turn(Command.ROUND, round_.starts_at, round_.starts_at))
    return game._replace(player=player)


def play(visit: Visit, room: Room, number: int, batch: moves.Batch) -> moves.Played:
    seat = seat_taken(room)
    if seat is None:
        raise NotSeated
    if not room.round or room.round.number != number or phase_of(room, visit.now) != Phase.RUNNING:
        raise NoRound

    def load() -> StoredGame:
        game = board_for(visit, room)
        assert game
        return game

    signed = batch._replace(sender=f"{seat}-{batch.sender}")
    return moves.apply(visit, load, signed, seat if room.kind == Kind.COOP else None)
