"""A rated race against a recording. Its board is used again, so only its player ever sees it."""

from functools import partial

from webapp.engine import Move
from webapp.engine.duel import is_forfeit, score
from webapp.engine.turns import Command
from webapp.play.clicks import Batch
from webapp.play.game.best_rules import is_inhuman
from webapp.play.jobs import logs
from webapp.play.visit import Visit
from webapp.solver.pacing import rating_of_time
from webapp.storage.duels import end_duel, load_duel
from webapp.storage.games import load_log
from webapp.storage.records import StoredGame

from .base import STEPS_AHEAD, ClickFilter, Mode


class Duel(Mode):
    name = "duel"
    paints_marks = True
    stores_result = True
    shows_result = True
    keeps_mistakes = True

    def takes_moves(self, game: StoredGame) -> bool:
        # It is stored once the countdown is over.
        return game.is_stored and super().takes_moves(game)

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        return lambda attempt, click: (
            isinstance(click.input, Move)
            and not (attempt.status.is_over or is_forfeit(attempt, visit.now))
        )

    def steps_ahead(self, game: StoredGame) -> int:
        return STEPS_AHEAD

    def withholds_replay(self, visit: Visit, game: StoredGame) -> bool:
        return False

    def ending(self, game: StoredGame, now: int, *, is_unproved: bool) -> Command | None:
        return Command.STOP if is_forfeit(game.attempt, now) else None

    def after_save(self, visit: Visit, game: StoredGame) -> None:
        ending = game.attempt.first_ending
        duel = ending and load_duel(visit.database, game.id)
        if not (ending and duel) or duel.pace:
            return
        log = load_log(visit.database, game.id)
        pace = visit.work(partial(logs.pace, game.attempt.rewound(), ending.turn, log))
        # A recording is rated by its own time, since its player's rating may be far from settled.
        can_be_opponent = ending.won and not is_inhuman(ending)
        strength = (
            rating_of_time(duel.opponent.layout, ending.table_ms) if can_be_opponent else None
        )
        ended = duel._replace(score=score(ending, duel.opponent.pace), pace=pace)
        end_duel(visit.database, ended, strength)
