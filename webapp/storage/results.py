"""First endings, and the tables and statistics that are read from them."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select, tuple_

from webapp.engine import Layout
from webapp.engine.attempt import Ending
from webapp.engine.snapshot import dumps, load_ending

from ._columns import board_key
from ._tables import bests, players, results, tallies
from .bests import listed_in, offer_best, rebuild_bests
from .database import Database, insert_if_absent
from .records import Deal, Entry, Level, Result, StoredGame, Totals

_AFTER_EVERY_WIN = 1 << 62
_TOTALS = [tallies.c[name] for name in Totals._fields]
ENTRIES = select(results, players.c.name, players.c.is_listed).outerjoin(
    players, players.c.id == results.c.player
)
_RANKED_BY = (results.c.table_order, results.c.id)


def add_result(
    connection: Connection,
    game: StoredGame,
    layout: Layout,
    result: Result,
    add_to_totals: Callable[[Totals], Totals] | None,
) -> None:
    level = {"player": game.player, "size": str(layout.size), **game.deal._asdict()}
    ending, before = result.ending, None
    if add_to_totals:
        # Totals are kept as games end, so that /stats costs the same however many there are.
        insert_if_absent(connection, tallies, **level, **Totals()._asdict())
        row = [tallies.c[name] == value for name, value in level.items()]
        before = Totals(*connection.execute(select(*_TOTALS).where(*row).with_for_update()).one())
        connection.execute(tallies.update().where(*row), add_to_totals(before)._asdict())
    values = {
        "game": game.id,
        "day": game.day,
        "board_key": board_key(layout),
        "table_order": _table_order(ending) if result.is_in_table else None,
        "can_be_record": result.can_be_record,
        "ended_at": ending.ended_at,
        "won": ending.won,
        "kind": result.kind,
        "is_hidden": result.is_hidden,
        "best_ms": ending.table_ms if result.can_be_best else None,
        "figures": dumps({"before": before, **ending._asdict()}),
    }
    connection.execute(results.insert(), level | values)
    if result.can_be_best:
        own = Level(str(layout.size), game.deal)
        offer_best(connection, game.player, own, game.id, ending.table_ms, ending.ended_at)


def _table_order(ending: Ending) -> int:
    """Wins by time, then losses by how far they got."""
    return ending.table_ms if ending.won else _AFTER_EVERY_WIN - ending.solved


def hide_result(database: Database, game_id: str, *, is_hidden: bool) -> bool:
    """Take a result off every table or put it back. Returns whether there is one."""
    own = results.update().filter_by(game=game_id).values(is_hidden=is_hidden)
    with database.writing() as connection:
        if player := connection.scalar(own.returning(results.c.player)):
            rebuild_bests(connection, player)
    return bool(player)


def show_name_on(database: Database, player: str, layout: Layout) -> None:
    """Put the player's name beside their result in that board's table."""
    own = results.update().filter_by(player=player, board_key=board_key(layout))
    with database.writing() as connection:
        connection.execute(own.where(results.c.table_order.is_not(None)), {"shows_name": True})


def read_entry(row: Row[*tuple[Any, ...]]) -> Entry:
    figures = json.loads(row.figures)
    result = Result(
        row.kind,
        load_ending(figures | {"ended_at": row.ended_at}),
        is_in_table=row.table_order is not None,
        can_be_record=row.can_be_record,
        before=Totals(*figures["before"]) if figures.get("before") else None,
        is_hidden=row.is_hidden,
        can_be_best=row.best_ms is not None,
        was_outpaced=figures["won"] and not row.won,
    )
    in_public = row.name if row.is_listed or row.shows_name else None
    return Entry(row.id, row.game, row.player, row.name, _level(row), row.day, result, in_public)


def _level(row: Row[*tuple[Any, ...]]) -> Level:
    return Level(row.size, Deal(row.no_guess, row.difficulty, row.strict))


def _entries(database: Database, query: Select[*tuple[Any, ...]]) -> list[Entry]:
    return list(map(read_entry, database.rows(query)))


def _latest(database: Database, limit: int, *conditions: ColumnElement[bool]) -> list[Entry]:
    query = ENTRIES.where(*conditions).order_by(results.c.id.desc()).limit(limit)
    return _entries(database, query)


def load_entry(database: Database, game_id: str) -> Entry | None:
    return next(iter(_latest(database, 1, results.c.game == game_id)), None)


def best_entries(database: Database, level: Level, week: int, limit: int) -> list[Entry]:
    best = ENTRIES.join(bests, bests.c.game == results.c.game).where(*listed_in(level, week))
    return _entries(database, best.order_by(bests.c.time_ms).limit(limit))


def _in_table(layout: Layout, day: date | None) -> list[ColumnElement[bool]]:
    on_board = [results.c.board_key == board_key(layout), results.c.table_order.is_not(None)]
    on_board.append(~results.c.is_hidden)
    return [*on_board, results.c.day == day] if day else on_board


def board_table(
    database: Database, layout: Layout, day: date | None, player: str, limit: int
) -> list[Entry]:
    """The best results on a board, then the player's own if it is not among them.

    With a day, only those that were played as its daily board.
    """
    best = ENTRIES.where(*_in_table(layout, day)).order_by(*_RANKED_BY)
    table = _entries(database, best.limit(limit))
    if len(table) == limit and all(entry.player != player for entry in table):
        # Without the table's own conditions, so that the player's index is the one used.
        mine = ENTRIES.where(results.c.board_key == board_key(layout), results.c.player == player)
        own = [
            e for e in _entries(database, mine) if e.result.is_in_table and not e.result.is_hidden
        ]
        table += [entry for entry in own if day in (None, entry.day)][:1]
    return table


def place_in_table(
    database: Database, layout: Layout, day: date | None, entry: Entry
) -> tuple[int, int]:
    """The rank that a result has or would have, and how many there are with it."""
    ahead = func.count().filter(
        tuple_(*_RANKED_BY) < (_table_order(entry.result.ending), entry.number)
    )
    others = select(ahead, func.count()).where(
        *_in_table(layout, day), results.c.id != entry.number
    )
    [(before, total)] = database.rows(others)
    return before + 1, total + 1


def _on_level(level: Level) -> list[ColumnElement[bool]]:
    values = {"size": level.size, **level.deal._asdict()}
    return [results.c[name] == value for name, value in values.items()]


def history(
    database: Database,
    player: str,
    limit: int,
    before: int | None = None,
    *,
    level: Level | None = None,
    won: bool | None = None,
    is_daily: bool = False,
) -> list[Entry]:
    """Load the player's results below number `before`, the newest first.

    A filter by `level` leaves out daily games.
    """
    conditions = [results.c.player == player]
    if is_daily:
        conditions.append(results.c.day >= date.min)
    elif level:
        conditions += [*_on_level(level), results.c.day.is_(None)]
    if before:
        conditions.append(results.c.id < before)
    if won is not None:
        conditions.append(results.c.won == won)
    return _latest(database, limit, *conditions)


def record_wins(database: Database, player: str, level: Level, limit: int) -> list[Entry]:
    """The latest wins that could set a record, newest first."""
    can_be = results.c.can_be_record == True  # noqa: E712 (SQLite indexes "= 1", not a bare column)
    return _latest(database, limit, results.c.player == player, *_on_level(level), can_be)


def daily_entries(database: Database, player: str, since: date = date.min) -> list[Entry]:
    return _entries(database, ENTRIES.where(results.c.player == player, results.c.day >= since))


def load_totals(database: Database, player: str) -> dict[Level, Totals]:
    rows = database.rows(select(tallies).filter_by(player=player))
    return {_level(row): Totals(*(getattr(row, name) for name in Totals._fields)) for row in rows}
