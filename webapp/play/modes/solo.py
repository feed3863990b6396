"""A game that one player has to themselves, here or in another program."""

from webapp.storage.records import Origin, StoredGame

from .base import Mode
from .scoring import Counts, Scoring

_COUNTS = {Origin.RANDOM: ~Counts.NOWHERE, Origin.GIVEN: Counts.TABLE}


class Solo(Mode):
    name = "solo"
    is_ordinary = True

    def steps_ahead(self, game: StoredGame) -> int:
        return 3  # enough for an expert's clicks during a round trip of 200 ms

    def scoring(self, game: StoredGame, decided_at: int) -> Scoring:
        if game.origin is Origin.RANDOM and game.attempt.shared:
            return Scoring("shared", Counts.TABLE)
        return Scoring(game.origin, _COUNTS.get(game.origin, Counts.NOWHERE))


class Upload(Mode):
    name = "upload"
    is_ordinary = True
