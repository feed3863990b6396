"""Work on a game's whole log: undo, replays, and playing on from one."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from webapp.engine import Game
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, Turn
from webapp.play.jobs import logs
from webapp.play.jobs.replay import Playback, make_replay
from webapp.play.limits import Rate
from webapp.play.refusals import BoardPrivate
from webapp.play.visit import Visit
from webapp.storage.games import load_log
from webapp.storage.records import Deal, Origin, StoredGame

from . import access, choosing
from .saving import save_command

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


def play_on(visit: Visit, game_id: str, turn_count: int) -> StoredGame:
    """Begin a game of the visitor's own where another stood after that many turns."""
    source, layout = access.ended(visit, game_id)
    assert source.attempt.first_ending
    if access.access_to(visit, source).is_private:
        raise BoardPrivate
    visit.spend(Rate.NEW_GAMES)
    # There is nothing to play on from the ending, so the turn before it stands in.
    turn_count = min(turn_count, source.attempt.first_ending.turn - 1)
    job = partial(logs.lead_up_to, layout, turn_count, visit.now)
    attempt, prologue = work_on_log(visit, source, job)
    visit.spend(Rate.MOVES, attempt.turn + 1)
    rules = Deal(strict=source.deal.strict)
    game = choosing.new_game(visit, Origin.RETRY, Game.from_layout(layout), rules)
    if source.day:  # while the day is open, this game must keep its secret too
        game = game._replace(mode=source.mode, day=source.day, closes_at=source.closes_at)
    game = game._replace(attempt=attempt, prologue=prologue)
    return save_command(visit.database, game, Turn(Command.PLAY_ON, visit.now, visit.now))
