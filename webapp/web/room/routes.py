"""A room's page, its polls and moves, and what its players and host can do."""

import csv
from io import StringIO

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
from webapp.play.game import updates
from webapp.play.player import identity
from webapp.play.refusals import Refusal
from webapp.play.room import ranks, rooms, rounds
from webapp.play.visit import Visit
from webapp.storage.rooms import Room
from webapp.web.game.answers import anchor_of, fragments, render_played
from webapp.web.game.batch import read_batch
from webapp.web.game.render import render_page, render_update
from webapp.web.http.forms import MAX_COUNT, requested_deal, whole_number
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit
from webapp.web.text.refusals import refused

from .scene import Stamp, room_scene, stamp_of

blueprint = Blueprint("room", __name__, url_prefix="/room/<code>")

_ROUND = f"/<int(max={MAX_COUNT}):number>"
_FORMULA_SIGNS = ("=", "+", "-", "@")


def _address(room: Room) -> str:
    return url_for(".page", code=room.code)


def _page(visit: Visit, code: str, refusal: Refusal | None = None) -> str:
    room, ranked = ranks.rank_and_settle(visit, rooms.enter(visit, code))
    game, scene = rounds.take_up_board(visit, room), room_scene(visit, room, ranked)
    name = request.form.get("name", identity.name_of(visit))
    action = url_for(".poll", code=room.code, number=scene.round if game else 0)
    if game is None:
        context = {"room": scene, "name": name, "action": action, "refusal": refusal}
        return render_template("together/lobby.html", **context)
    update = updates.since(visit, game, -1)
    return render_page(
        visit, update, action, "together/round.html", refusal=refusal, room=scene, name=name
    )


@blueprint.get("")
def page(code: str) -> str:
    return _page(this_visit(), code)


@blueprint.post("")
def act(code: str) -> ResponseReturnValue:
    visit = this_visit()
    room = rooms.enter(visit, code)
    try:
        _do(visit, room, request.form.get("do", ""))
    except Refusal as refusal:
        return _page(visit, code, refusal), refused(refusal)[0]
    is_closed = request.form["do"] == "close"
    return redirect(url_for("together.page") if is_closed else _address(room), 303)


def _do(visit: Visit, room: Room, deed: str) -> None:
    match deed:
        case "join":
            rooms.join(visit, room, request.form.get("name", ""))
        case "leave":
            rooms.leave(visit, room)
        case "remove":
            rooms.remove(visit, room, whole_number("seat", 0))
        case "take-over":
            rooms.take_over(visit, room)
        case "start" if size := LEVELS.get(request.form.get("level", "")):
            rounds.start(visit, room, whole_number("round", 0), size, requested_deal().difficulty)
        case "end":
            rounds.end(visit, room, whole_number("round", 0))
        case "close":
            rounds.close(visit, room)
        case _:
            abort(400)


@blueprint.get(_ROUND)
def poll(code: str, number: int) -> ResponseReturnValue:
    """For a page that shows the board of that round, or with 0, none."""
    visit, query = this_visit(), request.args
    room, shown = rooms.enter(visit, code), Stamp.parse(query.get("room", ""))
    if not is_htmx():
        return redirect(_address(room))
    if shown == stamp_of(visit, room) and query.get("seen") != "-1":
        return "", 204
    room, ranked = ranks.rank_and_settle(visit, room)
    game, scene = rounds.take_up_board(visit, room), room_scene(visit, room, ranked)
    if shown.role != scene.stamp.role or number != (scene.round if game else 0):
        return "", 204, {"HX-Redirect": _address(room)}
    is_new_stage = shown.stage != scene.stamp.stage
    name = identity.name_of(visit) if is_new_stage else ""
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


@blueprint.get(f"{_ROUND}.csv")
def download(code: str, number: int) -> Response:
    visit, text = this_visit(), StringIO()
    room, writer = rooms.find(visit, code), csv.writer(text)
    writer.writerow(("rank", "name", "finished", "seconds", "share", "mines_hit"))
    for place, rank in enumerate(ranks.of_round(visit, room, number), 1):
        name, time_ms = rank.seat.name or "", rank.time_ms
        name = f"'{name}" if name.startswith(_FORMULA_SIGNS) else name
        finish = ("no", None) if time_ms is None else ("yes", time_ms / 1000)
        writer.writerow((place, name, *finish, round(rank.share or 0, 3), rank.hits))
    disposition = f"attachment; filename=minesweeper-{room.code}-{number}.csv"
    # Without the mark, Excel garbles names that are not in Latin letters.
    data = text.getvalue().encode("utf-8-sig")
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": disposition})
