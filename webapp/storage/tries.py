"""A player's one try at each puzzle, with the rating that they had before it."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select

from webapp.engine.rating import Rating

from ._tables import tries
from .aliases import writing_as
from .database import Database, insert_if_absent

_IS_COUNTED = tries.c.rating_before.is_not(None)


class Try(NamedTuple):
    """`line` is the whole puzzle. Until the try ends, `is_solved` is None and `at` its start.

    A try that has ended and counts for the rating has the rating `before` it.
    """

    puzzle: str
    line: str
    game: str
    is_rated: bool
    is_solved: bool | None
    at: int
    before: Rating | None = None

    @property
    def puzzle_rating(self) -> int:
        return int(self.line.split()[1])

    @property
    def after(self) -> Rating | None:
        return self.before and self.before.after(self.puzzle_rating, bool(self.is_solved))


_PLAIN = Try._fields[:-1]


def _read(row: Row[*tuple[Any, ...]]) -> Try:
    before = None if row.rating_before is None else Rating(row.rating_before, row.deviation_before)
    return Try._make([*(getattr(row, name) for name in _PLAIN), before])


def _latest(player: str, limit: int, *conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    query = select(tries).where(tries.c.player == player, *conditions)
    return query.order_by(tries.c.at.desc(), tries.c.puzzle.desc()).limit(limit)


def latest_tries(
    database: Database, player: str, limit: int, *, counted: bool = False
) -> list[Try]:
    """The player's tries, newest first: all of them, or only those `counted` for the rating."""
    return list(map(_read, database.rows(_latest(player, limit, *[_IS_COUNTED] * counted))))


def _first(database: Database, **values: object) -> Try | None:
    return next(map(_read, database.rows(select(tries).filter_by(**values).limit(1))), None)


def load_try(database: Database, player: str, puzzle: str) -> Try | None:
    return _first(database, player=player, puzzle=puzzle)


def try_under_way(database: Database, player: str) -> Try | None:
    return _first(database, player=player, is_solved=None)


def anyones_try(database: Database, puzzle: str) -> Try | None:
    return _first(database, puzzle=puzzle)


def tried_puzzles(database: Database, player: str) -> set[str]:
    # The database joins the ids, which is far quicker than a row for each.
    query = select(func.aggregate_strings(tries.c.puzzle, " ")).where(tries.c.player == player)
    return set((database.value(query) or "").split())


def count_solved(database: Database, player: str) -> tuple[int, int]:
    """How many tries that count for the rating were solved, and how many there are."""
    counts = select(func.count().filter(tries.c.is_solved), func.count())
    [(solved, tried)] = database.rows(counts.where(tries.c.player == player, _IS_COUNTED))
    return solved, tried


def _rating(connection: Connection, player: str) -> Rating:
    last = connection.execute(_latest(player, 1, _IS_COUNTED)).first()
    return (last and _read(last).after) or Rating()


def load_rating(database: Database, player: str) -> Rating:
    with database.reading() as connection:
        return _rating(connection, player)


def _as_before(rating: Rating | None) -> dict[str, object]:
    return dict(zip(("rating_before", "deviation_before"), rating or (None, None), strict=True))


def save_try(database: Database, player: str, now: Try) -> bool:
    """Store how a try stands, unless it has ended before. Returns whether it ends now.

    A try that has had help stays unrated.
    """
    with writing_as(database, player) as (connection, player):
        begun = dict(zip(_PLAIN, now._replace(is_solved=None), strict=False))
        insert_if_absent(connection, tries, player=player, **begun)
        under_way = tries.update().filter_by(player=player, puzzle=now.puzzle, is_solved=None)
        if not now.is_rated:
            connection.execute(under_way, {"is_rated": False})
        if now.is_solved is None:
            return False
        # The ratings follow the tries' order, so no two of a player's may end at the same time.
        last = connection.scalar(
            select(func.max(tries.c.at)).where(tries.c.player == player, _IS_COUNTED)
        )
        at, rating = max(now.at, (last or 0) + 1), _rating(connection, player)
        connection.execute(under_way.where(tries.c.is_rated), _as_before(rating))
        ended = {"is_solved": now.is_solved, "at": at, "game": now.game}
        return bool(connection.execute(under_way, ended).rowcount)


def rate_tries_anew(connection: Connection, player: str) -> None:
    """Work out each rating again from the first try, as a merge needs."""
    rating = Rating()
    in_order = select(tries).filter_by(player=player).order_by(tries.c.at, tries.c.puzzle)
    for each in map(_read, connection.execute(in_order).all()):
        before = rating if each.is_rated and each.is_solved is not None else None
        if before != each.before:
            own = tries.update().filter_by(player=player, puzzle=each.puzzle)
            connection.execute(own, _as_before(before))
        rating = each._replace(before=before).after or rating
