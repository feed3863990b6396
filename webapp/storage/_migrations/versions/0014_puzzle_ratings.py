"""Keep the rating before each try at a puzzle, so that no page has to read all tries."""

from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from webapp.engine.rating import Rating

revision = "0014"
down_revision = "0013"

_COUNTED = """SELECT player, puzzle, line, is_solved FROM tries
    WHERE is_rated AND is_solved IS NOT NULL ORDER BY at, puzzle"""
_RATE = """UPDATE tries SET rating_before = :value, deviation_before = :deviation
    WHERE player = :player AND puzzle = :puzzle"""


def upgrade() -> None:
    op.add_column("tries", sa.Column("rating_before", sa.Double()))
    op.add_column("tries", sa.Column("deviation_before", sa.Double()))
    op.create_index("tries_by_time", "tries", ["player", "at", "puzzle"])
    op.create_index("tries_by_outcome", "tries", ["player", "is_solved"])
    connection, ratings, rows = op.get_bind(), defaultdict[str, Rating](Rating), []
    for player, puzzle, line, is_solved in connection.execute(sa.text(_COUNTED)).all():
        rows.append({"player": player, "puzzle": puzzle, **ratings[player]._asdict()})
        ratings[player] = ratings[player].after(int(line.split()[1]), is_solved)
    if rows:
        connection.execute(sa.text(_RATE), rows)
