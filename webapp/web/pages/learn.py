"""The course, its lessons, and drills."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from webapp.course import LESSONS
from webapp.language import _
from webapp.play import practice
from webapp.play.refusals import NoMistakes
from webapp.web.game.answers import answer_look
from webapp.web.http.visits import this_visit

blueprint = Blueprint("learn", __name__)


@blueprint.get("/learn")
def page(*, has_no_mistakes: bool = False) -> str:
    visit = this_visit()
    finished = practice.finished_lessons(visit)
    return render_template(
        "learn/course.html",
        lessons=LESSONS,
        finished=finished,
        following=next((slug for slug in LESSONS if slug not in finished), None),
        drills=practice.DRILLS,
        mistakes=practice.mistakes_left(visit),
        has_no_mistakes=has_no_mistakes,
    )


@blueprint.get("/learn/<slug>")
def lesson(slug: str) -> ResponseReturnValue:
    if slug not in LESSONS:
        abort(404, _("The course has no such lesson."))
    visit = this_visit()
    return answer_look(visit, practice.next_game(visit, practice.lesson_topic(slug)))


@blueprint.get("/drill")
def drill() -> ResponseReturnValue:
    visit, topic = this_visit(), request.args.get("pattern", "").strip().lower() or practice.MIX
    if topic not in practice.DRILLS:
        abort(
            404, _("A drill’s pattern is one of: %(choices)s.", choices=", ".join(practice.DRILLS))
        )
    try:
        return answer_look(visit, practice.next_game(visit, topic))
    except NoMistakes:
        return page(has_no_mistakes=True)
