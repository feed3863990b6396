"""Each player's best time of each week and of all time, kept as games end."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, literal, select

from ._tables import bests, players, results
from .database import Database, upsert
from .records import Deal, Level

ALL_TIME = 0

_DAY_MS = 24 * 60 * 60 * 1000
_LEAGUE = ("size", "no_guess", "strict")


def week_of(at: Any) -> Any:
    """Number the weeks from Monday to Sunday (UTC), for a time or a column of times."""
    return (at // _DAY_MS + 3) // 7


def _league(level: Level) -> dict[str, object]:
    return {"size": level.size, "no_guess": level.deal.no_guess, "strict": level.deal.strict}


def _is_listed(connection: Connection, player: str) -> bool:
    """Whether the player is listed. Their row is locked until the transaction ends."""
    query = select(players.c.is_listed).filter_by(id=player).with_for_update()
    return bool(connection.scalar(query))


def offer_best(
    connection: Connection, player: str, level: Level, game: str, time_ms: int, at: int
) -> None:
    row = {"player": player, **_league(level), "game": game, "time_ms": time_ms}
    row["is_listed"] = _is_listed(connection, player)
    for week in (ALL_TIME, week_of(at)):
        upsert(connection, bests, row | {"week": week}, where=bests.c.time_ms > time_ms)


def rebuild_bests(connection: Connection, player: str) -> None:
    """Find a player's bests again, from their results."""
    is_listed = literal(_is_listed(connection, player))
    connection.execute(bests.delete().filter_by(player=player))
    for week in (literal(ALL_TIME), week_of(results.c.ended_at)):
        wins = select(results, week.label("week")).filter_by(player=player, is_hidden=False)
        own = wins.where(results.c.best_ms.is_not(None)).subquery()
        key = own.c["player", *_LEAGUE, "week"]
        place = func.row_number().over(partition_by=list(key), order_by=(own.c.best_ms, own.c.id))
        placed = select(*key, own.c.game, own.c.best_ms, place.label("place")).subquery()
        first = select(*list(placed.c)[:-1], is_listed).where(placed.c.place == 1)
        connection.execute(bests.insert().from_select(bests.c.keys(), first))


def show_bests(connection: Connection, player: str, *, is_listed: bool) -> None:
    connection.execute(bests.update().filter_by(player=player), {"is_listed": is_listed})


def listed_in(level: Level, week: int) -> list[ColumnElement[bool]]:
    values = _league(level) | {"week": week, "is_listed": True}
    return [bests.c[name] == value for name, value in values.items()]


def tables_of(database: Database, player: str, weeks: Collection[int]) -> list[tuple[Level, int]]:
    """Each level on which the player has a time in one of those weeks, with that week."""
    own = select(*bests.c[*_LEAGUE, "week"]).where(
        bests.c.player == player, bests.c.week.in_(weeks)
    )
    rows = database.rows(own)
    return [(Level(row.size, Deal(row.no_guess, strict=row.strict)), row.week) for row in rows]


def own_best(database: Database, player: str, level: Level, week: int) -> tuple[str, int] | None:
    """The game, and the rank that it has or would have among those who are listed."""
    own = select(bests.c.game, bests.c.time_ms).filter_by(
        player=player, week=week, **_league(level)
    )
    for game, time_ms in database.rows(own):
        ahead = select(func.count()).where(*listed_in(level, week), bests.c.time_ms < time_ms)
        return game, database.value(ahead) + 1
    return None
