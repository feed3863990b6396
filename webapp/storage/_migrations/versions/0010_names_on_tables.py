"""Note which results show their player's name, and repair what an outdated server stored."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_ORIGINS, _MODES = ("random", "given", "retry"), ("race", "co-op", "practice", "upload")


def upgrade() -> None:
    op.add_column(
        "results", sa.Column("shows_name", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute("""
        UPDATE results SET shows_name = true
        WHERE table_order IS NOT NULL AND player IN (SELECT id FROM players)""")
    _repair_games()
    _repair_results()
    # A server settles these again as it starts, which stores their places.
    op.execute("UPDATE rounds SET is_settled = false WHERE places IS NULL")
    op.execute("DELETE FROM reviews WHERE needless IS NULL")  # they begin again when shown


def _repair_games() -> None:
    """A host's command could migrate a database while an older server went on writing to it.

    That server left a new game's mode and origin empty, and wrote snapshots in its own form.
    """
    connection = op.get_bind()
    query = """
        SELECT id, day, mode, snapshot FROM games WHERE mode = '' OR snapshot LIKE '%forgiving%'"""
    games = sa.table(
        "games", *map(sa.column, ("id", "mode", "origin", "snapshot", "contributions"))
    )
    for game_id, day, mode, snapshot in connection.execute(sa.text(query)).all():
        fields, row = json.loads(snapshot), {}
        if not mode:
            origin = fields["origin"]
            row["mode"] = origin if origin in _MODES else "daily" if day else "solo"
            row["origin"] = origin if origin in _ORIGINS else "other"
        if "forgiving" in fields:
            fields["rules"] = "mines-cost-time" if fields.pop("forgiving") else "classic"
            row["contributions"] = json.dumps(fields.pop("shares"))
        row["snapshot"] = json.dumps(fields)
        connection.execute(games.update().where(games.c.id == game_id), row)
        if not mode:
            connection.execute(sa.text(_FLAGS_OF_VERSION_2), {"id": game_id})


_FLAGS_OF_VERSION_2 = """
    UPDATE games SET
        is_unfinished = NOT EXISTS (SELECT 1 FROM results WHERE game = games.id),
        is_first = origin = 'given' AND NOT EXISTS (
            SELECT 1 FROM games AS other WHERE other.is_first AND other.id != games.id
                AND other.player = games.player AND other.mines_key = games.mines_key)
    WHERE id = :id"""


def _repair_results() -> None:
    connection = op.get_bind()
    query = sa.text("SELECT game, figures FROM results WHERE kind = ''")
    for game, text in connection.execute(query).all():
        row = json.loads(text) | {"game": game}
        connection.execute(
            sa.text("UPDATE results SET kind = :kind, won = :won WHERE game = :game"), row
        )
        connection.execute(sa.text("UPDATE games SET is_unfinished = false WHERE id = :game"), row)
