"""Games: a snapshot to play on, beside the log of moves that led to it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import date
from threading import Lock
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Engine, Row, bindparam, exists, func, select
from sqlalchemy.exc import IntegrityError

from webapp.engine import Layout
from webapp.engine._attempt import Attempt, Turn, parse_step

from ._database import insert_if_absent
from ._results import add_result
from ._snapshot import dump_attempt, dump_layout, load_attempt, load_layout, mines_key
from ._stored_game import StoredGame
from ._tables import dailies, games, moves, results


class LoggedTurn(NamedTuple):
    """A turn, and which of its page's turns it was."""

    turn: Turn
    page: str = ""
    sequence: int = 0


# Built once: these run on every move.
_GAMES = select(games.c.id, games.c.player, games.c.no_guess, games.c.day, games.c.snapshot)
_LOAD = _GAMES.where(games.c.id == bindparam("game_id"))
_UPDATE = games.update().where(
    games.c.id == bindparam("game_id"), games.c.turns == bindparam("turns_before")
)
_LOG = moves.insert()


_SQLITE_WRITER = Lock()


def _one_writer(database: Engine) -> AbstractContextManager[object]:
    """SQLite has one write lock, and waits for it by sleeping; threads queue here instead."""
    return _SQLITE_WRITER if database.name == "sqlite" else nullcontext()


def _game(row: Row[*tuple[Any, ...]]) -> StoredGame:
    game_id, player, no_guess, day, snapshot = row
    return StoredGame(game_id, player, no_guess, day, load_attempt(snapshot))


def load_game(database: Engine, game_id: str) -> StoredGame | None:
    with database.connect() as connection:
        row = connection.execute(_LOAD, {"game_id": game_id}).first()
    return _game(row) if row else None


def latest_games_on(database: Engine, player: str, layout: Layout) -> list[StoredGame]:
    """The player's most recent games with these mines, newest first."""
    query = _GAMES.where(games.c.player == player, games.c.mines_key == mines_key(layout))
    with database.connect() as connection:
        rows = connection.execute(query.order_by(games.c.moved_at.desc()).limit(20))
        return [_game(row) for row in rows]


def load_turns(database: Engine, game_id: str, count: int) -> list[Turn]:
    query = select(moves.c.step, moves.c.clicked_at, moves.c.received_at)
    query = query.where(moves.c.game == game_id, moves.c.number <= count).order_by(moves.c.number)
    with database.connect() as connection:
        return [Turn(parse_step(step), *times) for step, *times in connection.execute(query)]


def last_sequence(database: Engine, game_id: str, page: str, after_turn: int) -> int:
    """The highest sequence number that a page has had applied since that turn, or 0."""
    query = select(func.max(moves.c.sequence)).where(
        moves.c.game == game_id, moves.c.number > after_turn, moves.c.page == page
    )
    with database.connect() as connection:
        return connection.scalar(query) or 0


def save_game(
    database: Engine, before: StoredGame, after: Attempt, log: Sequence[LoggedTurn]
) -> bool:
    """Store the turns that led to `after`. False, with nothing stored, if another got in first."""
    turns, layout = before.attempt.turns, after.game.layout
    moved_at = log[-1].turn.received_at
    values = {"turns": after.turns, "moved_at": moved_at, "snapshot": dump_attempt(after)}
    if layout and not (turns and before.attempt.game.layout):
        values["mines_key"] = mines_key(layout)
    rows = [
        {
            "game": before.id,
            "number": number,
            "step": str(turn.step),
            "clicked_at": turn.clicked_at,
            "received_at": turn.received_at,
            "page": page,
            "sequence": sequence,
        }
        for number, (turn, page, sequence) in enumerate(log, turns + 1)
    ]
    try:
        with _one_writer(database), database.begin() as connection:
            if turns:
                values.update(game_id=before.id, turns_before=turns)
                if not connection.execute(_UPDATE, values).rowcount:
                    return False
            else:
                values.update(
                    id=before.id, player=before.player, no_guess=before.no_guess, day=before.day
                )
                connection.execute(games.insert(), values)
            connection.execute(_LOG, rows)
            if layout and after.first_ending and not before.attempt.first_ending:
                add_result(connection, before, layout, after.first_ending, moved_at)
    except IntegrityError:
        return False
    return True


def load_daily(database: Engine, day: date) -> Layout | None:
    with database.connect() as connection:
        text = connection.scalar(select(dailies.c.layout).where(dailies.c.day == day))
    return load_layout(text) if text else None


def propose_daily(database: Engine, day: date, layout: Layout) -> None:
    """The first proposal for a day stands."""
    with database.begin() as connection:
        insert_if_absent(connection, dailies, day=day, layout=dump_layout(layout))


def _is_abandoned(before: int) -> ColumnElement[bool]:
    return (games.c.moved_at < before) & ~exists().where(results.c.game == games.c.id)


def count_abandoned(database: Engine, before: int) -> tuple[int, int]:
    """How many games never ended and were last moved before then, and their moves."""
    query = select(func.count(), func.sum(games.c.turns)).where(_is_abandoned(before))
    with database.connect() as connection:
        count, turns = connection.execute(query).one()
    return count, turns or 0


def remove_abandoned(database: Engine, before: int) -> int:
    with database.connect() as connection:
        ids = connection.scalars(select(games.c.id).where(_is_abandoned(before))).all()
    removed = 0
    # In small transactions, so that players' moves get their turn at SQLite's one write lock.
    for first in range(0, len(ids), 100):
        batch = games.c.id.in_(ids[first : first + 100])
        with database.begin() as connection:
            removed += connection.execute(
                games.delete().where(batch, _is_abandoned(before))
            ).rowcount
    return removed
