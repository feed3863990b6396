"""Each day's board."""

from datetime import date

from sqlalchemy import select

from webapp.engine import Layout

from ._snapshot import dump_layout, load_layout
from ._tables import dailies
from .database import Database, insert_if_absent


def load_daily(database: Database, day: date) -> Layout | None:
    with database.reading() as connection:
        text = connection.scalar(select(dailies.c.layout).where(dailies.c.day == day))
    return load_layout(text) if text else None


def propose_daily(database: Database, day: date, layout: Layout) -> None:
    """The first proposal for a day stands."""
    with database.writing() as connection:
        insert_if_absent(connection, dailies, day=day, layout=dump_layout(layout))
