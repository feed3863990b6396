"""Add Best times with the wins that are already stored, hidden results and blocked names."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_LEAST_3BV = {"9x9/10": 2, "16x16/40": 30, "30x16/99": 100}
_BATCH = 5000


def upgrade() -> None:
    for table, name in (("players", "is_listed"), ("results", "is_hidden")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("results", sa.Column("best_ms", sa.BigInteger()))
    op.create_table(
        "blocked_names",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
    )
    op.create_table(
        "bests",
        *(sa.Column(name, sa.Text(), primary_key=True) for name in ("player", "size")),
        *(sa.Column(name, sa.Boolean(), primary_key=True) for name in ("no_guess", "strict")),
        sa.Column("week", sa.Integer(), primary_key=True),
        sa.Column("game", sa.Text(), sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
        sa.Column("time_ms", sa.BigInteger(), nullable=False),
        sa.Column("is_listed", sa.Boolean(), nullable=False),
    )
    order = ["size", "no_guess", "strict", "week", "is_listed", "time_ms"]
    op.create_index("bests_table", "bests", order)
    op.create_index("bests_by_game", "bests", ["game"])
    _judge_results()
    for week in ("0", "(ended_at / 86400000 + 3) / 7"):
        op.execute(f"""
            INSERT INTO bests SELECT player, size, no_guess, strict, week, game, best_ms, false
            FROM (
                SELECT *, row_number() OVER (
                    PARTITION BY player, size, no_guess, strict, week ORDER BY best_ms, id) AS place
                FROM (SELECT *, {week} AS week FROM results WHERE best_ms IS NOT NULL) AS wins
            ) AS placed WHERE place = 1""")


def _judge_results() -> None:
    connection, last = op.get_bind(), 0
    query = sa.text(f"""
        SELECT id, size, day, figures FROM results
        WHERE id > :last AND (can_be_record OR day IS NOT NULL) ORDER BY id LIMIT {_BATCH}""")
    update = sa.text("UPDATE results SET best_ms = :best_ms, is_hidden = :is_hidden WHERE id = :id")
    while rows := connection.execute(query, {"last": last}).all():
        judged = []
        for last, size, day, text in rows:
            figures = json.loads(text)
            solved = figures["solved"]
            is_inhuman = solved >= 10 and 1000 * solved > 20 * figures["time_ms"]
            counts = not (day or is_inhuman) and solved >= _LEAST_3BV.get(size, solved + 1)
            best_ms = figures["table_ms"] if counts else None
            judged.append({"id": last, "best_ms": best_ms, "is_hidden": bool(day) and is_inhuman})
        connection.execute(update, judged)
