"""Which wins enter Best times, and the round times that a player can aim for."""

from enum import StrEnum

from webapp.engine import LEVELS
from webapp.engine.attempt import Ending
from webapp.storage.records import Level

# As in the world ranking, so that no time comes from a board that all but clears itself.
LEAST_3BV = dict(zip(map(str, LEVELS.values()), (2, 30, 100), strict=True))
MOST_3BV_A_SECOND = 20

_LEAST_3BV_TO_JUDGE = 10
_GOALS = (
    *(3600, 2400, 1800, 1200, 900, 600, 500, 400, 300, 250, 200, 150, 120, 100),
    *(80, 60, 50, 40, 30, 25, 20, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1),
)


class LeftOut(StrEnum):
    OFFLINE = "offline"
    CUSTOM = "custom"
    STRICT_NO_GUESS = "strict-no-guess"
    EASY_BOARD = "easy-board"
    INHUMAN = "inhuman"
    HIDDEN = "hidden"


def is_inhuman(ending: Ending) -> bool:
    is_quick = 1000 * ending.solved > MOST_3BV_A_SECOND * ending.table_ms
    return is_quick and ending.solved >= _LEAST_3BV_TO_JUDGE


def why_left_out(level: Level, ending: Ending, *, is_admitted: bool = True) -> LeftOut | None:
    """Say why Best times does not take a win that could set a record, or None if it does.

    Of the modes that set records, only offline play is not admitted.
    """
    if not is_admitted:
        return LeftOut.OFFLINE
    if level.size not in LEAST_3BV:
        return LeftOut.CUSTOM
    if level.deal.strict and level.deal.no_guess:
        return LeftOut.STRICT_NO_GUESS
    if ending.three_bv < LEAST_3BV[level.size]:
        return LeftOut.EASY_BOARD
    return LeftOut.INHUMAN if is_inhuman(ending) else None


def next_goal(best_ms: int | None) -> int | None:
    """The nearest round number of seconds that a best time is not yet under."""
    return next((goal for goal in _GOALS if 1000 * goal <= (best_ms or 0)), None)


def goal_reached(best_ms: int | None, time_ms: int) -> int | None:
    """The hardest goal that a time is under and the best before it was not."""
    return min((goal for goal in _GOALS if time_ms < 1000 * goal <= (best_ms or 0)), default=None)
