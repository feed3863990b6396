"""One no-guess board a day, and the streak of days won.

A day's board is open for as long as it is that date anywhere on Earth.
"""

from datetime import date, timedelta
from functools import cache
from random import Random

from webapp.engine import LEVELS, Layout
from webapp.play.days import EARLIEST_ZONE, LATEST_ZONE, day_of, end_of
from webapp.play.modes.base import Counts
from webapp.play.modes.daily import Daily
from webapp.play.refusals import NoSuchDay
from webapp.play.visit import Visit
from webapp.solver import generate
from webapp.storage.dailies import day_of_board, first_day_anywhere, load_daily, propose_daily
from webapp.storage.games import games_on
from webapp.storage.records import Deal, StoredGame
from webapp.storage.results import daily_entries

from . import choosing
from .dealing import deal_with_start
from .scores import scoring_of

_DAYS_BACK = 366
_SIZE, _DEAL = LEVELS["Intermediate"], Deal(no_guess=True)


@cache
def _stand_in() -> Layout:
    """A board to show, all covered, while the day has none. No move is ever made on it."""
    return generate(_SIZE, Random(), no_guess=True)


def first_day(visit: Visit) -> date:
    return visit.today - timedelta(_DAYS_BACK)


def closes_at(visit: Visit, day: date) -> int:
    closes = end_of(day, LATEST_ZONE)
    # A day that an earlier release has closed stays closed: its mines may be known.
    return end_of(day) if visit.now < closes and day < visit.once(first_day_anywhere) else closes


def to_show(visit: Visit, day: date, *, retry: bool = False) -> StoredGame:
    """The visitor's game on a day's board, or on a stand-in until that board's first move."""
    layout = load_daily(visit.database, day)
    if not (layout or first_day(visit) <= day <= day_of(visit.now, EARLIEST_ZONE)):
        raise NoSuchDay
    game = choosing.on_board(visit, layout or _stand_in(), day, retry=retry)
    if game.is_stored:
        return game
    return game._replace(mode=Daily.name, deal=_DEAL, day=day, closes_at=closes_at(visit, day))


def begin(visit: Visit, day: date, *, retry: bool = False) -> StoredGame:
    """The visitor's game on a day's board, which is drawn with its first move."""
    while (game := to_show(visit, day, retry=retry)).attempt.board == _stand_in():
        propose_daily(visit.database, day, deal_with_start(visit, _DEAL, _SIZE, f"daily {day}"))
    return game


def date_of(visit: Visit, game: StoredGame) -> date | None:
    """The day whose board a game is on, also if it came by a link, once that day has closed."""
    layout = game.attempt.board
    if game.day or not layout or layout.size != _SIZE:
        return game.day
    day = visit.once(day_of_board, layout)
    return day if day and closes_at(visit, day) <= visit.now else None


def won_days(visit: Visit) -> set[date | None]:
    entries = visit.once(daily_entries, visit.player)
    return {entry.day for entry in entries if entry.result.is_in_table and entry.result.ending.won}


def streak(visit: Visit) -> int:
    """Count the days in a row that were won. A day that can still be won does not end them."""
    if not (won := won_days(visit)):
        return 0
    day, days = max(visit.today, *filter(None, won)), 0
    while day not in won and visit.now < closes_at(visit, day) and not is_spent(visit, day):
        day -= timedelta(1)
    while day - timedelta(days) in won:
        days += 1
    return days


def is_spent(visit: Visit, day: date) -> bool:
    """Whether the player's attempt that counts on that day is over, or has had help."""
    layout = load_daily(visit.database, day)
    earlier = games_on(visit.database, visit.player, layout) if layout else []
    return any(
        game.attempt.first_ending or Counts.TABLE not in scoring_of(game, visit.now).counts
        for game in earlier[:1]
    )
