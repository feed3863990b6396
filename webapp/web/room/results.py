"""A room's results as a page and as CSV files, and the host's list of its players."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.play.refusals import NotSeated, Refusal
from webapp.play.room import results, rooms, rounds, seating
from webapp.play.room.standings import RoomState
from webapp.play.visit import Visit
from webapp.storage.rooms import Place, Room
from webapp.web.http.downloads import csv_file
from webapp.web.http.forms import MAX_COUNT
from webapp.web.http.visits import this_visit

blueprint = Blueprint("room_results", __name__, url_prefix="/room/<code>")

_PLACE_COLUMNS = ("finished", "seconds", "share", "mines_hit", "points")


def _settled(visit: Visit, code: str) -> RoomState:
    return rounds.state_of(visit, rooms.find(visit, code))


@blueprint.get("/results")
def page(code: str) -> str:
    return results_page(_settled(this_visit(), code))


def results_page(state: RoomState) -> str:
    return render_template(
        "together/results.html",
        code=state.room.code,
        mode=state.room.mode,
        own_seat=state.room.seat and state.room.seat.number,
        has_ended=state.room.is_closed,
        is_contest=state.mode.is_contest,
        rounds=list(state.past.rounds),
        totals=state.totals,
    )


@blueprint.get("/seat")
def own_seat(code: str) -> str:
    visit = this_visit()
    room = rooms.enter(visit, rooms.find(visit, code))
    if rooms.seat_taken(room) is None:
        raise NotSeated
    shown = {"code": room.code, "round": 0}
    return render_template("together/seat.html", room=shown, seat=room.seat)


@blueprint.get("/players")
def players(code: str) -> ResponseReturnValue:
    visit = this_visit()
    if (room := rooms.find(visit, code)).is_closed:
        return redirect(url_for(".page", code=room.code))
    return players_page(visit, rooms.enter(visit, room))


def players_page(visit: Visit, room: Room, refusal: Refusal | None = None) -> str:
    return render_template(
        "together/players.html",
        room={"code": room.code, "round": 0},
        is_locked=room.is_locked,
        own_seat=room.seat and room.seat.number,
        seats=seating.listed(visit, room),
        refusal=refusal,
        refused_seat=request.form.get("seat", type=int),
    )


def _figures(place: Place | None) -> tuple[object, ...]:
    if not (place and place.rank):
        return False, None, None, None, 0
    seconds = None if place.time_ms is None else place.time_ms / 1000
    return (
        seconds is not None,
        seconds,
        round(place.share or 0, 3),
        place.hit.bit_count(),
        place.points,
    )


@blueprint.get(f"/<int(max={MAX_COUNT}):number>.csv")
def round_file(code: str, number: int) -> Response:
    state = _settled(this_visit(), code)
    rows = (
        (place.rank, seat.name, *_figures(place)) for seat, place in results.of_round(state, number)
    )
    return csv_file(f"{state.room.code}-{number}", [("rank", "name", *_PLACE_COLUMNS), *rows])


@blueprint.get("/results.csv")
def contest_file(code: str) -> Response:
    state = _settled(this_visit(), code)
    numbers, totals = state.past.rounds, state.totals
    rows: list[list[object]] = [["rank", "name", "points"]]
    rows[0] += [f"round_{n}_{name}" for n in numbers for name in ("rank", *_PLACE_COLUMNS)]
    for rank, seat, points, places in totals:
        rows.append([rank, seat.name, points])
        for place in map(places.get, numbers):
            rows[-1] += [place and place.rank, *_figures(place)]
    return csv_file(state.room.code, rows)
