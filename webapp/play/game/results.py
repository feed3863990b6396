"""What an ending earned, and the table of its board."""

from datetime import date
from typing import NamedTuple

from webapp.engine import Status
from webapp.engine.attempt import Ending
from webapp.play.days import end_of
from webapp.play.modes import mode_of
from webapp.play.modes.base import Counts
from webapp.play.modes.daily import LATE
from webapp.play.player.best_times import rank_this_week
from webapp.play.visit import Visit
from webapp.storage.players import load_name
from webapp.storage.records import Entry, Origin, StoredGame
from webapp.storage.results import board_table, load_entry, place_in_table

from . import daily
from .access import access_to
from .best_rules import LeftOut, goal_reached, is_inhuman, next_goal, why_left_out
from .scores import added_to_totals, scoring_as_ended

TABLE_ROWS = 25
MOST_TABLE_ROWS = 5000


class Record(NamedTuple):
    """How a win stands against its player's best until then, their goals, and Best times."""

    best_ms: int | None
    is_new: bool
    reached: int | None
    next_goal: int | None
    weekly_rank: int | None


class Outcome(NamedTuple):
    """The ending that the card tells. If it came after an undo, the `first` one is what counts.

    `place` is the rank that it has or would have had in the day's table, and of how many. It may be
    `left_out` of that table, or of Best times.
    """

    ending: Ending
    first: Ending | None = None
    record: Record | None = None
    streak: int | None = None
    place: tuple[int, int] | None = None
    left_out: LeftOut | None = None


class DailyStreak(NamedTuple):
    """The visitor's streak and, beside today's board or a later one, the time until the next."""

    streak: int
    next_in_ms: int | None


class Table(NamedTuple):
    """A board's results. Rows link to replays only if the visitor may already see the mines."""

    entries: list[Entry]
    ranks: list[int]
    own: Entry | None
    viewer_name: str
    shows_replays: bool
    day: date | None


def outcome(visit: Visit, game: StoredGame) -> Outcome | None:
    attempt, first = game.attempt, game.attempt.first_ending
    if not (attempt.status.is_over and mode_of(game).shows_result):
        return None
    # A game that was undone may end a second time. The card then tells that ending, unless both are
    # wins.
    is_won_again = first and first.won and attempt.status is Status.WON
    if first is None or (attempt.clicks != first.clicks and not is_won_again):
        return Outcome(attempt.ending(), first)
    (kind, counts), layout = scoring_as_ended(game, first), attempt.board
    has_place = mode_of(game).has_common_board and (Counts.TABLE in counts or kind == LATE)
    is_win = first.won and Counts.WIN in counts
    entry = load_entry(visit.database, game.id) if has_place or is_win else None
    if entry is None or layout is None:
        return Outcome(first)
    hidden = LeftOut.INHUMAN if is_inhuman(first) else LeftOut.HIDDEN
    if has_place and entry.result.is_hidden:
        return Outcome(first, left_out=hidden)
    if has_place:
        return Outcome(first, place=place_in_table(visit.database, layout, game.day, entry))
    left_out = why_left_out(entry.level, first, is_admitted=mode_of(game).enters_best_times)
    left_out = hidden if entry.result.is_hidden else left_out
    if (before := entry.result.before) is None:  # version 1 kept none
        return Outcome(first, left_out=left_out)
    after = added_to_totals(first, counts, before)
    if Counts.RECORD not in counts:
        return Outcome(first, streak=after.streak, left_out=left_out)
    record = Record(
        before.best_time_ms,
        is_new=after.best_time_ms != before.best_time_ms,
        reached=goal_reached(before.best_time_ms, first.time_ms),
        next_goal=next_goal(after.best_time_ms),
        weekly_rank=rank_this_week(visit, entry),
    )
    return Outcome(first, record=record, streak=after.streak, left_out=left_out)


def about_daily(visit: Visit, game: StoredGame) -> DailyStreak | None:
    if game.day is None or not visit.owns(game):
        return None
    next_in_ms = end_of(game.day, visit.zone) - visit.now
    return DailyStreak(daily.streak(visit), next_in_ms if next_in_ms > 0 else None)


def table(visit: Visit, game: StoredGame, rows: int = TABLE_ROWS) -> Table | None:
    """Return the board's table, if it has one.

    A random board has none until its game has ended and somebody else has played it too.
    """
    attempt, layout = game.attempt, game.attempt.position.layout
    is_challenge = attempt.shared or game.origin is not Origin.RANDOM
    has_table = mode_of(game).has_board_table(game)
    if not (layout and has_table and (is_challenge or attempt.first_ending)):
        return None
    entries = board_table(visit.database, layout, game.day, visit.player, rows)
    if not is_challenge and len(entries) < 2:
        return None
    ranks = list(range(1, len(entries) + 1))
    if len(entries) > rows:
        ranks[-1], _ = place_in_table(visit.database, layout, game.day, entries[-1])
    name = load_name(visit.database, visit.player)
    shows_replays = access_to(visit, game).has_replay
    own = next((entry for entry in entries if entry.player == visit.player), None)
    return Table(entries, ranks, own, name, shows_replays, game.day)
