"""Replays of finished games, and playing on from a moment of one."""

from functools import partial

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from webapp.engine import View
from webapp.engine._attempt import Turn
from webapp.engine._film import film, played_on
from webapp.storage._games import LoggedTurn
from webapp.storage._stored_game import StoredGame

from . import _boards, _workers
from ._cells import FACES, Painter
from ._forms import whole_number
from ._scene import game_url
from ._session import now_ms

blueprint = Blueprint("replay", __name__)

_PATIENCE_SECONDS = 30  # for the longest games on the largest boards


def _turns_to_the_end(game: StoredGame) -> list[Turn]:
    assert game.attempt.first_ending
    return _boards.turns_of(game, game.attempt.first_ending.turns)


@blueprint.get("/game/<game_id>/replay")
def replay(game_id: str) -> str:
    game, layout = _boards.ended(game_id)
    job = partial(film, game.attempt.rewound(), _turns_to_the_end(game))
    try:
        frames = _workers.run(job, timeout=_PATIENCE_SECONDS)
    except ValueError as error:
        abort(422, str(error))
    step = whole_number("step", 0, len(frames) - 1, default=0)
    cells = list(frames[0].cells)
    for frame in frames[: step + 1]:
        cells[frame.first : frame.first + len(frame.cells)] = frame.cells
    return render_template(
        "replay.html",
        game_id=game.id,
        result=game.attempt.first_ending,
        painter=Painter(View(layout.size, "".join(cells))),
        frames=frames,
        faces=FACES,
        step=step,
    )


@blueprint.post("/game/<game_id>/play-on")
def play_on(game_id: str) -> ResponseReturnValue:
    source, layout = _boards.ended(game_id)
    turns = _turns_to_the_end(source)
    # There is nothing to play on from the ending, so the turn before it stands in.
    kept = turns[: min(whole_number("turns", 0, len(turns)), len(turns) - 1)]
    game = _boards.given(layout, source.day)
    job = partial(played_on, game.attempt, kept, now_ms())
    attempt, log = _workers.run(job, timeout=_PATIENCE_SECONDS)
    if not _boards.save(game, attempt, [LoggedTurn(turn) for turn in log]):
        abort(503, "The game could not be stored. Try again.")
    return redirect(game_url(game), 303)
