"""A lesson or a drill as its card shows it."""

from typing import NamedTuple

from flask import session

from webapp.course import LESSONS
from webapp.language import _
from webapp.play.game import practice
from webapp.play.modes.practice import lesson_of
from webapp.solver.facts import Facts
from webapp.solver.reviewing.stored import from_json
from webapp.solver.wording import Pointed, ask_for_missed_idea
from webapp.storage.practice import Record


class ExerciseCard(NamedTuple):
    """A task at `number` of `total` steps or positions. A lesson has a `slug`.

    `step` is what a lesson or a mistake asks for.
    """

    topic: str
    is_done: bool
    number: int
    total: int
    record: Record | None = None
    slug: str | None = None
    title: str = ""
    step: Pointed | None = None
    next_slug: str | None = None  # None if the lesson leads to a game instead

    @property
    def has_drill(self) -> bool:
        return self.slug in practice.DRILLS


def exercise_card(progress: practice.TaskProgress) -> ExerciseCard:
    task, is_done, number, total, record, lost_flags = progress
    card = ExerciseCard(task.topic, is_done, number, total, record)
    if (slug := lesson_of(task.topic)) is None:
        prompt = task.prompt and not is_done and from_json(Facts, task.prompt)
        return card._replace(step=ask_for_missed_idea(prompt)) if prompt else card
    lesson, slugs = LESSONS[slug], [*LESSONS, None]
    if lost_flags and not is_done:
        step = lesson.ask_for_flags(lost_flags)
    else:
        step = lesson.say(total if is_done else number - 1)
    following = None if session.get("remedy") == slug else slugs[slugs.index(slug) + 1]
    return card._replace(slug=slug, title=_(lesson.title), step=step, next_slug=following)
