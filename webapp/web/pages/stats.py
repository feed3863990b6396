"""A player's progress, unfinished games and history."""

import re
from calendar import Calendar
from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import NamedTuple

from babel import Locale
from flask import Blueprint, Response, get_template_attribute, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import Game, Size
from webapp.language import catalogue
from webapp.play.game import access, choosing, daily, practice
from webapp.play.limits import Rate
from webapp.play.player import history, identity, progress
from webapp.play.room import rounds
from webapp.play.visit import Visit
from webapp.spreadsheet import Style, csv_text
from webapp.storage.records import Level
from webapp.web.game.kinds import KINDS
from webapp.web.http.downloads import spreadsheet_style
from webapp.web.http.forms import is_on, requested_deal, whole_number
from webapp.web.http.session import back, is_htmx
from webapp.web.http.visits import this_visit

blueprint = Blueprint("stats", __name__)

_CSV_HEADER = (
    *("ended", "size", "no_guess", "kind", "result", "seconds", "3bv", "3bv_solved", "clicks"),
    *("replay", "daily", "difficulty", "strict"),
)
_UNFINISHED_IN_A_MENU = 3
_OUTCOMES = {"": None, "won": True, "lost": False}
_SIZE = re.compile("[0-9]{1,3}x[0-9]{1,3}/[0-9]{1,5}")


class Month(NamedTuple):
    first: date
    weeks: list[list[date]]
    playable_from: date
    today: date
    back: int
    has_earlier: bool


class Unfinished(NamedTuple):
    id: str
    size: Size
    day: date | None
    share: float  # of its 3BV


@blueprint.get("/stats")
def page() -> str:
    visit = this_visit()
    if is_htmx():
        return _unfinished_in_a_menu(visit)
    rounds.settle_overdue(visit.database, visit.now, visit.player)
    before, asked = whole_number("before", 0, 2**31 - 1, default=0), _level_asked()
    outcome = request.args.get("result", "")
    outcome = outcome if outcome in _OUTCOMES else ""
    is_daily = is_on("daily")
    entries, has_older = history.page(visit, before, asked, _OUTCOMES[outcome], is_daily=is_daily)
    is_filtered = before or asked or outcome or is_daily
    latest, totals = (
        history.page(visit)[0] if is_filtered else entries,
        history.totals(visit),
    )
    recent = [each.level for each in latest if KINDS[each.result.kind].has_level and not each.day]
    level = None if is_daily else asked or history.most_played(totals) or next(iter(recent), None)
    played = progress.dailies(visit)
    return render_template(
        "pages/stats.html",
        totals=totals,
        choices=list(dict.fromkeys([*totals, *recent])),
        asked=asked,
        level=level,
        progress=level and progress.progress(visit, level, totals.get(level)),
        averaged=progress.AVERAGED,
        puzzles=progress.puzzles(visit),
        past_puzzles=progress.past_puzzles(visit),
        duels=progress.duels(visit),
        dailies=played,
        is_daily=is_daily,
        streak=daily.streak(visit) if played else 0,
        month=_month(min([daily.first_day(visit), *played]), visit),
        lessons_done=len(practice.finished_lessons(visit)),
        games=_unfinished(visit),
        outcome=outcome,
        entries=entries,
        has_older=has_older,
        has_newer=bool(before),
        name=identity.name_of(visit),
    )


def _level_asked() -> Level | None:
    size = request.args.get("level", "")
    return Level(size, requested_deal()) if _SIZE.fullmatch(size) else None


def _month(first_played: date, visit: Visit) -> Month:
    """Lay out the calendar's month. The query's `back` says how many months ago it is."""
    today = visit.today
    months = 12 * (today.year - first_played.year) + today.month - first_played.month
    back = min(whole_number("back", 0, default=0), max(months, 0))
    year, index = divmod(12 * today.year + today.month - 1 - back, 12)
    weeks = Calendar(Locale.parse(catalogue().locale).first_week_day).monthdatescalendar(
        year, index + 1
    )
    return Month(
        date(year, index + 1, 1), weeks, daily.first_day(visit), today, back, back < months
    )


def _share_solved(position: Game) -> float:
    layout = position.layout
    return layout.three_bv(position.opened) / max(layout.three_bv(), 1) if layout else 0


def _unfinished(visit: Visit) -> list[Unfinished]:
    return [
        Unfinished(
            game.id, game.attempt.position.size, game.day, _share_solved(game.attempt.position)
        )
        for game in choosing.unfinished(visit)
    ]


def _unfinished_in_a_menu(visit: Visit) -> str:
    shown = request.values.get("except", "")
    others = [game for game in _unfinished(visit) if game.id != shown]
    listed = get_template_attribute("components/unfinished.html", "answer")
    return str(listed(others[:_UNFINISHED_IN_A_MENU], shown))


@blueprint.post("/game/<game_id>/dismiss")
def dismiss(game_id: str) -> ResponseReturnValue:
    visit = this_visit()
    if game := access.find(visit, game_id):
        choosing.dismiss(visit, game.id)
    return _unfinished_in_a_menu(visit) if is_htmx() else back()


@blueprint.get("/stats.csv")
def download() -> Response:
    visit, replay_url = this_visit(), url_for("replay.page", game_id="ID", _external=True)
    rounds.settle_overdue(visit.database, visit.now, visit.player)
    visit.spend(Rate.COSTLY_PAGES)
    return Response(
        _csv_pages(visit, replay_url, spreadsheet_style()),
        mimetype="text/csv",
        headers={"Content-Disposition": "attachment; filename=minesweeper-history.csv"},
    )


def _csv_pages(visit: Visit, replay_url: str, style: Style) -> Iterator[str]:
    head, _, tail = replay_url.rpartition("ID")
    yield csv_text([_CSV_HEADER], style)
    for entries in history.all_pages(visit):
        rows = []
        for entry in entries:
            ending = entry.result.ending
            row = (
                datetime.fromtimestamp(ending.ended_at // 1000, UTC).isoformat(),
                entry.level.size,
                entry.level.deal.no_guess,
                entry.result.kind,
                "won" if entry.result.is_won else "lost",
                ending.time_ms / 1000,
                ending.three_bv,
                ending.solved,
                ending.clicks,
                head + entry.game_id + tail,
                entry.day,
                entry.level.deal.difficulty,
                entry.level.deal.strict,
            )
            rows.append(row)
        yield csv_text(rows, style)
