"""Has a worker read a game's whole log: for an undo, a replay or a file."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from webapp.engine.attempt import Attempt
from webapp.play.jobs import logs
from webapp.play.jobs.replay import Playback, make_replay
from webapp.play.visit import Visit
from webapp.storage.games import load_log
from webapp.storage.records import StoredGame

from . import access

_LONG_GAME_TURNS = 2000

_Result = TypeVar("_Result")


def work_on_log(
    visit: Visit, game: StoredGame, job: Callable[[str], _Result], *, is_long: bool = False
) -> _Result:
    return visit.work_on(
        lambda: partial(job, load_log(visit.database, game.id)),
        is_long=is_long or game.attempt.turn > _LONG_GAME_TURNS,
    )


def ready_to_undo(visit: Visit, game: StoredGame, undos: int) -> Attempt:
    return work_on_log(visit, game, partial(logs.recall, game.attempt, undos))


def replay(visit: Visit, game: StoredGame, frame: int | None) -> Playback:
    """A game's replay up to its first ending, opened at that frame."""
    assert game.attempt.first_ending
    turn_count = game.attempt.first_ending.turn
    return work_on_log(visit, game, partial(make_replay, game.attempt.rewound(), turn_count, frame))


def as_rawvf(visit: Visit, game_id: str) -> str:
    """A game up to its first ending, as a file. Raises `FormatError` if RAWVF cannot hold it."""
    layout, game = access.board_for_file(visit, game_id), access.visible(visit, game_id)
    assert game.attempt.first_ending
    return work_on_log(visit, game, partial(logs.as_rawvf, layout, game.attempt.first_ending.turn))
