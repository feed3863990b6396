"""First endings, and the tables and statistics that are read from them."""

from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, select

from webapp.engine import Layout, Size
from webapp.engine._standing import Result, Tally

from ._snapshot import board_key, dump_result, load_result
from ._stored_game import StoredGame
from ._tables import players, results, tallies
from .database import Database, insert_if_absent

_AFTER_EVERY_WIN = 1 << 62
_TALLY = [tallies.c[name] for name in Tally._fields]
_ENTRIES = select(results, players.c.name).outerjoin(players, players.c.id == results.c.player)


class Entry(NamedTuple):
    number: int
    game_id: str
    player: str
    name: str | None
    size: str
    no_guess: bool
    day: date | None
    ended_at: int
    result: Result


def add_result(
    connection: Connection, game: StoredGame, layout: Layout, result: Result, ended_at: int
) -> None:
    level = {"player": game.player, "size": str(layout.size), "no_guess": game.no_guess}
    # Wins by time, then losses by how far they got.
    order = result.table_ms if result.won else _AFTER_EVERY_WIN - result.solved
    values = {
        "game": game.id,
        "day": game.day,
        "board_key": board_key(layout),
        "table_order": order if result.is_in_table else None,
        "can_be_record": result.can_be_record,
        "ended_at": ended_at,
        "figures": dump_result(result),
    }
    connection.execute(results.insert(), level | values)
    if result.rated:
        # Totals are kept as games end, so that /stats costs the same however many there are.
        insert_if_absent(connection, tallies, **level, **Tally()._asdict())
        row = [tallies.c[name] == value for name, value in level.items()]
        tally = Tally(*connection.execute(select(*_TALLY).where(*row).with_for_update()).one())
        connection.execute(tallies.update().where(*row), tally.add(result)._asdict())


def _entries(database: Database, query: Select[*tuple[Any, ...]]) -> list[Entry]:
    with database.reading() as connection:
        return [
            Entry(
                row.id,
                row.game,
                row.player,
                row.name,
                row.size,
                row.no_guess,
                row.day,
                row.ended_at,
                load_result(row.figures),
            )
            for row in connection.execute(query)
        ]


def _latest(database: Database, limit: int, *conditions: ColumnElement[bool]) -> list[Entry]:
    return _entries(
        database, _ENTRIES.where(*conditions).order_by(results.c.id.desc()).limit(limit)
    )


def board_table(database: Database, layout: Layout, player: str, limit: int) -> list[Entry]:
    """The best results on a board, then the player's own if it is not among them."""
    on_board = _ENTRIES.where(results.c.board_key == board_key(layout))
    best = on_board.where(results.c.table_order.is_not(None))
    table = _entries(database, best.order_by(results.c.table_order, results.c.id).limit(limit))
    if len(table) == limit and all(entry.player != player for entry in table):
        own = _entries(database, on_board.where(results.c.player == player))
        table += [entry for entry in own if entry.result.is_in_table][:1]
    return table


def history(database: Database, player: str, limit: int, before: int | None = None) -> list[Entry]:
    """Newest first, from the entry below number `before`."""
    older = [results.c.id < before] if before else []
    return _latest(database, limit, results.c.player == player, *older)


def record_wins(
    database: Database, player: str, size: Size, no_guess: bool, limit: int
) -> list[Entry]:
    """The latest wins that could set a record, newest first."""
    return _latest(
        database,
        limit,
        results.c.player == player,
        results.c.size == str(size),
        results.c.no_guess == no_guess,
        results.c.can_be_record == True,  # noqa: E712 (SQLite indexes "= 1", not a bare column)
    )


def daily_entries(database: Database, player: str) -> list[Entry]:
    return _entries(database, _ENTRIES.where(results.c.player == player, results.c.day >= date.min))


def load_tallies(database: Database, player: str) -> dict[tuple[str, bool], Tally]:
    """By size and by whether the boards needed no guess."""
    query = select(tallies.c.size, tallies.c.no_guess, *_TALLY).where(tallies.c.player == player)
    with database.reading() as connection:
        rows = connection.execute(query)
        return {(size, no_guess): Tally(*totals) for size, no_guess, *totals in rows}
