"""A lesson or a drill as its card shows it."""

from typing import NamedTuple

from webapp.course import LESSONS
from webapp.language import _
from webapp.play.game import practice
from webapp.play.modes.practice import SET_SIZE, lesson_of
from webapp.solver.wording import Pointed
from webapp.storage.practice import Record


class ExerciseCard(NamedTuple):
    """A task at `number` of `total` steps or positions. A lesson has a `slug` and a `step`."""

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


def exercise_card(progress: practice.TaskProgress) -> ExerciseCard:
    task, is_done, step, record = progress
    if (slug := lesson_of(task.topic)) is None:
        number = task.number % SET_SIZE + 1
        return ExerciseCard(task.topic, is_done, number=number, total=SET_SIZE, record=record)
    lesson, slugs = LESSONS[slug], [*LESSONS, None]
    return ExerciseCard(
        task.topic,
        is_done,
        number=min(step + 1, len(lesson.steps)),
        total=len(lesson.steps),
        slug=slug,
        title=_(lesson.title),
        step=lesson.say(step),
        next_slug=slugs[slugs.index(slug) + 1],
    )
