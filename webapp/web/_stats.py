"""A player's statistics, history, name and data."""

import csv
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime
from io import StringIO
from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import LEVELS
from webapp.engine._standing import Tally
from webapp.storage import _players, _results
from webapp.storage.database import Database

from ._forms import whole_number
from ._limits import Rate, spend
from ._session import back, database, player

blueprint = Blueprint("stats", __name__)

MAX_NAME_LENGTH = 30

_PAGE_ROWS = 20
_CHART_WINS = 50
_CSV_HEADER = ("ended", "size", "no_guess", "kind", "result", "seconds", "3bv", "3bv_solved")
# Zero-width joiners are left out: Persian, Indic scripts and emoji need them.
_CONTROL_CLASSES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")

blueprint.add_app_template_global(lambda: MAX_NAME_LENGTH, "max_name_length")


class Chart(NamedTuple):
    level: str
    no_guess: bool
    times_ms: list[int]


@blueprint.get("/stats")
def stats() -> str:
    before = whole_number("before", 0, 2**31 - 1, default=0)
    entries = _results.history(database(), player(), _PAGE_ROWS + 1, before)
    levels = {(str(size), fair): Tally() for size in LEVELS.values() for fair in (False, True)}
    levels |= _results.load_tallies(database(), player())
    charts = []
    for name, size in LEVELS.items():
        for no_guess in (False, True):
            if levels[str(size), no_guess].best_time_ms is not None:
                wins = _results.record_wins(database(), player(), size, no_guess, _CHART_WINS)
                charts.append(Chart(name, no_guess, [win.result.time_ms for win in wins[::-1]]))
    return render_template(
        "stats.html",
        levels=levels,
        charts=charts,
        entries=entries[:_PAGE_ROWS],
        has_older=len(entries) > _PAGE_ROWS,
        has_newer=bool(before),
        name=_players.load_name(database(), player()),
    )


@blueprint.get("/stats.csv")
def download() -> Response:
    replay_url = url_for("replay.replay", game_id="ID", _external=True)
    return Response(
        _csv_pages(database(), player(), replay_url),
        mimetype="text/csv",
        headers={"Content-Disposition": "attachment; filename=minesweeper-history.csv"},
    )


def _csv_pages(source: Database, who: str, replay_url: str) -> Iterator[str]:
    head, _, tail = replay_url.rpartition("ID")
    yield ",".join((*_CSV_HEADER, "clicks", "replay")) + "\r\n"
    before = None
    while entries := _results.history(source, who, 500, before):
        page = StringIO()
        csv.writer(page).writerows(
            (
                datetime.fromtimestamp(entry.ended_at // 1000, UTC).isoformat(),
                entry.size,
                "yes" if entry.no_guess else "no",
                entry.result.kind,
                "won" if entry.result.won else "lost",
                entry.result.time_ms / 1000,
                entry.result.three_bv,
                entry.result.solved,
                entry.result.clicks,
                head + entry.game_id + tail,
            )
            for entry in entries
        )
        yield page.getvalue()
        before = entries[-1].number


@blueprint.post("/name")
def rename() -> ResponseReturnValue:
    name = _players.tidy_name(request.form.get("name", ""))
    if len(name) > MAX_NAME_LENGTH:
        abort(400, f"A name can have {MAX_NAME_LENGTH} characters; this one has {len(name)}.")
    if any(
        unicodedata.category(letter) == "Cc"
        or unicodedata.bidirectional(letter) in _CONTROL_CLASSES
        for letter in name
    ):
        abort(400, "A name cannot hold control characters.")
    spend(Rate.NEW_GAMES)
    _players.save_name(database(), player(), name)
    return back()


@blueprint.post("/stats/delete")
def delete() -> ResponseReturnValue:
    _players.forget_player(database(), player())
    session.pop("game", None)
    return redirect(url_for(".stats", deleted=1), 303)
