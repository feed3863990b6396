"""The schema that the migrations arrive at. Times are milliseconds since 1970."""

from typing import Any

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

SCHEMA = "0014"  # the latest migration

metadata = MetaData()

LEVEL_COLUMNS = ("size", "no_guess", "difficulty", "strict")


def _part_of(name: str, key: str, **options: Any) -> Column[str]:
    """Make a foreign key whose row is deleted with the row that it refers to."""
    return Column(name, Text, ForeignKey(key, ondelete="CASCADE"), nullable=False, **options)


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
    Column("is_listed", Boolean, nullable=False, server_default=false()),
)

blocked_names = Table(
    "blocked_names",
    metadata,
    Column("key", Text, primary_key=True),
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
    Column("task", Text),
    Column("round", Text),
    Column("mode", Text, nullable=False, server_default=""),
    Column("origin", Text, nullable=False, server_default=""),
    Column("hint", Text),
    Column("contributions", Text),
    Column("strict", Boolean, nullable=False, server_default=false()),
    Column("dismissed_at", Integer, nullable=False, server_default="0"),  # a turn's number
    Column("closes_at", BigInteger),  # When a daily game's day closes.
    _partial_index("games_of_round", "round IS NOT NULL", "round"),
    Index("games_by_player", "player", "mines_key"),
    _partial_index("games_first", "is_first", "player", "mines_key", unique=True),
    _partial_index("games_unfinished", "is_unfinished", "player"),
)

moves = Table(
    "moves",
    metadata,
    _part_of("game", "games.id", primary_key=True),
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
    _part_of("game", "games.id", unique=True),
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
    Column("kind", Text, nullable=False, server_default=""),
    Column("strict", Boolean, nullable=False, server_default=false()),
    Column("best_ms", BigInteger),  # if it qualifies for Best times
    Column("is_hidden", Boolean, nullable=False, server_default=false()),
    Column("shows_name", Boolean, nullable=False, server_default=false()),  # on its board's table
    Index("results_history", "player", "id"),
    Index("results_level", "player", *LEVEL_COLUMNS, "id"),
    Index("results_outcome", "player", "won", "id"),
    Index("results_chart", "player", *LEVEL_COLUMNS, "can_be_record", "id"),
    Index("results_daily", "player", "day"),
    Index("results_own_row", "player", "board_key"),
    Index("results_table", "board_key", "table_order"),
)

bests = Table(
    "bests",
    metadata,
    Column("player", Text, primary_key=True),
    Column("size", Text, primary_key=True),
    Column("no_guess", Boolean, primary_key=True),
    Column("strict", Boolean, primary_key=True),
    Column("week", Integer, primary_key=True),  # 0 for all time
    _part_of("game", "games.id"),
    Column("time_ms", BigInteger, nullable=False),
    Column("is_listed", Boolean, nullable=False),
    Index("bests_table", "size", "no_guess", "strict", "week", "is_listed", "time_ms"),
    Index("bests_by_game", "game"),
)

reviews = Table(
    "reviews",
    metadata,
    _part_of("game", "games.id", primary_key=True),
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
    Column("strict", Boolean, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("best_time_ms", BigInteger),
    Column("best_speed", Double),
)

practice = Table(
    "practice",
    metadata,
    Column("player", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("solved", Integer, nullable=False),
    Column("clean", Integer, nullable=False),
    Column("time_ms", Integer, nullable=False),
    Column("has_slipped", Boolean, nullable=False),
    Column("in_set", Integer, nullable=False, server_default="0"),
    Column("is_set_over", Boolean, nullable=False, server_default=false()),
)

mistakes = Table(
    "mistakes",
    metadata,
    _part_of("game", "games.id", primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("tries", Integer, nullable=False),
    Index("mistakes_by_player", "player", "tries"),
)

tries = Table(
    "tries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("line", Text, nullable=False),
    Column("game", Text, nullable=False),  # no reference: a try outlasts its pruned board
    Column("is_rated", Boolean, nullable=False),
    Column("is_solved", Boolean),
    Column("at", BigInteger, nullable=False),
    Column("rating_before", Double),  # once it has ended, if it counts
    Column("deviation_before", Double),
    Index("tries_by_puzzle", "puzzle"),
    Index("tries_by_time", "player", "at", "puzzle"),
    Index("tries_by_outcome", "player", "is_solved"),
)

duels = Table(
    "duels",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False, unique=True),  # a duel outlasts its pruned board
    Column("player", Text, nullable=False),
    Column("layout", Text, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("opponent_game", Text),  # none for a bot
    Column("opponent_rating", Double, nullable=False),
    Column("opponent_pace", Text, nullable=False),
    Column("score", Double, nullable=False),
    Column("is_rated", Boolean, nullable=False),
    Column("pace", Text),  # once its game has ended
    Column("strength", Double),  # if it can be an opponent
    Column("rating_before", Double, nullable=False),
    Column("deviation_before", Double, nullable=False),
    Index("duels_by_player", "player", "id"),
    Index("duels_by_board", "player", "layout"),
    Index("duels_by_strength", "strength"),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("value", Double, nullable=False),
    Column("deviation", Double, nullable=False),
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    _part_of("game", "games.id", unique=True),
    Column("player", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Column("pace", Text, nullable=False),
    Index("challenges_by_player", "player", "made_at"),
)

answers = Table(
    "answers",
    metadata,
    Column("id", Integer, primary_key=True),
    _part_of("challenge", "challenges.id"),
    _part_of("game", "games.id"),
    Column("is_told", Boolean, nullable=False, server_default=false()),
    Index("answers_once", "challenge", "game", unique=True),
    Index("answers_by_game", "game"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("host", Text, nullable=False),
    Column("host_seen_at", BigInteger, nullable=False),
    Column("is_closed", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("round", Integer, nullable=False),
    Column("is_locked", Boolean, nullable=False, server_default=false()),
    Index("rooms_by_host", "host"),
)

rounds = Table(
    "rounds",
    metadata,
    _part_of("room", "rooms.code", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("layout", Text, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("is_settled", Boolean, nullable=False),
    Column("minutes", Integer, nullable=False, server_default="60"),
    Column("is_self_paced", Boolean, nullable=False, server_default=false()),
    Column("places", Text),
)

seats = Table(
    "seats",
    metadata,
    _part_of("room", "rooms.code", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, server_default=""),
    _partial_index("seats_present", "state != 'past'", "room", "player", unique=True),
    Index("seats_by_player", "player"),
)

keys = Table(
    "keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("expires_at", BigInteger),
    Index("keys_by_player", "player"),
)

aliases = Table(
    "aliases",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Index("aliases_by_player", "player"),
)

# The rows that move with a merge and go with "Delete everything". A room outlasts its host.
PLAYER_COLUMNS = (
    players.c.id,
    *(table.c.player for table in metadata.sorted_tables if "player" in table.c),
)
