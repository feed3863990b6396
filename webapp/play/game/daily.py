"""One no-guess board a day, and the streak of days won."""

from datetime import date, timedelta
from functools import cache
from random import Random

from webapp.engine import LEVELS, Layout
from webapp.play.modes.daily import day_of, is_open
from webapp.play.modes.scoring import Counts
from webapp.play.refusals import DayClosing, DayTurned, NoSuchDay
from webapp.play.visit import Visit
from webapp.solver import generate
from webapp.storage.dailies import load_daily, propose_daily
from webapp.storage.games import games_on
from webapp.storage.records import Deal, StoredGame
from webapp.storage.results import daily_entries

from . import choosing
from .dealing import deal_with_start
from .scores import scoring_of

_DAYS_BACK = 366
_SIZE = LEVELS["Intermediate"]


@cache
def _stand_in() -> Layout:
    """A board to show, all covered, while the day has none. No move is ever made on it."""
    return generate(_SIZE, Random(), no_guess=True)


def first_day(now: int) -> date:
    return day_of(now) - timedelta(_DAYS_BACK)


def to_show(visit: Visit, day: date | None = None, *, retry: bool = False) -> StoredGame:
    """The visitor's game on a day's board, or on a stand-in until that board's first move."""
    today = day_of(visit.now)
    day = day or today
    layout = load_daily(visit.database, day) or _stand_in()
    game = choosing.on_board(visit, layout, day, retry=retry)
    if not (game.is_stored or first_day(visit.now) <= day <= today):
        raise NoSuchDay
    if not game.is_stored and day < today and is_open(day, visit.now):
        raise DayClosing
    return game


def begin(visit: Visit, day: date | None, *, retry: bool = False) -> StoredGame:
    """The visitor's game on today's board, if that is the `day` which their page shows."""
    if day != day_of(visit.now):
        raise DayTurned
    return _on_board(visit, day, retry=retry)


def begin_late(visit: Visit, day: date, *, retry: bool = False) -> StoredGame:
    shown = to_show(visit, day, retry=retry)
    return shown if shown.is_stored else _on_board(visit, day, retry=retry)


def _on_board(visit: Visit, day: date, *, retry: bool) -> StoredGame:
    """A day's board is drawn with its first move."""
    while (layout := load_daily(visit.database, day)) is None:
        propose_daily(
            visit.database, day, deal_with_start(visit, Deal(no_guess=True), _SIZE, f"daily {day}")
        )
    return choosing.on_board(visit, layout, day, retry=retry)


def streak(visit: Visit) -> int:
    """Days in a row with a win in the day's table, up to those that can still be won."""
    entries = daily_entries(visit.database, visit.player)
    won = {entry.day for entry in entries if entry.result.is_in_table and entry.result.ending.won}
    day, days = day_of(visit.now), 0
    while day not in won and is_open(day, visit.now) and not _is_spent(visit, day):
        day -= timedelta(1)
    while day - timedelta(days) in won:
        days += 1
    return days


def _is_spent(visit: Visit, day: date) -> bool:
    layout = load_daily(visit.database, day)
    earlier = games_on(visit.database, visit.player, layout) if layout else []
    return any(
        game.attempt.first_ending or Counts.TABLE not in scoring_of(game, visit.now).counts
        for game in earlier[:1]
    )
