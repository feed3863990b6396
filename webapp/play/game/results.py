"""What an ending earned, and the table of its board."""

from typing import NamedTuple

from webapp.engine.attempt import Ending
from webapp.play.modes import mode_of
from webapp.play.modes.daily import day_of, end_of
from webapp.play.modes.scoring import Counts
from webapp.play.visit import Visit
from webapp.storage.players import load_name
from webapp.storage.records import Entry, Origin, StoredGame
from webapp.storage.results import board_table, load_result, place_in_table

from . import daily
from .access import access_to
from .scores import added_to_totals, scoring_of

TABLE_ROWS = 25
MOST_TABLE_ROWS = 5000


class Outcome(NamedTuple):
    """The ending that the board shows. If it came after an undo, the `first` one is what counts.

    `beaten_ms` is the record that it broke, and `place` its rank in the day's table, of how many.
    """

    ending: Ending
    first: Ending | None = None
    is_record: bool = False
    beaten_ms: int | None = None
    streak: int | None = None
    place: tuple[int, int] | None = None


class DailyStreak(NamedTuple):
    """The visitor's streak and, beside today's board, the time until the next."""

    streak: int
    next_in_ms: int | None


class Table(NamedTuple):
    """A board's results. It `shows_replays` only beside a board that shows its mines already."""

    entries: list[Entry]
    ranks: list[int]
    viewer: str
    viewer_name: str
    shows_replays: bool


def outcome(visit: Visit, game: StoredGame) -> Outcome | None:
    attempt, first = game.attempt, game.attempt.first_ending
    if not (attempt.status.is_over and mode_of(game).shows_result):
        return None
    # Only a further click can end a game again.
    if first is None or attempt.clicks != first.clicks:
        return Outcome(attempt.ending(), first)
    counts, layout = scoring_of(game, visit.now).counts, attempt.position.layout
    if layout and game.day and Counts.TABLE in counts:
        return Outcome(first, place=place_in_table(visit.database, layout, game.day, game.id))
    result = load_result(visit.database, game.id) if Counts.WIN in counts and first.won else None
    if result is None or result.before is None:
        return Outcome(first)
    before, after = result.before, added_to_totals(first, counts, result.before)
    is_record = after.best_time_ms != before.best_time_ms
    return Outcome(first, None, is_record, before.best_time_ms, after.streak)


def about_daily(visit: Visit, game: StoredGame) -> DailyStreak | None:
    if game.day is None or not visit.owns(game):
        return None
    is_todays = game.day == day_of(visit.now)
    return DailyStreak(daily.streak(visit), end_of(game.day) - visit.now if is_todays else None)


def table(visit: Visit, game: StoredGame, rows: int = TABLE_ROWS) -> Table | None:
    """The board's table, unless it could tell of a random board's mines or list only this game."""
    attempt, layout = game.attempt, game.attempt.position.layout
    is_challenge = attempt.shared or game.origin is not Origin.RANDOM
    has_table = mode_of(game).is_ordinary and not game.deal.strict
    if not (layout and has_table and (is_challenge or attempt.first_ending)):
        return None
    entries = board_table(visit.database, layout, game.day, visit.player, rows)
    if not is_challenge and len(entries) < 2:
        return None
    ranks = list(range(1, len(entries) + 1))
    if len(entries) > rows:
        ranks[-1], _ = place_in_table(visit.database, layout, game.day, entries[-1].game_id)
    name = load_name(visit.database, visit.player)
    shows_replays = access_to(visit, game).has_replay
    return Table(entries, ranks, visit.player, name, shows_replays)
