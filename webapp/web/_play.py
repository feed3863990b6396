"""The addresses that show a board. Moves are posted to the address of the page that made them."""

from collections.abc import Callable
from typing import NoReturn

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import LEVELS, Layout, Move, SizeError
from webapp.engine._attempt import Command
from webapp.formats import FormatError, read_link
from webapp.storage._stored_game import StoredGame

from . import _boards, _moves
from ._batch import MAX_COUNT, read_batch
from ._forms import requested_size, whole_number
from ._preferences import preference
from ._render import render_answer, render_page, render_update
from ._scene import game_url, new_url, playable
from ._session import is_htmx, today

blueprint = Blueprint("play", __name__)

_GET_OR_POST = ("GET", "POST")


@blueprint.get("/")
def home() -> ResponseReturnValue:
    last = _boards.current()
    if last and not last.attempt.status.is_over:
        return redirect(game_url(last))
    size = playable(last.attempt.game.size) if last else LEVELS["Beginner"]
    no_guess = preference("no_guess") == "on"
    return render_page(_boards.fresh(size, no_guess), new_url(size, no_guess))


@blueprint.route("/new", methods=_GET_OR_POST)
def new() -> ResponseReturnValue:
    no_guess = request.args.get("no_guess", "").lower() in ("1", "true", "on")
    try:
        is_sized = {"width", "height", "mines"} & set(request.args)
        size = requested_size() if is_sized else LEVELS["Beginner"]
    except SizeError as error:
        if is_htmx():
            abort(400, f"The {error}.")
        return render_template("new.html", error=error, no_guess=no_guess), 400
    if request.method == "POST":
        return _first_moves(lambda: _boards.fresh(size, no_guess))
    session["no_guess"] = "on" if no_guess else "off"
    return render_page(_boards.fresh(size, no_guess))


@blueprint.route("/b/<path:code>", methods=_GET_OR_POST)
@blueprint.get("/b/", defaults={"code": ""})
def board(code: str) -> ResponseReturnValue:
    layout = _linked(code)
    if request.method == "POST":
        return _first_moves(lambda: _boards.given(layout))
    return _show(_boards.given(layout, resume=True))


@blueprint.route("/daily", methods=_GET_OR_POST)
def daily() -> ResponseReturnValue:
    day = today()
    if request.method != "POST":
        game = _boards.given(_boards.daily_layout(day, settle=False), day, resume=True)
        return _show(game, url_for(".daily", day=day))

    def begin() -> StoredGame:
        if request.args.get("day") != day.isoformat():
            abort(
                409, "The day has turned since this page was opened. Reload it for today's board."
            )
        return _boards.given(_boards.daily_layout(day, settle=True), day)

    return _first_moves(begin)


@blueprint.route("/game/<game_id>", methods=_GET_OR_POST)
def game(game_id: str) -> ResponseReturnValue:
    if request.method == "POST":
        return _answer(game_id, _gone)
    game = _boards.visible(game_id)
    if is_htmx():
        seen = whole_number("seen", -1, MAX_COUNT)
        return ("", 204) if seen == game.attempt.turns else render_update(game)
    return render_page(game, asked=request.args.get("show"))


def _gone() -> NoReturn:
    abort(404, "This server has no such game any more.")


def _linked(code: str) -> Layout:
    try:
        return read_link(code)
    except FormatError as error:
        abort(404, f"This board cannot be opened, because {error}. Ask for the whole link again.")


def _show(game: StoredGame, action: str = "") -> ResponseReturnValue:
    return redirect(game_url(game)) if game.attempt.turns else render_page(game, action)


def _first_moves(begin: Callable[[], StoredGame]) -> ResponseReturnValue:
    # The page names the game, so a first request that is sent twice begins only one.
    game_id = request.form.get("game", "")
    if not _boards.GAME_ID.fullmatch(game_id):
        abort(400, "The moves do not say which game they begin.")
    return _answer(game_id, begin)


def _answer(game_id: str, begin: Callable[[], StoredGame]) -> ResponseReturnValue:
    batch = read_batch()
    played = _moves.play(game_id, batch, begin)
    if is_htmx():
        return render_answer(played, batch.seen)
    if played.notice or not played.game.attempt.turns:
        return render_page(played.game, notice=played.notice)
    step = played.steps[-1] if played.steps else None
    show = step if step in (Command.HINT, Command.SHARE) else None
    # The anchor keeps a large board where it was.
    anchor = f"c{step.cell}" if isinstance(step, Move) else None
    return redirect(url_for(".game", game_id=played.game.id, show=show, _anchor=anchor), 303)
