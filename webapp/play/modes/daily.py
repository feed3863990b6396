"""A game on the day's board, whose mines are secret and whose table is open until it closes."""

from datetime import UTC, date, datetime, time, timedelta

from webapp.play.refusals import Embargoed
from webapp.play.visit import Visit
from webapp.storage.records import Origin, StoredGame
from webapp.storage.results import daily_entries

from .scoring import Counts, Scoring
from .solo import Solo

GRACE_MINUTES = 10
LATE = "late"


def day_of(now: int) -> date:
    return datetime.fromtimestamp(now / 1000, UTC).date()


def end_of(day: date) -> int:
    return int(datetime.combine(day + timedelta(1), time(), UTC).timestamp() * 1000)


def is_open(day: date | None, now: int) -> bool:
    return day is not None and now < end_of(day) + GRACE_MINUTES * 60_000


class Daily(Solo):
    name = "daily"

    def require_viewer(self, visit: Visit, game: StoredGame) -> None:
        if game.day and is_open(game.day, visit.now) and not visit.owns(game):
            finished = daily_entries(visit.database, visit.player, since=game.day)
            if game.day not in {entry.day for entry in finished}:
                raise Embargoed

    def withholds_board(self, visit: Visit, game: StoredGame) -> bool:
        return is_open(game.day, visit.now)

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        if game.origin is Origin.GIVEN and not is_open(game.day, decided_at):
            return Scoring(LATE, Counts.NOWHERE)
        return super().scoring(game, decided_at)
