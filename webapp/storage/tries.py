"""A player's one try at each puzzle."""

from typing import NamedTuple

from sqlalchemy import select

from ._tables import tries
from .aliases import writing_as
from .database import Database, insert_if_absent


class Try(NamedTuple):
    """`line` is the whole puzzle. Until the try ends, `is_solved` is None and `at` its start."""

    puzzle: str
    line: str
    game: str
    is_rated: bool
    is_solved: bool | None
    at: int


def load_tries(database: Database, player: str) -> list[Try]:
    """The player's tries, oldest first."""
    query = select(*tries.c[Try._fields]).filter_by(player=player)
    return list(map(Try._make, database.rows(query.order_by(tries.c.at, tries.c.puzzle))))


def line_of(database: Database, puzzle: str) -> str | None:
    """A puzzle that somebody has tried."""
    return database.value(select(tries.c.line).filter_by(puzzle=puzzle).limit(1)) or None


def save_try(database: Database, player: str, now: Try) -> None:
    """Store how a try stands, unless it has ended. One that has had help stays unrated."""
    with writing_as(database, player) as (connection, player):
        insert_if_absent(connection, tries, player=player, **now._asdict())
        under_way = tries.update().filter_by(player=player, puzzle=now.puzzle, is_solved=None)
        changes: dict[str, object] = {} if now.is_rated else {"is_rated": False}
        if now.is_solved is not None:
            changes |= {"is_solved": now.is_solved, "at": now.at, "game": now.game}
        if changes:
            connection.execute(under_way, changes)
