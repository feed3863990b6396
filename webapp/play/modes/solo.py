"""A game that one player has to themselves, here or in another program."""

from webapp.engine import Move
from webapp.engine.attempt import Attempt
from webapp.play.clicks import Batch, Click
from webapp.play.visit import Visit
from webapp.storage.records import Origin, StoredGame

from .base import STEPS_AHEAD, ClickFilter, Counts, PublicMode, Scoring
from .crossing import Crossings

_COUNTS = {Origin.RANDOM: ~Counts.NOWHERE, Origin.GIVEN: Counts.TABLE}


class Solo(PublicMode):
    name = "solo"
    is_resumable = True
    trusts_browser_clock = True
    enters_best_times = True

    def has_board_table(self, game: StoredGame) -> bool:
        return not game.deal.strict

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        """Drop a move that the page may have painted, if another device has made it unsafe."""
        crossings = Crossings(visit, game, batch)

        def is_still_meant(attempt: Attempt, click: Click) -> bool:
            # An undo covers clues, and in Strict a cell that they proved safe is then a guess.
            may_be_undone = game.deal.strict and attempt.assisted and isinstance(click.input, Move)
            if may_be_undone and crossings.missed_an_undo(click):
                return False
            return not crossings.is_stale_chord(attempt.position, click)

        return is_still_meant

    def steps_ahead(self, game: StoredGame) -> int:
        return 1 if game.deal.strict else STEPS_AHEAD  # Strict judges by the open numbers alone

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        kind, counts = str(game.origin), _COUNTS.get(game.origin, Counts.NOWHERE)
        if game.origin is Origin.RANDOM and game.attempt.shared:
            kind, counts = "shared", Counts.TABLE
        # Nobody else can play a board whose mines move.
        return Scoring(kind, counts & ~Counts.TABLE if game.deal.strict else counts)


class Offline(PublicMode):
    """A game on a board that the browser kept. It counts for nothing that others see."""

    name = "offline"
    is_resumable = True
    trusts_browser_clock = True
    page_holds_board = True

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        return Scoring(self.name, ~Counts.TABLE)


class Upload(PublicMode):
    name = "upload"
    is_resumable = True

    def has_board_table(self, game: StoredGame) -> bool:
        return True
