"""Keep a daily board open while it is that date anywhere, but never open one that has closed."""

import time
from datetime import UTC, date, datetime, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_GRACE = timedelta(minutes=10)  # until now, a day closed this long after midnight UTC


def upgrade() -> None:
    op.add_column("games", sa.Column("closes_at", sa.BigInteger()))
    connection, first_open = (
        op.get_bind(),
        (datetime.fromtimestamp(time.time(), UTC) - _GRACE).date(),
    )
    if connection.scalar(sa.text("SELECT count(*) FROM server")):  # it is not a new database
        insert = sa.text("INSERT INTO server VALUES ('first_day_anywhere', :day)")
        connection.execute(insert, {"day": str(first_open)})
    games = sa.table("games", sa.column("day", sa.Date()), sa.column("closes_at"))
    day: date
    for day in connection.scalars(sa.select(games.c.day).distinct()).all():
        if day:
            midnight = datetime.combine(day + timedelta(1), datetime.min.time(), UTC)
            closes = midnight + (_GRACE if day < first_open else timedelta(hours=12))
            row = {"closes_at": int(1000 * closes.timestamp())}
            connection.execute(games.update().where(games.c.day == day), row)
