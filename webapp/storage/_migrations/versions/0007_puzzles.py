"""Add each player's tries at puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "tries",
        sa.Column("player", sa.Text(), primary_key=True),
        sa.Column("puzzle", sa.Text(), primary_key=True),
        sa.Column("line", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("is_rated", sa.Boolean(), nullable=False),
        sa.Column("is_solved", sa.Boolean()),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_index("tries_by_puzzle", "tries", ["puzzle"])
