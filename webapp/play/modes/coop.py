"""A round with one board for all: whose move was whose, and moves that crossed on their way."""

from webapp.engine import Action, Move
from webapp.engine.attempt import Attempt
from webapp.play.clicks import Batch, Click
from webapp.play.visit import Visit
from webapp.storage.records import Contribution, StoredGame

from .base import ClickFilter
from .crossing import Crossings
from .race import Race


class Coop(Race):
    name = "co-op"
    seats = 10
    shares_board = True
    stores_result = False  # each player gets a copy with one, when the round is settled
    keeps_mistakes = False  # they may be a partner's

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        """Drop a move that would no longer do what was meant, since a partner has moved.

        A flag would take off the one that the partner has just set; a chord would trust that flag.
        """
        crossings = Crossings(visit, game, batch)

        def is_still_meant(attempt: Attempt, click: Click) -> bool:
            move = click.input
            if isinstance(move, Move) and move.action in (Action.FLAG, Action.MARK):
                return not crossings.missed_a_change(click, 1 << move.cell)
            return not crossings.is_stale_chord(attempt.position, click)

        return is_still_meant

    def after_turn(self, game: StoredGame, before: Attempt, batch: Batch) -> StoredGame:
        after = game.attempt
        if batch.seat is None or after.position is before.position:
            return game
        opened, hit, _ = game.contributions.get(batch.seat, Contribution())
        opened += (after.position.opened ^ before.position.opened).bit_count()
        own = Contribution(opened, hit | after.hit ^ before.hit, after.last_cell)
        return game._replace(contributions={**game.contributions, batch.seat: own})
