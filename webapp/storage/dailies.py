"""Each day's board."""

from datetime import date

from sqlalchemy import select

from webapp.engine import Layout
from webapp.engine.snapshot import dump_layout, load_layout

from ._tables import dailies, server
from .database import Database, insert_if_absent


def load_daily(database: Database, day: date) -> Layout | None:
    text = database.value(select(dailies.c.layout).filter_by(day=day))
    return load_layout(text) if text else None


def propose_daily(database: Database, day: date, layout: Layout) -> None:
    """Store a day's board, unless it has one."""
    with database.writing() as connection:
        insert_if_absent(connection, dailies, day=day, layout=dump_layout(layout))


def day_of_board(database: Database, layout: Layout) -> date | None:
    day: date | None = database.value(select(dailies.c.day).filter_by(layout=dump_layout(layout)))
    return day


def first_day_anywhere(database: Database) -> date:
    """The first day that stays open while it is that date anywhere. Earlier ones went by UTC."""
    stored = database.value(select(server.c.value).filter_by(name="first_day_anywhere"))
    return date.fromisoformat(stored) if stored else date.min
