"""What the solver has to say. It is given only the view."""

from functools import partial
from typing import NamedTuple

from webapp.engine import Status
from webapp.engine.attempt import Attempt
from webapp.solver import hint, review_loss
from webapp.solver.facts import Facts

from . import jobs
from .refusals import Refusal
from .visit import SOLVER_SECONDS, Visit

_VERDICT_SECONDS = 0.5  # the loss itself is shown only when this is done


class Coaching(NamedTuple):
    """`refusal` says why some of it is missing."""

    hint: Facts | None = None
    verdict: Facts | None = None
    objection: Facts | None = None
    chances: jobs.Chances | None = None
    refusal: Refusal | None = None


def with_hint(visit: Visit, attempt: Attempt, coaching: Coaching) -> Coaching:
    job = partial(hint, attempt.position.view(), seconds=SOLVER_SECONDS, near=attempt.last_cell)
    return coaching._replace(hint=visit.work(job).facts)


def with_chances(visit: Visit, attempt: Attempt, coaching: Coaching) -> Coaching:
    job = partial(jobs.chances, attempt.position.view(), SOLVER_SECONDS)
    return coaching._replace(chances=visit.work(job))


def completed(visit: Visit, attempt: Attempt, coaching: Coaching, *, wants_hint: bool) -> Coaching:
    """With what a game's owner has already paid for: by losing, or by its being assisted."""
    try:
        if attempt.position.exploded:
            job = partial(review_loss, attempt.position.view(), seconds=_VERDICT_SECONDS)
            return coaching._replace(verdict=visit.work(job).facts)
        if attempt.status is Status.PLAYING and attempt.assisted and not coaching.refusal:
            if wants_hint and not coaching.hint:
                coaching = with_hint(visit, attempt, coaching)
            if attempt.shows_chances and not coaching.chances:
                coaching = with_chances(visit, attempt, coaching)
    except Refusal as refusal:
        return coaching._replace(refusal=refusal)
    return coaching
