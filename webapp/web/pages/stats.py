"""A player's statistics, unfinished games and history."""

import csv
from collections.abc import Iterator
from datetime import UTC, date, datetime
from io import StringIO
from typing import NamedTuple

from flask import Blueprint, Response, get_template_attribute, render_template, request, url_for

from webapp.engine import Size
from webapp.play import games, players
from webapp.play.visit import Visit
from webapp.web.http.forms import whole_number
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit

blueprint = Blueprint("stats", __name__)

_CSV_HEADER = "ended,size,no_guess,kind,result,seconds,3bv,3bv_solved,clicks,replay\r\n"
_UNFINISHED_IN_A_MENU = 3


class Unfinished(NamedTuple):
    id: str
    size: Size
    day: date | None
    cleared: float


@blueprint.get("/stats")
def page() -> str:
    visit = this_visit()
    if is_htmx():
        others = [game for game in _unfinished(visit) if game.id != request.args.get("except")]
        listed = get_template_attribute("components/unfinished.html", "unfinished")
        return str(listed(others[:_UNFINISHED_IN_A_MENU]))
    before = whole_number("before", 0, 2**31 - 1, default=0)
    entries, has_older = players.history_page(visit, before)
    return render_template(
        "pages/stats.html",
        statistics=players.statistics(visit),
        games=_unfinished(visit),
        entries=entries,
        has_older=has_older,
        has_newer=bool(before),
        name=players.name_of(visit),
    )


def _unfinished(visit: Visit) -> list[Unfinished]:
    return [
        Unfinished(game.id, game.attempt.position.size, game.day, game.attempt.cleared)
        for game in games.unfinished(visit)
    ]


@blueprint.get("/stats.csv")
def download() -> Response:
    replay_url = url_for("replay.page", game_id="ID", _external=True)
    return Response(
        _csv_pages(this_visit(), replay_url),
        mimetype="text/csv",
        headers={"Content-Disposition": "attachment; filename=minesweeper-history.csv"},
    )


def _csv_pages(visit: Visit, replay_url: str) -> Iterator[str]:
    head, _, tail = replay_url.rpartition("ID")
    yield _CSV_HEADER
    for entries in players.whole_history(visit):
        page = StringIO()
        for entry in entries:
            ending = entry.result.ending
            row = (
                datetime.fromtimestamp(ending.ended_at // 1000, UTC).isoformat(),
                entry.size,
                "yes" if entry.no_guess else "no",
                entry.result.kind,
                "won" if ending.won else "lost",
                ending.time_ms / 1000,
                ending.three_bv,
                ending.solved,
                ending.clicks,
                head + entry.game_id + tail,
            )
            csv.writer(page).writerow(row)
        yield page.getvalue()
