"""A game on the day's board, whose mines are secret and whose table is open until it closes."""

from datetime import date

from webapp.play.refusals import Embargoed
from webapp.play.visit import Visit
from webapp.storage.records import Origin, StoredGame
from webapp.storage.results import daily_entries

from .base import Counts, Scoring
from .solo import Solo

LATE = "late"


def is_open(game: StoredGame, now: int) -> bool:
    return now < (game.closes_at or 0)


class Daily(Solo):
    name = "daily"
    has_common_board = True
    hides_inhuman_results = True

    def require_viewer(self, visit: Visit, game: StoredGame) -> None:
        if game.day and is_open(game, visit.now) and not visit.owns(game):
            finished = daily_entries(visit.database, visit.player, since=game.day)
            if game.day not in {entry.day for entry in finished}:
                raise Embargoed

    def withholds_board(self, visit: Visit, game: StoredGame) -> bool:
        return is_open(game, visit.now)

    def link_holds(self, game: StoredGame, *, is_embargoed: bool) -> date | None:
        return game.day

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        if game.origin is Origin.GIVEN and not is_open(game, decided_at):
            return Scoring(LATE, Counts.NOWHERE)
        return super().scoring(game, decided_at)
