"""Store reviews, and index a history by level and by result."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column(
            "game", sa.Text(), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("reached", sa.Integer(), nullable=False),
        sa.Column("needless", sa.Integer()),
        sa.Column("fatal", sa.Text()),
        sa.Column("zini", sa.Integer()),
        sa.Column("facts", sa.Text(), nullable=False),
    )
    op.add_column(
        "results", sa.Column("won", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute(r"""UPDATE results SET won = TRUE WHERE figures LIKE '%"won"\:true%'""")
    op.create_index("results_level", "results", ["player", "size", "no_guess", "id"])
    op.create_index("results_outcome", "results", ["player", "won", "id"])
