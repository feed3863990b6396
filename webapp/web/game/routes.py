"""The addresses that show a board. Moves are posted to the address of the page that made them."""

from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from webapp.engine import LEVELS, SizeError
from webapp.formats import FormatError, read_link
from webapp.formats.wording import explain, explain_size
from webapp.language import _
from webapp.play.game import access, challenges, choosing, daily
from webapp.play.game.moves import FindGame
from webapp.play.refusals import NoSuchDay
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.http.forms import is_on, requested_deal, requested_size
from webapp.web.http.newcomers import wishes_of
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit

from .addresses import board_url, game_url, new_url
from .answers import answer_first_moves, answer_look, answer_moves

blueprint = Blueprint("game", __name__)

_GET_OR_POST = ("GET", "POST")


@blueprint.get("/")
def home() -> ResponseReturnValue:
    visit = this_visit()
    game = choosing.home(visit, session.get("game", ""), wishes_of(visit))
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
    return _show_or_begin(visit, lambda visit: choosing.fresh(visit, size, deal))


@blueprint.route("/b/<path:code>", methods=_GET_OR_POST)
@blueprint.get("/b/", defaults={"code": ""})
def board(code: str) -> ResponseReturnValue:
    try:
        visit, layout = this_visit(), read_link(code)
    except FormatError as error:
        cause = explain(error)
        abort(404, _("%(cause)s Ask for the whole link again.", cause=cause))
    retry = is_on("retry")
    return _show_or_begin(
        visit, lambda visit: _answering(visit, choosing.on_board(visit, layout, retry=retry))
    )


@blueprint.route("/daily", methods=_GET_OR_POST, endpoint="daily")
def todays_daily() -> ResponseReturnValue:
    """Show today's board. Clicks that version 3 left waiting name their `day` in the query."""
    return dated_daily(request.args.get("day") or str(this_visit().today))


@blueprint.route("/daily/<day>", methods=_GET_OR_POST)
def dated_daily(day: str) -> ResponseReturnValue:
    visit, retry, challenge = this_visit(), is_on("retry"), request.args.get("c", "")
    try:
        asked = date.fromisoformat(day)
    except ValueError:
        raise NoSuchDay from None
    if request.method == "POST":
        return answer_first_moves(
            visit, lambda visit: _answering(visit, daily.begin(visit, asked, retry=retry))
        )
    if (board := challenges.board_of(visit, challenge)) and board != asked:
        return redirect(board_url(board, challenge=challenge))
    game = _answering(visit, daily.to_show(visit, asked, retry=retry))
    return _show(visit, game, board_url(asked, retry=retry, challenge=game.challenge))


@blueprint.route("/game/<game_id>", methods=_GET_OR_POST)
def game(game_id: str) -> ResponseReturnValue:
    visit = this_visit()
    if request.method == "POST":
        return answer_moves(visit, game_id)
    return answer_look(visit, access.visible(visit, game_id))


def _answering(visit: Visit, game: StoredGame) -> StoredGame:
    return challenges.answer_with(visit, game, request.args.get("c", ""))


def _show_or_begin(visit: Visit, find: FindGame) -> ResponseReturnValue:
    if request.method == "POST":
        return answer_first_moves(visit, find)
    return _show(visit, find(visit))


def _show(visit: Visit, game: StoredGame, action: str = "") -> ResponseReturnValue:
    if game.is_stored and not (is_htmx() or "table" in request.args):
        return redirect(game_url(game.id))
    return answer_look(visit, game, action)
