"""Give each seat a code, drop a room's stand-in, and keep the rooms that have ended closed."""

import secrets
import time

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.execute("ALTER TABLE rooms DROP COLUMN stand_in")
    # Until now, a room ended after a day without its host.
    a_day_ago = int(1000 * (time.time() - 24 * 60 * 60))
    op.execute(f"UPDATE rooms SET is_closed = true WHERE host_seen_at < {a_day_ago}")
    op.add_column("seats", sa.Column("code", sa.Text(), nullable=False, server_default=""))
    connection = op.get_bind()
    held = sa.text("SELECT room, number FROM seats WHERE player != '' AND state != 'removed'")
    update = sa.text("UPDATE seats SET code = :code WHERE room = :room AND number = :number")
    for room, number in connection.execute(held).all():
        code = f"{secrets.randbelow(10**6):06}"
        connection.execute(update, {"code": code, "room": room, "number": number})
