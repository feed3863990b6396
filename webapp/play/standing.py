"""What a game counts for. A new kind goes here, and its words in templates/game/kind.html."""

from enum import Flag, StrEnum, auto
from typing import NamedTuple

from webapp.engine.attempt import Ending
from webapp.engine.turns import Command
from webapp.storage.records import Result, StoredGame, Tally

from .days import is_open


class Kind(StrEnum):
    RANDOM = "random"
    SHARED = "shared"
    GIVEN = "given"
    RETRY = "retry"
    LATE = "late"
    UPLOAD = "upload"
    RACE = "race"
    COOP = "co-op"
    PRACTICE = "practice"
    ASSISTED = "assisted"


class Counts(Flag):
    NOWHERE = 0
    PLAYED = auto()  # in the win rate, where all but a counted win ends the streak
    WIN = auto()
    RECORD = auto()
    TABLE = auto()


_COUNTS = {
    Kind.RANDOM: Counts.PLAYED | Counts.WIN | Counts.RECORD | Counts.TABLE,
    Kind.SHARED: Counts.TABLE,
    Kind.GIVEN: Counts.TABLE,
}
_HELP = (Command.HINT, Command.CHANCES, Command.UNDO)


class Standing(NamedTuple):
    """`kind` is what the game is now. It `counts` as it stood at its first ending."""

    kind: Kind
    counts: Counts


def standing(game: StoredGame, now: int) -> Standing:
    attempt, ending = game.attempt, game.attempt.first_ending
    kind = Kind(game.origin)
    if kind is Kind.RANDOM and attempt.shared:
        kind = Kind.SHARED
    elif kind is Kind.GIVEN and game.day and not is_open(game.day, _decided_at(ending, now)):
        kind = Kind.LATE
    counts = _COUNTS.get(kind, Counts.NOWHERE)
    if (ending or attempt).assisted:
        return Standing(Kind.ASSISTED, counts & Counts.PLAYED)
    if ending and ending.at_once:
        counts &= ~Counts.RECORD
    return Standing(Kind.ASSISTED if attempt.assisted else kind, counts)


def _decided_at(ending: Ending | None, now: int) -> int:
    return ending.ended_at if ending else now


def costly_commands(game: StoredGame, now: int) -> list[Command]:
    """Those after which the game would count for less."""
    attempt, counts = game.attempt, standing(game, now).counts
    marked = dict.fromkeys(_HELP, attempt._replace(assisted=True))
    marked[Command.SHARE] = attempt._replace(shared=True)
    return [
        command
        for command, after in marked.items()
        if not attempt.first_ending and standing(game._replace(attempt=after), now).counts != counts
    ]


def result_of(ending: Ending, standing: Standing) -> Result:
    kind, counts = standing
    return Result(kind, ending, Counts.TABLE in counts, ending.won and Counts.RECORD in counts)


def tallied(ending: Ending, counts: Counts, tally: Tally) -> Tally:
    is_win = ending.won and Counts.WIN in counts
    streak = tally.streak + 1 if is_win else 0
    time_ms, speed = tally.best_time_ms, tally.best_speed
    if is_win and Counts.RECORD in counts:
        time_ms = ending.time_ms if time_ms is None else min(time_ms, ending.time_ms)
        speed = max(speed or 0, ending.speed or 0) or None
    best_streak = max(streak, tally.best_streak)
    return Tally(tally.games + 1, tally.wins + is_win, streak, best_streak, time_ms, speed)
