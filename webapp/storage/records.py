"""What is stored, as values."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from webapp.engine.attempt import Attempt, Ending
from webapp.engine.change import Change
from webapp.engine.turns import Turn


def id_from(*parts: object) -> str:
    """Make an id on which two requests agree. One of the parts has to be secret."""
    return sha256(repr(parts).encode()).hexdigest()[:20]


class Deal(NamedTuple):
    """What was asked of a game: a board without guesses, perhaps of a difficulty; Strict rules."""

    no_guess: bool = False
    difficulty: str = ""
    strict: bool = False


ANY_BOARD = Deal()


class Origin(StrEnum):
    """Where a game's board came from."""

    RANDOM = "random"  # laid at its first click
    GIVEN = "given"  # a link, a file or a day's board; a player has one such game for its mines
    RETRY = "retry"  # mines that the player has played before
    OTHER = "other"  # from its mode: a room, a lesson or a replay file


class Contribution(NamedTuple):
    """One player's part in a co-op game: how many cells they opened, and which mines they hit."""

    opened: int = 0
    hit: int = 0
    last_cell: int | None = None


class Progress(NamedTuple):
    """The few numbers that a room's standings need of a game. `hit` is a set of mines."""

    turn: int
    opened: int
    hit: int
    won_in_ms: int | None
    contributions: Mapping[int, Contribution]


class Task(NamedTuple):
    """A lesson or a drill's position: the `number`th of its topic. A puzzle is its own topic.

    `opened` counts the cells that it begins with. A mistake has the game and the turn of its
    `source`, the cells of which one solves it as its `goal`, and the facts of its `prompt`.
    """

    topic: str
    number: int
    opened: int = 0
    source: tuple[str, int] | None = None
    goal: tuple[int, ...] = ()
    prompt: str | None = None


class StoredGame(NamedTuple):
    """A player's attempt with its mode, and what that mode keeps: a day, a round or a task.

    A game is stored only with its player's first turn, so that a look stores nothing. Some games
    do not begin on a covered board: a lesson, a puzzle, or a game that goes on from a replay. The
    server plays the turns that lead to their position, and `setup_log` holds those turns until the
    game is stored. They then become the start of its log, and `setup_log` is None.

    `challenge` is the id of the challenge that a game will answer once it is stored.
    """

    id: str
    player: str
    mode: str
    attempt: Attempt
    origin: Origin = Origin.OTHER
    deal: Deal = ANY_BOARD
    day: date | None = None
    closes_at: int | None = None  # when that day does
    round: str | None = None
    task: Task | None = None
    contributions: Mapping[int, Contribution] = {}  # by seat
    hint: str | None = None  # the facts of the latest hint, until its cells are dealt with
    setup_log: str | None = None
    challenge: str | None = None

    @property
    def is_stored(self) -> bool:
        return self.attempt.turn > 0 and self.setup_log is None


class LoggedTurn(NamedTuple):
    """A turn, what it changed, and which of its sender's turns it was."""

    turn: Turn
    change: Change
    sender: str = ""
    sequence: int = 0


class Level(NamedTuple):
    """A size, as `str` gives it, and what its boards were asked to be."""

    size: str
    deal: Deal = ANY_BOARD


class Totals(NamedTuple):
    """A player's running totals on one level."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time_ms: int | None = None
    best_speed: float | None = None


class Result(NamedTuple):
    """A game's first ending, and what it counted for. `before` are the totals until then.

    One that `is_hidden` is shown in no table, though it counts for its player's streak. One that
    `was_outpaced` cleared its board, but lost to a duel's opponent.
    """

    kind: str
    ending: Ending
    is_in_table: bool
    can_be_record: bool
    before: Totals | None = None
    is_hidden: bool = False
    can_be_best: bool = False
    was_outpaced: bool = False

    @property
    def is_won(self) -> bool:
        return self.ending.won and not self.was_outpaced


class Entry(NamedTuple):
    """A result in a list.

    Its player's `name` is for the other side of a challenge. Anyone else gets `name_in_public`.
    """

    number: int
    game_id: str
    player: str
    name: str | None
    level: Level
    day: date | None
    result: Result
    name_in_public: str | None = None
