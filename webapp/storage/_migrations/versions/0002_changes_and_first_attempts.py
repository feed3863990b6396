"""Keep what each turn changed, hold first attempts unique, and index unfinished games."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name in ("changed", "earlier"):
        op.add_column("moves", sa.Column(name, sa.Text()))
    for name in ("is_first", "is_unfinished"):
        op.add_column(
            "games", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.execute("""
        UPDATE games SET is_unfinished = TRUE
        WHERE NOT EXISTS (SELECT 1 FROM results WHERE results.game = games.id)""")
    op.execute(r"""
        UPDATE games SET is_first = TRUE WHERE id IN (
            SELECT min(id) FROM games WHERE snapshot LIKE '%"origin"\:"given"%'
            GROUP BY player, mines_key)""")
    # The turns that a played-on game took over have no page, and end in a Resume.
    op.execute("""
        UPDATE moves SET step = 'playon' WHERE (game, number) IN (
            SELECT game, max(number) FROM moves WHERE page = '' GROUP BY game)""")
    games = sa.table("games", sa.column("id"), sa.column("snapshot"))
    played_on = games.select().where(
        sa.text("id IN (SELECT game FROM moves WHERE step = 'playon')")
    )
    for game_id, snapshot in op.get_bind().execute(played_on).all():
        marked = json.dumps(json.loads(snapshot) | {"played_on": True}, separators=(",", ":"))
        op.execute(games.update().where(games.c.id == game_id).values(snapshot=marked))
    op.execute("CREATE UNIQUE INDEX games_first ON games (player, mines_key) WHERE is_first")
    op.execute("CREATE INDEX games_unfinished ON games (player) WHERE is_unfinished")
