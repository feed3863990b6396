"""A player's results and totals."""

from collections.abc import Iterator

from webapp.engine import LEVELS
from webapp.play.game.dealing import DIFFICULTIES
from webapp.play.visit import Visit
from webapp.storage import results
from webapp.storage.records import ANY_BOARD, Deal, Entry, Level, Totals

_PAGE_ROWS = 20


def totals(visit: Visit) -> dict[Level, Totals]:
    """The totals of the levels that have been played, the standard ones first."""
    stored = results.load_totals(visit.database, visit.player)
    deals = [ANY_BOARD, *(Deal(True, difficulty) for difficulty in ("", *DIFFICULTIES))]
    deals += [deal._replace(strict=True) for deal in deals]
    standard = (Level(str(size), deal) for size in LEVELS.values() for deal in deals)
    return {level: stored[level] for level in standard if level in stored} | stored


def most_played(totals: dict[Level, Totals]) -> Level | None:
    return max(totals, key=lambda level: totals[level].games, default=None)


def page(
    visit: Visit,
    before: int = 0,
    level: Level | None = None,
    won: bool | None = None,
    *,
    is_daily: bool = False,
) -> tuple[list[Entry], bool]:
    """Results below that number, newest first, and whether there are older ones."""
    database, player = visit.database, visit.player
    entries = results.history(
        database, player, _PAGE_ROWS + 1, before, level=level, won=won, is_daily=is_daily
    )
    return entries[:_PAGE_ROWS], len(entries) > _PAGE_ROWS


def all_pages(visit: Visit) -> Iterator[list[Entry]]:
    before = None
    while entries := results.history(visit.database, visit.player, 500, before):
        yield entries
        before = entries[-1].number
