"""A room's page, its polls and moves, and what its players and host can do."""

from datetime import date

from flask import (
    Blueprint,
    Response,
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
from webapp.play.days import end_of
from webapp.play.game import updates
from webapp.play.player import identity
from webapp.play.refusals import (
    BadClosing,
    NameTaken,
    NobodyJoined,
    Refusal,
    RoomAsleep,
    RoomLocked,
)
from webapp.play.room import rooms, rounds, seating
from webapp.play.room.rooms import Phase
from webapp.play.room.standings import RoomState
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
from .scene import RoomScene, Stamp, room_scene, stamp_of
from .trap import trap_card

blueprint = Blueprint("room", __name__, url_prefix="/room/<code>")

_ROUND = f"/<int(max={MAX_COUNT}):number>"
_ON_THE_PLAYERS_PAGE = ("remove", "let-in", "rename", "lock")
_MOST_ZONE_MINUTES = 14 * 60


def _address(room: Room) -> str:
    return url_for(".page", code=room.code)


def _offered_name(visit: Visit, room: Room) -> str:
    """Choose the name to fill in. During homework there is none, since computers are shared."""
    if "name" in request.form or rooms.seat_taken(room) is not None:
        return request.form.get("name", "")
    if room.seat:
        return "" if seating.is_homework(visit, room) else room.seat.name
    return identity.name_of(visit)


def _page(visit: Visit, room: Room, error: str = "", refusal: Refusal | None = None) -> str:
    game = rounds.game_for_page(visit, (state := rounds.state_of(visit, room)).room)
    scene = room_scene(visit, state, game)
    action = url_for(".poll", code=room.code, number=scene.round if game else 0)
    context = {
        "room": scene,
        "name": _offered_name(visit, room),
        "error": error,
        "asks_for_code": isinstance(refusal, NameTaken),
        "needs_a_player": isinstance(refusal, NobodyJoined),
    }
    if game is None:
        trap = trap_card(visit, state) if scene.is_host and scene.is_contest else None
        return render_template("together/lobby.html", action=action, trap=trap, **context)
    update = updates.since(visit, game, -1)
    return render_page(visit, update, action, "together/round.html", refusal=None, **context)


@blueprint.errorhandler(RoomAsleep)
@blueprint.errorhandler(RoomLocked)
def _gate(refusal: Refusal) -> ResponseReturnValue:
    """Show nothing of the room, but let a member in who has their seat's code."""
    status, cause = refused(refusal)
    if is_htmx():
        return Response(cause, status, mimetype="text/plain")
    shown = {"code": (request.view_args or {})["code"], "round": 0}
    return render_template("together/gate.html", room=shown, cause=cause), status


@blueprint.get("")
def page(code: str) -> ResponseReturnValue:
    visit = this_visit()
    if (room := rooms.find(visit, code)).is_closed:
        return results.results_page(rounds.state_of(visit, room)), 410
    return _page(visit, rooms.enter(visit, room))


@blueprint.post("")
def act(code: str) -> ResponseReturnValue:
    visit, deed = this_visit(), request.form.get("do", "")
    if deed == "join" and request.form.get("seat_code", "").strip():
        return _take_seat(visit, code)
    room = rooms.find(visit, code)
    if deed == "close" and room.is_closed:  # by a second press
        return redirect(url_for("room_results.page", code=code), 303)
    room = rounds.state_of(visit, rooms.enter(visit, room)).room
    try:
        _do(visit, room, deed)
    except FormatError as error:
        return _page(visit, room, explain(error, names_line=False)), 400
    except Refusal as refusal:
        status, cause = refused(refusal)
        if deed in _ON_THE_PLAYERS_PAGE:
            return results.players_page(visit, room, refusal), status
        return _page(visit, room, cause, refusal), status
    following = dict.fromkeys(_ON_THE_PLAYERS_PAGE, "room_results.players")
    following["close"] = "room_results.page"
    return redirect(url_for(following.get(deed, ".page"), code=room.code), 303)


def _take_seat(visit: Visit, code: str) -> ResponseReturnValue:
    room = rooms.enter(visit, rooms.find(visit, code, has_seat_code=True))
    try:
        seating.take_seat(visit, room, request.form.get("name", ""), request.form["seat_code"])
    except Refusal as refusal:
        return _gate(refusal)
    return redirect(_address(room), 303)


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
        case "start":
            rounds.start(visit, room, whole_number("round", 0), _plan())
        case "begin":
            is_shown = room.round is not None and room.round.number == whole_number("round", 0)
            rounds.game_for_page(visit, room, is_ready=is_shown)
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
    """Send what has changed in a room. The page shows that round's board, or with 0, no board."""
    visit, query = this_visit(), request.args
    room, shown = rooms.enter(visit, rooms.find(visit, code)), Stamp.parse(query.get("room", ""))
    if not is_htmx():
        return redirect(_address(room))
    # Nothing stored changes when a pupil's own time runs out, so only their game can tell.
    may_have_run_out = number and seating.is_homework(visit, room)
    is_current = query.get("seen") != "-1"
    if is_current and not may_have_run_out and shown == stamp_of(visit, room, room.turns):
        return "", 204
    game = rounds.game_for_page(visit, (state := rounds.state_of(visit, room)).room)
    scene = room_scene(visit, state, game)
    is_new_stage = shown.stage != scene.stamp.stage
    seen = whole_number("seen", -1, default=-1)  # a page without a board sends none
    has_moved = game is not None and seen != game.attempt.turn
    if is_current and shown == scene.stamp and not has_moved:
        return "", 204
    needs_trap = is_new_stage and scene.is_host and scene.phase is Phase.OVER and not game
    has_other_board = number != (scene.round if game else 0) or (
        game and shown.round != scene.stamp.round
    )
    if shown.role != scene.stamp.role or has_other_board or needs_trap:
        return "", 204, {"HX-Redirect": _address(room)}
    text = _standings(scene, is_new_stage, _offered_name(visit, room) if is_new_stage else "")
    if game and (has_moved or is_new_stage):
        update = updates.since(visit, game, seen, is_new_phase=is_new_stage)
        text += render_update(visit, update)
    return fragments(text, lambda: _address(room))


def _standings(scene: RoomScene, is_new_stage: bool = False, name: str = "") -> str:
    return str(get_template_attribute("together/room.html", "answer")(scene, is_new_stage, name))


@blueprint.post(_ROUND)
def move(code: str, number: int) -> ResponseReturnValue:
    """A page that is due to poll sends its stamp with its moves, and gets the standings too."""
    visit = this_visit()
    room, batch = rooms.enter(visit, rooms.find(visit, code)), read_batch(visit.now)
    played = rounds.play(visit, room, number, batch, request.form.get("game", ""))
    if not is_htmx():
        return redirect(_address(room) + anchor_of(batch.last), 303)
    text = render_played(visit, played, batch)
    if shown := request.form.get("room"):
        turns = room.turns + played.game.attempt.turn - played.before.attempt.turn
        scene = room_scene(
            visit, RoomState(visit.database, room._replace(turns=turns)), played.game
        )
        # Any other news is left for a poll, which a page makes as soon as its game ends.
        if scene.is_racing and Stamp.parse(shown)[:-1] == scene.stamp[:-1]:
            text += _standings(scene)
    return fragments(text, lambda: _address(room))
