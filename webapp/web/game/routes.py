"""The addresses that show a board. Moves are posted to the address of the page that made them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import LEVELS, SizeError
from webapp.formats import FormatError, read_link
from webapp.formats.wording import explain, explain_size
from webapp.language import _
from webapp.play import access, daily, games
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.http.forms import is_on, requested_deal, requested_size
from webapp.web.http.session import is_htmx
from webapp.web.http.settings import chosen_deal
from webapp.web.http.visits import this_visit

from .addresses import game_url, new_url
from .answers import answer_look, answer_moves

blueprint = Blueprint("game", __name__)

_GET_OR_POST = ("GET", "POST")


@blueprint.get("/")
def home() -> ResponseReturnValue:
    visit = this_visit()
    game = games.home(visit, session.get("game", ""), chosen_deal())
    return _show(visit, game, new_url(game.attempt.position.size, game.deal))


@blueprint.route("/new", methods=_GET_OR_POST)
def new() -> ResponseReturnValue:
    visit, deal = this_visit(), requested_deal()
    try:
        is_sized = {"width", "height", "mines"} & set(request.args)
        size = requested_size() if is_sized else LEVELS["Beginner"]
    except SizeError as error:
        if is_htmx():
            abort(400, explain_size(error))
        return render_template("pages/custom.html", error=error, deal=deal), 400
    return _show_or_begin(visit, lambda: games.fresh(visit, size, deal))


@blueprint.route("/b/<path:code>", methods=_GET_OR_POST)
@blueprint.get("/b/", defaults={"code": ""})
def board(code: str) -> ResponseReturnValue:
    try:
        visit, layout = this_visit(), read_link(code)
    except FormatError as error:
        cause = explain(error)
        abort(404, _("%(cause)s Ask for the whole link again.", cause=cause))
    return _show_or_begin(visit, lambda: games.on_board(visit, layout, retry=is_on("retry")))


@blueprint.route("/daily", methods=_GET_OR_POST, endpoint="daily")
def daily_board() -> ResponseReturnValue:
    visit, retry = this_visit(), is_on("retry")
    if request.method == "POST":
        return _begin(visit, lambda: daily.to_play(visit, _day_shown(), retry=retry))
    game = daily.to_show(visit, retry=retry)
    return _show(visit, game, url_for(".daily", day=game.day, retry=+retry or None))


@blueprint.route("/game/<game_id>", methods=_GET_OR_POST)
def game(game_id: str) -> ResponseReturnValue:
    visit = this_visit()
    if request.method == "POST":
        return answer_moves(visit, game_id)
    return answer_look(visit, access.visible(visit, game_id))


def _day_shown() -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(request.args.get("day", ""))
    return None


def _show_or_begin(visit: Visit, find: Callable[[], StoredGame]) -> ResponseReturnValue:
    return _begin(visit, find) if request.method == "POST" else _show(visit, find())


def _show(visit: Visit, game: StoredGame, action: str = "") -> ResponseReturnValue:
    if game.attempt.turn and not is_htmx():
        return redirect(game_url(game.id))
    return answer_look(visit, game, action)


def _begin(visit: Visit, find: Callable[[], StoredGame]) -> ResponseReturnValue:
    # The page names the game, so a first request that is sent twice begins only one.
    game_id = request.form.get("game", "")
    if not access.GAME_ID.fullmatch(game_id):
        abort(400, _("The moves do not say which game they begin."))
    return answer_moves(visit, game_id, find)
