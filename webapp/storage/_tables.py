"""The schema that the migrations arrive at. Times are milliseconds since 1970."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()


def _partial_index(name: str, condition: str, *columns: str, unique: bool = False) -> Index:
    where = text(condition)
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


server = Table(
    "server",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("layout", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("no_guess", Boolean, nullable=False),
    Column("day", Date),
    Column("mines_key", Text),
    Column("turns", Integer, nullable=False),
    Column("moved_at", BigInteger, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("is_first", Boolean, nullable=False, server_default=false()),
    Column("is_unfinished", Boolean, nullable=False, server_default=false()),
    Column("difficulty", Text, nullable=False, server_default=""),
    Index("games_by_player", "player", "mines_key"),
    _partial_index("games_first", "is_first", "player", "mines_key", unique=True),
    _partial_index("games_unfinished", "is_unfinished", "player"),
)

moves = Table(
    "moves",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("step", Text, nullable=False),
    Column("clicked_at", BigInteger, nullable=False),
    Column("received_at", BigInteger, nullable=False),
    Column("page", Text, nullable=False),
    Column("sequence", Integer, nullable=False),
    Column("changed", Text),
    Column("earlier", Text),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), nullable=False, unique=True),
    Column("player", Text, nullable=False),
    Column("size", Text, nullable=False),
    Column("no_guess", Boolean, nullable=False),
    Column("day", Date),
    Column("board_key", Text, nullable=False),
    Column("table_order", BigInteger),
    Column("can_be_record", Boolean, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("figures", Text, nullable=False),
    Column("won", Boolean, nullable=False, server_default=false()),
    Column("difficulty", Text, nullable=False, server_default=""),
    Index("results_history", "player", "id"),
    Index("results_level", "player", "size", "no_guess", "difficulty", "id"),
    Index("results_outcome", "player", "won", "id"),
    Index("results_chart", "player", "size", "no_guess", "difficulty", "can_be_record", "id"),
    Index("results_daily", "player", "day"),
    Index("results_own_row", "player", "board_key"),
    Index("results_table", "board_key", "table_order"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("reached", Integer, nullable=False),
    Column("needless", Integer),
    Column("fatal", Text),
    Column("zini", Integer),
    Column("facts", Text, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    Column("player", Text, primary_key=True),
    Column("size", Text, primary_key=True),
    Column("no_guess", Boolean, primary_key=True),
    Column("difficulty", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("best_time_ms", BigInteger),
    Column("best_speed", Double),
)
