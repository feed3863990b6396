"""A lesson or a drill as its card shows it."""

from typing import NamedTuple

from webapp.course import LESSONS
from webapp.language import _
from webapp.play import practice
from webapp.solver.wording import Pointed
from webapp.storage.practice import Record


class Exercise(NamedTuple):
    """It is at `number` of `total` steps or positions. A lesson has a `slug` and a `step`."""

    topic: str
    is_done: bool
    number: int
    total: int
    record: Record | None = None
    slug: str | None = None
    title: str = ""
    step: Pointed | None = None
    next_slug: str | None = None

    @property
    def has_drill(self) -> bool:
        return self.slug in practice.DRILLS


def exercise_of(progress: practice.Progress) -> Exercise:
    task, is_done, step, record = progress
    if (slug := practice.slug_of(task)) is None:
        count = practice.SET_SIZE
        return Exercise(task.topic, is_done, task.number % count + 1, count, record)
    lesson, slugs = LESSONS[slug], [*LESSONS, None]
    count, following = len(lesson.steps), slugs[slugs.index(slug) + 1]
    words = _(lesson.title), lesson.say(step)
    return Exercise(task.topic, is_done, min(step + 1, count), count, None, slug, *words, following)
