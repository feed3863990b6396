"""Store lessons and drills, challenges, rooms and linked devices."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _column(name: str, kind: Any = sa.Text, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def _part_of(name: str, key: str, **options: Any) -> sa.Column[Any]:
    return _column(name, sa.Text, sa.ForeignKey(key, ondelete="CASCADE"), **options)


def upgrade() -> None:
    for name in ("task", "round"):
        op.add_column("games", sa.Column(name, sa.Text()))
    op.execute("CREATE INDEX games_of_round ON games (round) WHERE round IS NOT NULL")
    _practice()
    _challenges()
    _rooms()
    _devices()


def _practice() -> None:
    op.create_table(
        "practice",
        _column("player", primary_key=True),
        _column("topic", primary_key=True),
        *(_column(name, sa.Integer) for name in ("solved", "clean", "time_ms")),
        _column("has_slipped", sa.Boolean),
    )
    op.create_table(
        "mistakes",
        _part_of("game", "games.id", primary_key=True),
        _column("turn", sa.Integer, primary_key=True),
        _column("player"),
        _column("tries", sa.Integer),
        sa.Index("mistakes_by_player", "player", "tries"),
    )


def _challenges() -> None:
    op.create_table(
        "challenges",
        _column("id", primary_key=True),
        _part_of("game", "games.id", unique=True),
        _column("player"),
        _column("made_at", sa.BigInteger),
        _column("pace"),
        sa.Index("challenges_by_player", "player", "made_at"),
    )
    op.create_table(
        "answers",
        _column("id", sa.Integer, primary_key=True),
        _part_of("challenge", "challenges.id"),
        _part_of("game", "games.id"),
        _column("is_told", sa.Boolean, server_default=sa.false()),
        sa.Index("answers_once", "challenge", "game", unique=True),
        sa.Index("answers_by_game", "game"),
    )


def _rooms() -> None:
    op.create_table(
        "rooms",
        _column("code", primary_key=True),
        _column("kind"),
        _column("host"),
        _column("host_seen_at", sa.BigInteger),
        _column("is_closed", sa.Boolean),
        _column("version", sa.Integer),
        _column("round", sa.Integer),
        sa.Index("rooms_by_host", "host"),
    )
    op.create_table(
        "rounds",
        _part_of("room", "rooms.code", primary_key=True),
        _column("number", sa.Integer, primary_key=True),
        _column("id", unique=True),
        _column("layout"),
        _column("difficulty"),
        _column("starts_at", sa.BigInteger),
        _column("ends_at", sa.BigInteger),
        _column("is_settled", sa.Boolean),
    )
    op.create_table(
        "seats",
        _part_of("room", "rooms.code", primary_key=True),
        _column("player", primary_key=True),
        _column("number", sa.Integer),
        _column("state"),
        sa.Index("seats_by_player", "player"),
    )


def _devices() -> None:
    op.create_table(
        "keys",
        _column("hash", primary_key=True),
        _column("player"),
        sa.Column("expires_at", sa.BigInteger()),
        sa.Index("keys_by_player", "player"),
    )
    op.create_table(
        "aliases",
        _column("id", primary_key=True),
        _column("player"),
        sa.Index("aliases_by_player", "player"),
    )
