"""Add a game's mode, origin, hint, shares and dismissal, a result's kind, and a drill's set."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _named_in(column: str, field: str, values: tuple[str, ...]) -> str:
    """SQL for which of the values a field of the column's JSON has, or NULL."""
    cases = (rf"""WHEN {column} LIKE '%"{field}"\:"{value}"%' THEN '{value}'""" for value in values)
    return f"CASE {' '.join(cases)} END"


def upgrade() -> None:
    for table, name in (("games", "mode"), ("games", "origin"), ("results", "kind")):
        op.add_column(table, sa.Column(name, sa.Text(), nullable=False, server_default=""))
    for name in ("hint", "contributions"):
        op.add_column("games", sa.Column(name, sa.Text()))
    # One field held either.
    origins, modes = ("random", "given", "retry"), ("race", "co-op", "practice", "upload")
    op.execute(f"""
        UPDATE games SET
            origin = coalesce({_named_in("snapshot", "origin", origins)}, 'other'),
            mode = coalesce(
                {_named_in("snapshot", "origin", modes)},
                CASE WHEN day IS NULL THEN 'solo' ELSE 'daily' END)""")
    kinds = (*origins, *modes, "shared", "late", "assisted")
    op.execute(f"UPDATE results SET kind = {_named_in('figures', 'kind', kinds)}")
    _take_rounds_apart()
    _keep_strict_apart()
    op.add_column(
        "games", sa.Column("dismissed_at", sa.Integer(), nullable=False, server_default="0")
    )
    _count_sets()
    # These held their place in a form of their own. They begin again when they are next shown.
    op.execute("DELETE FROM reviews WHERE needless IS NULL")


def _count_sets() -> None:
    """A set was always ten positions. One of "My mistakes" now ends with the last mistake."""
    for column in (
        sa.Column("in_set", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("is_set_over", sa.Boolean(), nullable=False, server_default=sa.false()),
    ):
        op.add_column("practice", column)
    op.execute("""
        UPDATE practice SET
            in_set = (solved - 1) % 10 + 1,
            is_set_over = solved % 10 = 0
                OR topic = 'mistakes' AND player NOT IN (SELECT player FROM mistakes)
        WHERE solved > 0""")


def _take_rounds_apart() -> None:
    games = sa.table("games", *map(sa.column, ("id", "snapshot", "contributions")))
    connection = op.get_bind()
    of_rounds = sa.select(games.c.id, games.c.snapshot).where(games.c.snapshot.like("%forgiving%"))
    for game_id, snapshot in connection.execute(of_rounds).all():
        fields = json.loads(snapshot)
        fields["rules"] = "mines-cost-time" if fields.pop("forgiving") else "classic"
        shares = json.dumps(fields.pop("shares"))
        row = {"snapshot": json.dumps(fields), "contributions": shares}
        connection.execute(games.update().where(games.c.id == game_id), row)


def _keep_strict_apart() -> None:
    """Make Strict a part of a level. No game that is stored was Strict."""
    for table in ("games", "results"):
        op.add_column(
            table, sa.Column("strict", sa.Boolean(), nullable=False, server_default=sa.false())
        )
    level = ["player", "size", "no_guess", "difficulty", "strict"]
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
        sa.Column("strict", sa.Boolean(), primary_key=True),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in counts),
        sa.Column("best_time_ms", sa.BigInteger()),
        sa.Column("best_speed", sa.Double()),
    )
    op.execute("""
        INSERT INTO tallies SELECT
            player, size, no_guess, difficulty, false,
            games, wins, streak, best_streak, best_time_ms, best_speed
        FROM old_tallies""")
    op.drop_table("old_tallies")
