"""A room's page, its polls and moves, and what its players and host can do."""

from datetime import date

from flask import (
    Blueprint,
    abort,
    get_template_attribute,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from webapp.engine import LEVELS
from webapp.formats import FormatError, read_board
from webapp.formats.wording import explain
from webapp.play.game import updates
from webapp.play.modes.daily import end_of
from webapp.play.player import identity
from webapp.play.refusals import BadClosing, Refusal
from webapp.play.room import rooms, rounds, seating
from webapp.play.room.rooms import Phase
from webapp.play.visit import Visit
from webapp.storage.rooms import Room
from webapp.web.game.answers import anchor_of, fragments, render_played
from webapp.web.game.batch import read_batch
from webapp.web.game.render import render_page, render_update
from webapp.web.http.forms import MAX_COUNT, is_on, requested_deal, whole_number
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit
from webapp.web.text.refusals import refused

from . import results
from .scene import Stamp, room_scene, stamp_of
from .trap import trap_card

blueprint = Blueprint("room", __name__, url_prefix="/room/<code>")

_ROUND = f"/<int(max={MAX_COUNT}):number>"
_ON_THE_PLAYERS_PAGE = ("remove", "let-in", "rename", "lock")
_MOST_ZONE_MINUTES = 14 * 60


def _address(room: Room) -> str:
    return url_for(".page", code=room.code)


def _offered_name(visit: Visit, room: Room) -> str:
    return request.form.get("name", room.seat.name if room.seat else identity.name_of(visit))


def _page(visit: Visit, code: str, error: str = "") -> str:
    room, live = rounds.settle_if_due(visit, rooms.enter(visit, code))
    game = rounds.take_up_board(visit, room)
    scene = room_scene(visit, room, live, game)
    action = url_for(".poll", code=room.code, number=scene.round if game else 0)
    context = {"room": scene, "name": _offered_name(visit, room), "error": error}
    if game is None:
        trap = trap_card(visit, room) if scene.is_host and not scene.shares_board else None
        return render_template("together/lobby.html", action=action, trap=trap, **context)
    update = updates.since(visit, game, -1)
    return render_page(visit, update, action, "together/round.html", refusal=None, **context)


@blueprint.get("")
def page(code: str) -> ResponseReturnValue:
    visit = this_visit()
    if rooms.has_ended(rooms.find(visit, code), visit.now):
        return results.page(code), 410
    return _page(visit, code)


@blueprint.post("")
def act(code: str) -> ResponseReturnValue:
    visit, deed = this_visit(), request.form.get("do", "")
    if deed == "close" and rooms.find(visit, code).is_closed:  # by a second press
        return redirect(url_for("room_results.page", code=code), 303)
    room, _live = rounds.settle_if_due(visit, rooms.enter(visit, code))
    try:
        _do(visit, room, deed)
    except FormatError as error:
        return _page(visit, code, explain(error)), 400
    except Refusal as refusal:
        status, cause = refused(refusal)
        if deed in _ON_THE_PLAYERS_PAGE:
            return results.players_page(visit, room, refusal), status
        return _page(visit, code, cause), status
    following = dict.fromkeys(_ON_THE_PLAYERS_PAGE, "room_results.players")
    following["close"] = "room_results.page"
    return redirect(url_for(following.get(deed, ".page"), code=room.code), 303)


def _do(visit: Visit, room: Room, deed: str) -> None:
    match deed:
        case "join":
            seating.join(visit, room, request.form.get("name", ""))
        case "leave":
            seating.leave(visit, room)
        case "remove":
            seating.remove(visit, room, whole_number("seat", 0))
        case "let-in":
            seating.let_back_in(visit, room, whole_number("seat", 0))
        case "rename":
            seating.rename(visit, room, whole_number("seat", 0), request.form.get("name", ""))
        case "lock":
            rooms.lock(visit, room, is_on("locked"))
        case "take-over":
            rooms.take_over(visit, room)
        case "start":
            rounds.start(visit, room, whole_number("round", 0), _plan())
        case "begin":
            is_shown = room.round is not None and room.round.number == whole_number("round", 0)
            rounds.take_up_board(visit, room, is_ready=is_shown)
        case "end":
            rounds.end(visit, room, whole_number("round", 0))
        case "close":
            rounds.close(visit, room)
        case _:
            abort(400)


def _plan() -> rounds.Plan:
    link, until = (request.form.get(name, "").strip() for name in ("board", "until"))
    board = read_board(link) if link else LEVELS.get(request.form.get("level", "")) or abort(400)
    minutes = whole_number("minutes", 1, rounds.MOST_MINUTES, default=rounds.MOST_MINUTES)
    # Scripts say how far the host's zone is behind UTC, so that the day ends at their midnight.
    behind = whole_number("zone", -_MOST_ZONE_MINUTES, _MOST_ZONE_MINUTES, default=0)
    try:
        closes = end_of(date.fromisoformat(until)) + 60_000 * behind if until else None
    except (ValueError, OverflowError):
        raise BadClosing(rounds.MOST_DAYS) from None
    return rounds.Plan(board, requested_deal().difficulty, minutes, closes)


@blueprint.get(_ROUND)
def poll(code: str, number: int) -> ResponseReturnValue:
    """For a page that shows the board of that round, or with 0, none."""
    visit, query = this_visit(), request.args
    room, shown = rooms.enter(visit, code), Stamp.parse(query.get("room", ""))
    if not is_htmx():
        return redirect(_address(room))
    if number and room.round and room.round.is_self_paced:
        rounds.take_up_board(visit, room)  # which stops a game whose own time is up
        room = rooms.find(visit, code)
    if shown == stamp_of(visit, room) and query.get("seen") != "-1":
        return "", 204
    room, live = rounds.settle_if_due(visit, room)
    game = rounds.take_up_board(visit, room)
    scene = room_scene(visit, room, live, game)
    is_new_stage = shown.stage != scene.stamp.stage
    needs_trap = is_new_stage and scene.is_host and scene.phase is Phase.OVER and not game
    if shown.role != scene.stamp.role or number != (scene.round if game else 0) or needs_trap:
        return "", 204, {"HX-Redirect": _address(room)}
    name = _offered_name(visit, room) if is_new_stage else ""
    text = str(get_template_attribute("together/room.html", "answer")(scene, is_new_stage, name))
    if game:
        update = updates.since(visit, game, whole_number("seen", -1), is_new_phase=is_new_stage)
        text += render_update(visit, update)
    return fragments(text, lambda: _address(room))


@blueprint.post(_ROUND)
def move(code: str, number: int) -> ResponseReturnValue:
    visit = this_visit()
    room, batch = rooms.enter(visit, code), read_batch(visit.now)
    played = rounds.play(visit, room, number, batch)
    if is_htmx():
        return fragments(render_played(visit, played, batch), lambda: _address(room))
    return redirect(_address(room) + anchor_of(batch.last), 303)
