"""Work on a game's whole log: undo, replays, and playing on from one."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from webapp.engine import Game
from webapp.engine.attempt import Attempt
from webapp.engine.change import EVERYTHING
from webapp.engine.turns import Command, Turn
from webapp.storage.games import load_log, save_game
from webapp.storage.records import Deal, LoggedTurn, StoredGame

from . import access, games, jobs
from .limits import Rate
from .refusals import Contended
from .standing import Kind
from .visit import Visit

_LONG_GAME_TURNS = 2000

_Result = TypeVar("_Result")


def on_log(
    visit: Visit, game: StoredGame, job: Callable[[str], _Result], *, is_long: bool = False
) -> _Result:
    return visit.work_on(
        lambda: partial(job, load_log(visit.database, game.id)),
        is_long=is_long or game.attempt.turn > _LONG_GAME_TURNS,
    )


def ready_to_undo(visit: Visit, game: StoredGame, undos: int) -> Attempt:
    return on_log(visit, game, partial(jobs.recall, game.attempt, undos))


def replay(visit: Visit, game: StoredGame, frame: int) -> jobs.Film:
    """Up to the first ending."""
    assert game.attempt.first_ending
    turn_count = game.attempt.first_ending.turn
    return on_log(visit, game, partial(jobs.make_film, game.attempt.rewound(), turn_count, frame))


def play_on(visit: Visit, game_id: str, turn_count: int) -> StoredGame:
    """A game of the visitor's own that has made that many of another's turns."""
    source, layout = access.ended(visit, game_id)
    assert source.attempt.first_ending
    visit.spend(Rate.NEW_GAMES)
    # There is nothing to play on from the ending, so the turn before it stands in.
    turn_count = min(turn_count, source.attempt.first_ending.turn - 1)
    attempt, earlier = on_log(visit, source, partial(jobs.take_over, layout, turn_count, visit.now))
    position, day = Game.from_layout(layout), source.day
    game = games.new_game(visit, Kind.RETRY, position, Deal(day is not None), day)
    turn = Turn(Command.PLAY_ON, visit.now, visit.now)
    attempt = attempt.play(turn)
    if not save_game(
        visit.database, game, attempt, [LoggedTurn(turn, EVERYTHING, earlier=earlier)]
    ):
        raise Contended
    return game._replace(attempt=attempt)
