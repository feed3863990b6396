"""One no-guess board a day, and the streak of days won."""

from datetime import date, timedelta
from random import SystemRandom

from webapp.engine import LEVELS, Layout
from webapp.play.modes.daily import day_of, is_open
from webapp.play.modes.scoring import Counts
from webapp.play.refusals import DayTurned
from webapp.play.visit import Visit
from webapp.solver import generate
from webapp.storage.dailies import load_daily, propose_daily
from webapp.storage.games import games_on
from webapp.storage.records import StoredGame
from webapp.storage.results import daily_entries

from . import choosing
from .scores import scoring_of


def _draw() -> Layout:
    return generate(LEVELS["Intermediate"], SystemRandom(), no_guess=True)


def to_show(visit: Visit, *, retry: bool = False) -> StoredGame:
    """The visitor's game on today's board, or on a stand-in until the day's first move."""
    day = day_of(visit.now)
    return choosing.on_board(visit, load_daily(visit.database, day) or _draw(), day, retry=retry)


def begin(visit: Visit, day: date | None, *, retry: bool = False) -> StoredGame:
    """The visitor's game on the board of the `day` that their page shows, drawn now if need be."""
    if day != day_of(visit.now):
        raise DayTurned
    while (layout := load_daily(visit.database, day)) is None:
        propose_daily(visit.database, day, _draw())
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
