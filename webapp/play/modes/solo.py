"""A game that one player has to themselves, here or in another program."""

from webapp.storage.records import Origin, StoredGame

from .base import Mode
from .scoring import Counts, Scoring

_COUNTS = {Origin.RANDOM: ~Counts.NOWHERE, Origin.GIVEN: Counts.TABLE}


class Solo(Mode):
    name = "solo"
    is_ordinary = True

    def steps_ahead(self, game: StoredGame) -> int:
        # Three last an expert for a round trip of 200 ms. Strict judges by the open numbers alone.
        return 1 if game.deal.strict else 3

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        kind, counts = str(game.origin), _COUNTS.get(game.origin, Counts.NOWHERE)
        if game.origin is Origin.RANDOM and game.attempt.shared:
            kind, counts = "shared", Counts.TABLE
        # Nobody else can play a board whose mines move.
        return Scoring(kind, counts & ~Counts.TABLE if game.deal.strict else counts)


class Upload(Mode):
    name = "upload"
    is_ordinary = True
