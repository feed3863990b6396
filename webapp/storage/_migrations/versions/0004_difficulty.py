"""Keep games, results and totals by difficulty. What is stored was asked for with none."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table in ("games", "results"):
        op.add_column(table, sa.Column("difficulty", sa.Text(), nullable=False, server_default=""))
    level = ["player", "size", "no_guess", "difficulty"]
    for index, rest in (("results_level", ["id"]), ("results_chart", ["can_be_record", "id"])):
        op.drop_index(index, "results")
        op.create_index(index, "results", level + rest)
    # SQLite cannot change a table's key.
    op.execute("CREATE TABLE old_tallies AS SELECT * FROM tallies")
    op.drop_table("tallies")
    counts = ("games", "wins", "streak", "best_streak")
    op.create_table(
        "tallies",
        sa.Column("player", sa.Text(), primary_key=True),
        sa.Column("size", sa.Text(), primary_key=True),
        sa.Column("no_guess", sa.Boolean(), primary_key=True),
        sa.Column("difficulty", sa.Text(), primary_key=True),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in counts),
        sa.Column("best_time_ms", sa.BigInteger()),
        sa.Column("best_speed", sa.Double()),
    )
    op.execute("""
        INSERT INTO tallies SELECT
            player, size, no_guess, '', games, wins, streak, best_streak, best_time_ms, best_speed
        FROM old_tallies""")
    op.drop_table("old_tallies")
