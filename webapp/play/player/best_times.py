"""The server's best times, and a player's choice to be among them."""

from typing import NamedTuple

from webapp.play.visit import Visit
from webapp.storage import players
from webapp.storage.bests import ALL_TIME, own_best, tables_of, week_of
from webapp.storage.duels import Ranked, best_ratings
from webapp.storage.records import Entry, Level
from webapp.storage.results import best_entries, load_entry

from .identity import checked_name, name_of

_ROWS = 25


class BestTimes(NamedTuple):
    """The first `rows` with their ranks, and the visitor's `own` wherever it is, or would be."""

    rows: list[tuple[int, Entry]]
    own: tuple[int, Entry] | None
    is_listed: bool


def table(visit: Visit, level: Level, *, is_all_time: bool) -> BestTimes:
    database, week = visit.database, ALL_TIME if is_all_time else week_of(visit.now)
    entries = best_entries(database, level, week, _ROWS)
    times = [entry.result.ending.table_ms for entry in entries]
    rows = [(times.index(time) + 1, entry) for time, entry in zip(times, entries, strict=True)]
    own, is_listed = None, players.is_listed(database, visit.player)
    found = own_best(database, visit.player, level, week)
    if found and (entry := load_entry(database, found[0])):
        own = found[1], entry
        rows += [own] if is_listed and entry not in entries else []
    return BestTimes(rows, own, is_listed)


class BestRatings(NamedTuple):
    rows: list[Ranked]
    is_listed: bool


def ratings(visit: Visit) -> BestRatings:
    rows = best_ratings(visit.database, visit.player, _ROWS)
    return BestRatings(rows, players.is_listed(visit.database, visit.player))


def rank_this_week(visit: Visit, entry: Entry) -> int | None:
    """The rank of a win, if it is its player's best of this week and they are listed."""
    if not players.is_listed(visit.database, entry.player):
        return None
    found = own_best(visit.database, entry.player, entry.level, week_of(visit.now))
    return found[1] if found and found[0] == entry.game_id else None


def nearest_own(visit: Visit, level: Level, *, is_all_time: bool) -> tuple[Level, bool]:
    """The table nearest to this one that has a time of the player's, and whether it is all time."""
    week = week_of(visit.now)
    own = tables_of(visit.database, visit.player, (ALL_TIME, week))

    def distance(table: tuple[Level, int]) -> tuple[bool, bool]:
        return table[0] != level, (table[1] == ALL_TIME) != is_all_time

    found, period = min(own, key=distance, default=(level, ALL_TIME if is_all_time else week))
    return found, period == ALL_TIME


def join(visit: Visit, typed: str) -> None:
    players.save_name(visit.database, visit.player, checked_name(visit, typed), is_listed=True)


def leave(visit: Visit) -> None:
    players.save_name(visit.database, visit.player, name_of(visit), is_listed=False)
