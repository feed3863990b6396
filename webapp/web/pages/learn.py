"""The course, its lessons, and drills."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.course import GROUPS, LESSONS
from webapp.language import _
from webapp.play.game import practice
from webapp.play.modes.practice import LONGEST_MS, lesson_topic
from webapp.play.refusals import NoMistakes
from webapp.web.game.answers import answer_look, answer_moves
from webapp.web.http.forms import whole_number
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit

_SITTING_MS = 30 * 60 * 1000  # a position that was only looked at so long ago begins afresh

blueprint = Blueprint("learn", __name__)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(lessons=LESSONS))


@blueprint.get("/learn")
def page(*, has_no_mistakes: bool = False) -> str:
    visit = this_visit()
    finished = practice.finished_lessons(visit)
    return render_template(
        "learn/course.html",
        groups=_groups(),
        finished=finished,
        following=next((slug for slug in LESSONS if slug not in finished), None),
        drills=practice.drill_records(visit),
        mistakes=practice.mistakes_left(visit),
        has_no_mistakes=has_no_mistakes,
    )


def _groups() -> dict[str, list[str]]:
    """The lessons' slugs, under the title of their group."""
    groups: dict[str, list[str]] = {}
    for slug in LESSONS:
        if slug in GROUPS:
            group = groups[GROUPS[slug]] = []
        group.append(slug)
    return groups


@blueprint.route("/learn/<slug>", methods=("GET", "POST"))
def lesson(slug: str) -> ResponseReturnValue:
    if slug not in LESSONS:
        abort(404, _("The course has no such lesson."))
    # A lesson that was opened from a lost game ends with a link back to play.
    if request.method == "GET" and not is_htmx():
        session["remedy"] = slug if request.args.get("after") == "loss" else None
    return _practise(lesson_topic(slug), slug=slug)


@blueprint.route("/drill", methods=("GET", "POST"))
def drill() -> ResponseReturnValue:
    topic = request.args.get("pattern", "").strip().lower() or practice.MIX
    if topic not in practice.DRILLS:
        abort(
            404, _("A drill’s pattern is one of: %(choices)s.", choices=", ".join(practice.DRILLS))
        )
    try:
        return _practise(topic, pattern=topic)
    except NoMistakes:
        return page(has_no_mistakes=True)


def _first_shown_at(game_id: str, now: int) -> int:
    """Say when this position was first shown, so that a reload does not reset its time."""
    shown_id, since = session.get("shown", ("", 0))
    if shown_id != game_id or now - since > _SITTING_MS:
        session["shown"] = game_id, now
        return now
    return int(since)


def _practise(topic: str, **address: Any) -> ResponseReturnValue:
    """Show a topic's position. Until its first move stores it, moves come here and name it."""
    visit, game_id = this_visit(), request.args.get("game", "")
    if request.method == "GET" and not is_htmx():
        game = practice.current_position(visit, topic)
        since = _first_shown_at(game.id, visit.now)
        action = url_for(str(request.endpoint), **address, game=game.id, since=since)
        return answer_look(visit, game, "" if game.is_stored else action)
    since = whole_number("since", 0, visit.now + LONGEST_MS)
    find = partial(practice.shown, topic=topic, game_id=game_id, shown_at=since)
    if request.method == "POST":
        return answer_moves(visit, game_id, find)
    return answer_look(visit, find(visit))
