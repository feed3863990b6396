"""A player's copy of a round's board: on the server's clock, and secret until the round ends."""

from webapp.play.clicks import Batch
from webapp.play.refusals import RoundRunning
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.storage.rooms import end_of_round

from .base import PublicMode


class Race(PublicMode):
    name = "race"
    seats = 60
    shares_board = False

    def require_mover(self, visit: Visit, game: StoredGame, batch: Batch) -> None:
        """Moves come from a seat, by way of the room, which knows whether the round is running."""
        super().require_mover(visit, game, batch)
        if batch.seat is None and not game.attempt.first_ending:
            raise RoundRunning

    def takes_moves(self, game: StoredGame) -> bool:
        return game.is_stored and super().takes_moves(game)  # so not in the countdown

    def require_viewer(self, visit: Visit, game: StoredGame) -> None:
        if self.withholds_replay(visit, game):
            raise RoundRunning

    def withholds_replay(self, visit: Visit, game: StoredGame) -> bool:
        return visit.now < end_of_round(visit.database, game.round)
