"""What is stored, as values."""

from datetime import date
from typing import NamedTuple

from webapp.engine.attempt import Attempt, Ending
from webapp.engine.change import Change
from webapp.engine.turns import Turn


class Deal(NamedTuple):
    """What was asked of a board: that it needs no guess, and then perhaps a difficulty."""

    no_guess: bool = False
    difficulty: str = ""


ANY_BOARD = Deal()


class StoredGame(NamedTuple):
    """`origin` is the kind that it began as, and `day` is set on a daily board.

    The database keeps one game that `is_first` for each player and set of mines. A game without
    turns is not stored yet.
    """

    id: str
    player: str
    origin: str
    attempt: Attempt
    deal: Deal = ANY_BOARD
    day: date | None = None
    is_first: bool = False


class LoggedTurn(NamedTuple):
    """A turn, what it changed, and which of its sender's turns it was.

    `earlier` is the log of the turns that it took over from another game.
    """

    turn: Turn
    change: Change
    sender: str = ""
    sequence: int = 0
    earlier: str | None = None


class Level(NamedTuple):
    """A size, as `str` gives it, and what its boards were asked to be."""

    size: str
    deal: Deal = ANY_BOARD


class Tally(NamedTuple):
    """A player's running totals on one level."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time_ms: int | None = None
    best_speed: float | None = None


class Result(NamedTuple):
    """A game's first ending, and what it counted for. `before` is the tally that it went into."""

    kind: str
    ending: Ending
    is_in_table: bool
    can_be_record: bool
    before: Tally | None = None


class Entry(NamedTuple):
    """A result in a list."""

    number: int
    game_id: str
    player: str
    name: str | None
    level: Level
    day: date | None
    result: Result
