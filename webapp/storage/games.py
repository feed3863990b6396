"""Games: a snapshot to play on, beside the log of turns that led to it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, bindparam, cast, func, literal, select

from webapp.engine import Layout
from webapp.engine.change import EVERYTHING, Change
from webapp.engine.snapshot import dump_attempt, load_attempt, load_progress
from webapp.engine.turns import Command

from . import _columns as columns
from ._tables import answers, games, moves, rounds, seats
from .aliases import present_id
from .database import ConflictError, Database
from .records import Deal, LoggedTurn, Origin, Progress, Result, StoredGame, Totals
from .results import add_result

_READ = ("id", "player", "mode", "origin", "snapshot", *Deal._fields)
_READ_IF_SET = ("day", "closes_at", "round", "task", "contributions", "hint")
_CHANGING = ("turns", "moved_at", "snapshot", "contributions", "hint")
_LOGGED = tuple(moves.c.keys())
_MOST_CHANGES = 200

GAMES = select(*games.c[*_READ, *_READ_IF_SET])
_OF_ROUND = "SELECT id, snapshot, contributions FROM games WHERE round = ?"
_CHANGES = select(moves.c.changed).where(
    moves.c.game == bindparam("game"), moves.c.number.between(bindparam("first"), bindparam("last"))
)

# Every move runs these three. Plain SQL spares it SQLAlchemy's work on parameters and rows.
_LOAD = f"SELECT {', '.join(_READ + _READ_IF_SET)} FROM games WHERE id = ?"
_UPDATE = f"UPDATE games SET {' = ?, '.join(_CHANGING)} = ? WHERE id = ?"
_LOG = f"INSERT INTO moves ({', '.join(_LOGGED)}) VALUES ({', '.join('?' * len(_LOGGED))})"


def read_game(row: Sequence[Any]) -> StoredGame:
    """The game in a row of `GAMES`."""
    game_id, player, mode, origin, snapshot, no_guess, difficulty, strict, *if_set = row
    day, closes_at, round_id, task, contributions, hint = if_set
    return StoredGame(
        id=game_id,
        player=player,
        mode=mode,
        attempt=load_attempt(snapshot),
        origin=Origin(origin),
        deal=Deal(bool(no_guess), difficulty, bool(strict)),
        day=day and date.fromisoformat(str(day)),
        closes_at=closes_at,
        round=round_id,
        task=columns.load_task(task),
        contributions=columns.load_contributions(contributions),
        hint=hint,
    )


def load_game(database: Database, game_id: str) -> StoredGame | None:
    return next(map(read_game, database.read_plain(_LOAD, game_id)), None)


def games_on(database: Database, player: str, layout: Layout) -> list[StoredGame]:
    """The player's first attempt at these mines, then their most recent games with them."""
    query = GAMES.filter_by(player=player, mines_key=columns.mines_key(layout))
    in_order = query.order_by(games.c.is_first.desc(), games.c.moved_at.desc())
    return list(map(read_game, database.rows(in_order.limit(20))))


def games_of_round(database: Database, round_id: str) -> dict[str, StoredGame]:
    games_ = map(read_game, database.rows(GAMES.filter_by(round=round_id)))
    return {game.id: game for game in games_}


def progress_in_round(database: Database, round_id: str) -> dict[str, Progress]:
    """How far each of a round's games is, by its id."""
    return {row[0]: _read_progress(*row[1:]) for row in database.read_plain(_OF_ROUND, round_id)}


# Between two looks at the standings, most games of a round stay as they were.
@lru_cache(maxsize=1024)
def _read_progress(snapshot: str, contributions: str | None) -> Progress:
    return Progress(*load_progress(snapshot), columns.load_contributions(contributions))


def load_log(database: Database, game_id: str) -> str:
    """A game's turns for `read_log`. The database joins them: many rows would hold the GIL."""
    line = func.coalesce(moves.c.earlier, "") + cast(moves.c.number, Text)
    for column in moves.c["step", "clicked_at", "received_at"]:
        line += literal(" ") + cast(column, Text)
    query = select(func.aggregate_strings(line + "\n", "")).where(moves.c.game == game_id)
    return database.value(query) or ""


def load_changes(database: Database, game_id: str, after: int, through: int) -> Change:
    """All that the turns between these numbers changed."""
    if not 0 <= after <= through <= after + _MOST_CHANGES:
        return EVERYTHING
    rows = database.rows(_CHANGES, game=game_id, first=after + 1, last=through)
    return reduce(Change.then, (columns.load_change(row.changed) for row in rows), Change())


class TurnByOther(NamedTuple):
    number: int
    cells: int  # the set that it changed
    is_undo: bool
    sender: str
    sequence: int


def turns_by_others(
    database: Database, game_id: str, sender: str, after_turn: int
) -> list[TurnByOther]:
    """Each later turn that came from another sender."""
    query = select(*moves.c["number", "changed", "step", "page", "sequence"]).filter_by(
        game=game_id
    )
    rows = database.rows(query.where(moves.c.number > after_turn, moves.c.page != sender))
    return [
        TurnByOther(number, columns.load_change(changed).cells, step.startswith(Command.UNDO), *by)
        for number, changed, step, *by in rows
    ]


def last_sequence(database: Database, game_id: str, sender: str, after_turn: int) -> int:
    """The highest sequence number that a sender has had applied since that turn, or 0."""
    later = moves.c.game == game_id, moves.c.number > after_turn, moves.c.page == sender
    return database.value(select(func.max(moves.c.sequence)).where(*later)) or 0


def last_sequences(
    database: Database, game_id: str, after_turn: int, last_turn: int
) -> dict[str, int]:
    """Each sender's highest sequence number among those turns."""
    among = moves.c.game == game_id, moves.c.number > after_turn, moves.c.number <= last_turn
    query = select(moves.c.page, func.max(moves.c.sequence)).where(*among).group_by(moves.c.page)
    with database.reading() as connection:
        return dict(connection.execute(query).all())


def save_game(
    database: Database,
    before: StoredGame,
    after: StoredGame,
    log: Sequence[LoggedTurn],
    result: Result | None = None,
    add_to_totals: Callable[[Totals], Totals] | None = None,
) -> None:
    """Store the turns that led from `before` to `after`, with their result if they brought one.

    Raises `ConflictError`, with nothing stored, if another request has moved in the game, or has
    merged or deleted its player.
    """
    layout, shares = after.attempt.board, columns.dump_contributions(after.contributions)
    state = after.attempt.turn, log[-1].turn.received_at, dump_attempt(after.attempt), shares
    rows, changing = _log_rows(before, after, log), (*state, after.hint)
    if before.is_stored and not result and before.attempt.board == layout:
        # The log's key refuses a second turn of the same number, so no lock is needed.
        database.write_plain([(_UPDATE, (*changing, after.id)), *((_LOG, row) for row in rows)])
        return
    values = dict(zip(_CHANGING, changing, strict=True))
    # A lesson or a drill must not count as having played those mines.
    values["mines_key"] = columns.mines_key(layout) if layout and not after.task else None
    with database.writing() as connection:
        if not before.is_stored:
            _insert(connection, after, values | {"is_unfinished": not result})
        else:
            as_loaded = games.update().filter_by(
                id=after.id, player=after.player, origin=after.origin, turns=before.attempt.turn
            )
            values |= {"is_unfinished": False} if result else {}
            if not connection.execute(as_loaded, values).rowcount:
                raise ConflictError
        connection.execute(moves.insert(), [dict(zip(_LOGGED, row, strict=True)) for row in rows])
        if layout and result:
            add_result(connection, after, layout, result, add_to_totals)


def _log_rows(
    before: StoredGame, after: StoredGame, log: Sequence[LoggedTurn]
) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = []
    for number, logged in enumerate(log, after.attempt.turn - len(log) + 1):
        turn, change, sender, sequence = logged
        times = turn.clicked_at, turn.received_at
        more = columns.dump_change(change), None if rows else before.setup_log
        rows.append((after.id, number, turn.step, *times, sender, sequence, *more))
    return rows


def _insert(connection: Connection, game: StoredGame, values: dict[str, Any]) -> None:
    if present_id(connection, game.player) != game.player or _has_lost_its_seat(connection, game):
        raise ConflictError
    fixed = ("id", "player", "mode", "origin", "day", "closes_at", "round")
    row = {name: getattr(game, name) for name in fixed}
    row |= {"is_first": game.origin is Origin.GIVEN, "task": columns.dump_task(game.task)}
    connection.execute(games.insert(), row | game.deal._asdict() | values)
    if game.challenge:
        connection.execute(answers.insert(), {"challenge": game.challenge, "game": game.id})


def _has_lost_its_seat(connection: Connection, game: StoredGame) -> bool:
    """Whether a round's game is for a player who has deleted their data since it was made."""
    seat = select(seats.c.number).join(rounds, rounds.c.room == seats.c.room)
    own = seat.where(rounds.c.id == game.round, seats.c.player == game.player)
    return bool(game.round and game.player) and connection.scalar(own) is None
