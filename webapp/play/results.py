"""What an ending earned, and the table of its board."""

from typing import NamedTuple

from webapp.engine.attempt import Ending
from webapp.storage.players import load_name
from webapp.storage.records import Entry, StoredGame
from webapp.storage.results import board_table, load_result, place_in_table

from . import daily
from .access import access_to
from .days import day_of, end_of
from .standing import Counts, Kind, standing, tallied
from .visit import Visit

_TABLE_ROWS = 25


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


class Daily(NamedTuple):
    """For the visitor. `next_in_ms` is None beside an earlier day's board."""

    streak: int
    next_in_ms: int | None


class Table(NamedTuple):
    """A replay shows the mines, so it is offered only beside a board that already does."""

    entries: list[Entry]
    ranks: list[int]
    viewer: str
    viewer_name: str
    shows_replays: bool


def outcome(visit: Visit, game: StoredGame) -> Outcome | None:
    attempt, first = game.attempt, game.attempt.first_ending
    if not attempt.status.is_over or game.task:
        return None
    # Only a further click can end a game again.
    if first is None or attempt.clicks != first.clicks:
        return Outcome(attempt.ending(), first)
    counts, layout = standing(game, visit.now).counts, attempt.position.layout
    if layout and game.day and Counts.TABLE in counts:
        return Outcome(first, place=place_in_table(visit.database, layout, game.day, game.id))
    result = load_result(visit.database, game.id) if Counts.WIN in counts and first.won else None
    if result is None or result.before is None:
        return Outcome(first)
    before, after = result.before, tallied(first, counts, result.before)
    is_record = after.best_time_ms != before.best_time_ms
    return Outcome(first, None, is_record, before.best_time_ms, after.streak)


def about_daily(visit: Visit, game: StoredGame) -> Daily | None:
    if game.day is None or not access_to(visit, game).is_own:
        return None
    is_todays = game.day == day_of(visit.now)
    return Daily(daily.streak(visit), end_of(game.day) - visit.now if is_todays else None)


def table(visit: Visit, game: StoredGame) -> Table | None:
    """None while it could tell of a random board's mines, or would list only this game."""
    attempt, layout = game.attempt, game.attempt.position.layout
    is_challenge = attempt.shared or game.origin != Kind.RANDOM
    if layout is None or game.round or game.task or not (is_challenge or attempt.first_ending):
        return None
    entries = board_table(visit.database, layout, game.day, visit.player, _TABLE_ROWS)
    if not is_challenge and len(entries) < 2:
        return None
    ranks = list(range(1, len(entries) + 1))
    if len(entries) > _TABLE_ROWS:
        ranks[-1], _ = place_in_table(visit.database, layout, game.day, entries[-1].game_id)
    name = load_name(visit.database, visit.player)
    return Table(entries, ranks, visit.player, name, access_to(visit, game).has_replay)
