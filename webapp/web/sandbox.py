"""A server for tests, with a clock that they can set and boards that they can choose.

Only `serve --sandbox` calls `sandbox_app`, so no setting can add these routes to another server.
"""

import re
from datetime import UTC, datetime
from math import isfinite

from flask import Blueprint, Flask, Response, abort, current_app, jsonify, request
from werkzeug.exceptions import HTTPException

from webapp.formats import FormatError, read_board
from webapp.play.chance import SeededChance
from webapp.storage.games import load_game
from webapp.storage.upkeep import remove_everything

from .app import app_for
from .config import Config
from .http.visits import Surroundings

blueprint = Blueprint("sandbox", __name__, url_prefix="/sandbox")

# Every page can show a time in these years, and the days around it.
_YEARS = range(1972, 9000)


class Sandbox(Surroundings):
    chance: SeededChance
    countdown_ms = 0

    def __init__(self, seed: int) -> None:
        self.first_seed = seed
        self.reset(seed)

    def reset(self, seed: int) -> None:
        self.chance, self.set_at = SeededChance(seed), None


def sandbox_app(config: Config, seed: int) -> Flask:
    sandbox = Sandbox(seed)
    app = app_for(config, waits_for_database=False, surroundings=sandbox)
    app.register_blueprint(blueprint)
    app.jinja_env.globals["sandbox"] = sandbox
    return app


def _sandbox() -> Sandbox:
    sandbox: Sandbox = current_app.extensions["surroundings"]
    return sandbox


@blueprint.errorhandler(HTTPException)
def _as_text(error: HTTPException) -> Response:
    """Answer an error as plain English text, since the sandbox's callers are programs."""
    return Response(f"{error.description}\n", error.code, mimetype="text/plain")


@blueprint.post("/reset")
def reset() -> tuple[str, int]:
    seed = request.values.get("seed", "").strip()
    if not re.fullmatch("(-?[0-9]{1,100})?", seed):
        abort(400, f"seed must be a whole number, not {seed[:40]!r}")
    remove_everything(current_app.extensions["database"])
    _sandbox().reset(int(seed) if seed else _sandbox().first_seed)
    return "", 204


@blueprint.get("/clock")
def read_clock() -> Response:
    return Response(str(_sandbox().set_at or ""), mimetype="text/plain")


@blueprint.post("/clock")
def set_clock() -> tuple[str, int]:
    at, advance = (request.values.get(name, "").strip() for name in ("at", "advance"))
    if not (at or advance):
        abort(400, "give at, an ISO time, or advance, a number of seconds")
    now = (_milliseconds_at(at) if at else _sandbox().now()) + _milliseconds_in(advance or "0")
    earliest, latest = (_milliseconds_at(f"{year}-01-01") for year in (_YEARS.start, _YEARS.stop))
    if not earliest <= now < latest:
        abort(400, f"the clock must stay in the years {_YEARS[0]} to {_YEARS[-1]}")
    _sandbox().set_at = now
    return "", 204


def _milliseconds_at(text: str) -> int:
    try:
        # A form turns the plus sign before a zone into a space, unless it was escaped.
        moment = datetime.fromisoformat(re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d\d)", r"\1+", text))
        return round(1000 * moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    except ValueError:
        abort(400, f"at must be an ISO time, such as 2030-01-31T12:00Z, not {text[:40]!r}")


def _milliseconds_in(text: str) -> int:
    try:
        milliseconds = 1000 * float(text)
    except ValueError:
        milliseconds = -1
    if not (isfinite(milliseconds) and milliseconds >= 0):
        abort(400, f"advance must be a number of seconds from 0, not {text[:40]!r}")
    return round(milliseconds)


@blueprint.post("/next-board")
def choose_board() -> tuple[str, int]:
    file = request.files.get("board")
    try:
        layout = read_board(file.read() if file else request.values.get("board", ""))
    except FormatError as error:
        abort(400, f"the board cannot be read: {error}")
    _sandbox().chance.choose_board(layout)
    return "", 204


@blueprint.get("/game/<game_id>")
def mines(game_id: str) -> Response:
    game = load_game(current_app.extensions["database"], game_id) if game_id.isalnum() else None
    layout = game and game.attempt.position.layout
    if not layout:
        abort(404, "no such game has mines yet: a game is stored and laid with its first reveal")
    cells = layout.size.grid.unpack(layout.mines)
    return jsonify(width=layout.width, height=layout.height, mines=cells)
