"""Give a seat a name of its own, a round its places and time limit, and a room a stand-in."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("stand_in", sa.Text(), nullable=False, server_default=""))
    op.add_column("rounds", sa.Column("minutes", sa.Integer(), nullable=False, server_default="60"))
    op.add_column("rounds", sa.Column("places", sa.Text()))
    for table, name in (("rooms", "is_locked"), ("rounds", "is_self_paced")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    # The server settles them again as it starts, which stores their places.
    op.execute("UPDATE rounds SET is_settled = false")
    _key_seats_by_number()


def _key_seats_by_number() -> None:
    # SQLite cannot change a table's key.
    op.execute("CREATE TABLE old_seats AS SELECT * FROM seats")
    op.drop_table("seats")
    op.create_table(
        "seats",
        sa.Column(
            "room", sa.Text(), sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer(), primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("player", "state", "name")),
    )
    op.execute("""
        INSERT INTO seats SELECT room, number, player, state, coalesce(name, '')
        FROM old_seats LEFT JOIN players ON players.id = player""")
    op.drop_table("old_seats")
    op.create_index("seats_by_player", "seats", ["player"])
    present = sa.text("state != 'past'")
    op.create_index(
        "seats_present",
        "seats",
        ["room", "player"],
        unique=True,
        sqlite_where=present,
        postgresql_where=present,
    )
