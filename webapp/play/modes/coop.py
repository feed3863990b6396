"""A round with one board for all: whose move was whose, and moves that crossed on their way."""

from webapp.engine import Action, Move
from webapp.engine.attempt import Attempt
from webapp.play.clicks import Batch, Click
from webapp.play.visit import Visit
from webapp.storage.games import changes_by_others
from webapp.storage.records import Contribution, StoredGame

from .base import ClickFilter
from .race import Race

_MOST_UNSEEN_TURNS = 2000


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
        position, turn = game.attempt.position, game.attempt.turn
        oldest = min((click.seen for click in batch.clicks), default=turn)
        known_from, changes = max(oldest, turn - _MOST_UNSEEN_TURNS), []
        if oldest < turn:
            changes = changes_by_others(visit.database, game.id, batch.sender, known_from)

        def is_still_meant(_attempt: Attempt, click: Click) -> bool:
            move = click.input
            if not isinstance(move, Move) or move.action is Action.REVEAL:
                return True
            at_stake = 1 << move.cell
            if move.action is Action.CHORD:
                at_stake = position.size.grid.around(move.cell) & position.flagged
            unseen = (cells for number, cells in changes if number > click.seen)
            return click.seen >= known_from and not any(cells & at_stake for cells in unseen)

        return is_still_meant

    def after_turn(self, game: StoredGame, before: Attempt, batch: Batch) -> StoredGame:
        after = game.attempt
        if batch.seat is None or after.position is before.position:
            return game
        opened, hit, _ = game.contributions.get(batch.seat, Contribution())
        opened += (after.position.opened ^ before.position.opened).bit_count()
        own = Contribution(opened, hit | after.hit ^ before.hit, after.last_cell)
        return game._replace(contributions={**game.contributions, batch.seat: own})
