"""The rules of a duel: a race's, against an opponent's recorded pace. Internal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .attempt import Attempt, Ending
from .change import changed_cells
from .size import Size
from .turns import Turn

SIZE = Size(10, 10, 18)
LOSING_MINE = 3
LIMIT_MS = 10 * 60 * 1000


class Point(NamedTuple):
    """The `percent` of the safe cells that was open at a time, and the replay's `step` for it."""

    time_ms: int
    percent: int
    step: int = 0


Pace = Sequence[Point]


def percent_open(size: Size, opened: int) -> int:
    return 100 * opened.bit_count() // max(size.area - size.mines, 1)


def pace_of(attempt: Attempt, turns: Iterable[Turn]) -> list[Point]:
    """A point for each turn that opened another per cent or hit a mine, with the mines' cost."""
    points, step = [Point(0, 0)], 0
    for turn in turns:
        before, attempt = attempt, attempt.play(turn)
        step += bool(changed_cells(before.position, attempt.position))
        percent = percent_open(attempt.position.size, attempt.position.opened)
        if percent > points[-1].percent or attempt.hit != before.hit:
            points.append(Point(attempt.time_ms(attempt.own.read_at), percent, step))
    return points


def is_forfeit(attempt: Attempt, now: int) -> bool:
    """Whether a duel that is still in play must stop, for its mines or for its length."""
    return attempt.hit.bit_count() >= LOSING_MINE or now >= attempt.began_at + LIMIT_MS


def score(ending: Ending, opponent: Pace) -> float:
    """1 for a win, 0.5 for a tie and 0 for a loss. Every opponent clears the board."""
    if not ending.won or ending.table_ms > opponent[-1].time_ms:
        return 0
    return 0.5 if ending.table_ms == opponent[-1].time_ms else 1


def decided_at(own: Pace, opponent: Pace, *, is_won: bool) -> Point:
    """The first point from which the winner stayed ahead, or else the player's last."""

    def opponent_ms(point: Point) -> int:
        return next(each.time_ms for each in opponent if each.percent >= point.percent)

    played = [point for point in own if point.time_ms] or [own[-1]]
    undecided = (n for n, p in enumerate(played, 1) if (p.time_ms <= opponent_ms(p)) != is_won)
    point = played[min(max(undecided, default=0), len(played) - 1)]
    # A player who stopped clicking was overtaken before their next click.
    before = own[max(own.index(point) - 1, 0)]
    if before.time_ms < opponent_ms(point) < point.time_ms:
        return Point(opponent_ms(point), before.percent, point.step)
    return point
