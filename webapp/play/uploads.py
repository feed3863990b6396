"""Boards, replays and walls that a visitor sends."""

from functools import partial
from hashlib import sha256

from webapp.engine import Layout
from webapp.engine.change import EVERYTHING
from webapp.formats import read_board
from webapp.gecko import Path
from webapp.storage.games import save_game
from webapp.storage.records import LoggedTurn, StoredGame

from . import jobs
from .limits import Rate
from .standing import Kind, result_of, standing
from .visit import Visit

MOST_TILES_DRAWN = 40

_LONG_UPLOAD = 100_000


def board(visit: Visit, source: str | bytes) -> Layout:
    visit.spend(Rate.IMPORTS)
    return visit.work(partial(read_board, source), is_long=len(source) > _LONG_UPLOAD)


def replay(visit: Visit, data: bytes) -> str:
    """The id of the game in a desktop replay. The file is not kept, nor the name in it."""
    visit.spend(Rate.IMPORTS)
    attempt, earlier, last = visit.work(partial(jobs.read_game, data, visit.now), is_long=True)
    assert attempt.first_ending
    # The same file, sent again, is the same game, and is then not saved.
    game_id = sha256(visit.player.encode() + data).hexdigest()[:20]
    game = StoredGame(game_id, visit.player, Kind.UPLOAD, attempt.rewound())
    result = result_of(attempt.first_ending, standing(game, visit.now))
    save_game(
        visit.database, game, attempt, [LoggedTurn(last, EVERYTHING, earlier=earlier)], result
    )
    return game_id


def wall(visit: Visit, text: str) -> tuple[Path, list[list[int]] | None]:
    visit.spend(Rate.IMPORTS)
    job = partial(jobs.solve_wall, text, MOST_TILES_DRAWN)
    return visit.work(job, is_long=len(text) > _LONG_UPLOAD)
