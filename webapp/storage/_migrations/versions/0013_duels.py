"""Add duels, and each player's rating in them."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "duels",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("game", sa.Text(), nullable=False, unique=True),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("layout", sa.Text(), nullable=False),
        sa.Column("starts_at", sa.BigInteger(), nullable=False),
        sa.Column("opponent_game", sa.Text()),
        sa.Column("opponent_rating", sa.Double(), nullable=False),
        sa.Column("opponent_pace", sa.Text(), nullable=False),
        sa.Column("score", sa.Double(), nullable=False),
        sa.Column("is_rated", sa.Boolean(), nullable=False),
        sa.Column("pace", sa.Text()),
        sa.Column("strength", sa.Double()),
        sa.Column("rating_before", sa.Double(), nullable=False),
        sa.Column("deviation_before", sa.Double(), nullable=False),
    )
    op.create_index("duels_by_player", "duels", ["player", "id"])
    op.create_index("duels_by_board", "duels", ["player", "layout"])
    op.create_index("duels_by_strength", "duels", ["strength"])
    op.create_table(
        "ratings",
        sa.Column("player", sa.Text(), primary_key=True),
        sa.Column("value", sa.Double(), nullable=False),
        sa.Column("deviation", sa.Double(), nullable=False),
    )
