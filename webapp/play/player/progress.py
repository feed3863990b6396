"""Whether a player is getting better on a level, and at what.

Only the latest games are read, so that this costs the same however many there are.
"""

from collections import Counter
from collections.abc import Callable
from datetime import date
from statistics import fmean
from typing import NamedTuple

from webapp.course.puzzles import Listed
from webapp.engine.attempt import Ending
from webapp.engine.rating import Rating
from webapp.play.game.duels import is_under_way
from webapp.play.modes.solo import Offline
from webapp.play.visit import Visit
from webapp.solver.puzzles import Theme
from webapp.storage import results, tries
from webapp.storage.duels import latest_duels
from webapp.storage.records import Entry, Level, Origin, Totals
from webapp.storage.reviews import load_findings

LATEST = 100
AVERAGED = 5

_MEANS_OF = (5, 12)
_TRIES_TO_JUDGE = 3
_LISTED_PUZZLES = 20


class Point(NamedTuple):
    game_id: str
    ended_at: int
    value: float
    average: float
    is_record: bool


class Progress(NamedTuple):
    """A level's wins that could set a record, oldest first, and its `losses` by their verdict."""

    times: list[Point]
    speeds: list[Point]
    efficiencies: list[Point]
    mean_times: dict[int, float | None]
    reviewed: int
    needless_a_game: float | None
    losses: Counter[str]
    furthest: float  # the largest share of a board that was solved lately


def progress(visit: Visit, level: Level, totals: Totals | None) -> Progress:
    wins = results.record_wins(visit.database, visit.player, level, LATEST)[::-1]
    latest = results.history(visit.database, visit.player, LATEST, level=level)
    # Retries, uploads and assisted games would not tell how the player does.
    fair = [
        entry.game_id
        for entry in latest
        if entry.result.is_in_table or entry.result.kind in (Origin.RANDOM, Offline.name)
    ]
    findings = load_findings(visit.database, fair).values()
    times = [win.result.ending.time_ms for win in wins]
    earlier = _records_before(wins, totals or Totals())
    return Progress(
        _points(wins, lambda ending: ending.time_ms, earlier.best_time_ms, min),
        _points(wins, lambda ending: ending.speed or 0, earlier.best_speed, max),
        _points(wins, lambda ending: ending.efficiency or 0),
        {count: fmean(times[-count:]) if len(times) >= count else None for count in _MEANS_OF},
        len(findings),
        fmean(needless for needless, _ in findings) if findings else None,
        Counter(fatal for _, fatal in findings if fatal),
        max((entry.result.ending.share for entry in latest), default=0),
    )


def _records_before(wins: list[Entry], now: Totals) -> Totals:
    """The records before the first of these wins. Version 1 kept none, so today's stand in."""
    return Totals() if len(wins) < LATEST else wins[0].result.before or now


def _points(
    wins: list[Entry],
    measure: Callable[[Ending], float],
    best: float | None = None,
    better: Callable[[float, float], float] | None = None,
) -> list[Point]:
    values, points, marked = [measure(win.result.ending) for win in wins], [], set()
    for at, (win, value) in enumerate(zip(wins, values, strict=True)):
        is_record = False
        if better and value not in marked and (best is None or better(value, best) == value):
            is_record, best = True, value
            marked.add(value)
        average = fmean(values[max(at + 1 - AVERAGED, 0) : at + 1])
        points.append(Point(win.game_id, win.result.ending.ended_at, value, average, is_record))
    return points


class PuzzleProgress(NamedTuple):
    rating: int
    solved: int
    tried: int
    ratings: list[Point]
    weakest: Theme | None


def puzzles(visit: Visit) -> PuzzleProgress | None:
    """Count the rated tries so far, and give the rating after each of the latest."""
    latest = tries.latest_tries(visit.database, visit.player, LATEST, counted=True)[::-1]
    if not (values := [each.after.shown for each in latest if each.after]):
        return None
    points = [Point("", 0, value, value, is_record=False) for value in values]
    solved, tried = tries.count_solved(visit.database, visit.player)
    return PuzzleProgress(values[-1], solved, tried, points, _weakest_theme(latest))


def _weakest_theme(latest: list[tries.Try]) -> Theme | None:
    """Find the theme whose results fall furthest short of the rating, once two can be compared."""
    surplus: dict[Theme, list[float]] = {}
    for each in latest:
        assert each.before
        own = bool(each.is_solved) - each.before.expected(each.puzzle_rating)
        surplus.setdefault(Listed.parse(each.line).theme, []).append(own)
    means = {theme: fmean(own) for theme, own in surplus.items() if len(own) >= _TRIES_TO_JUDGE}
    return min(means, key=means.__getitem__) if len(means) > 1 else None


def past_puzzles(visit: Visit) -> list[tuple[tries.Try, Listed]]:
    """List the latest tries that have ended, newest first."""
    latest = tries.latest_tries(visit.database, visit.player, _LISTED_PUZZLES)
    return [(each, Listed.parse(each.line)) for each in latest if each.is_solved is not None]


class DuelProgress(NamedTuple):
    rating: Rating
    won: int
    ratings: list[Point]


def duels(visit: Visit) -> DuelProgress | None:
    """The rating after each of the latest duels, and how many of those were won."""
    latest = latest_duels(visit.database, visit.player, LATEST)[::-1]
    if not (over := [duel for duel in latest if not is_under_way(duel, visit.now)]):
        return None
    points = [Point("", 0, duel.after.shown, duel.after.shown, is_record=False) for duel in over]
    return DuelProgress(over[-1].after, sum(duel.is_won for duel in over), points)


def dailies(visit: Visit) -> dict[date, Entry]:
    """Each day's first ending."""
    entries = results.daily_entries(visit.database, visit.player)
    latest_first = sorted(entries, key=lambda entry: -entry.number)
    return {entry.day: entry for entry in latest_first if entry.day}
