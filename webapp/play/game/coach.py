"""What the solver has to say. It is given only the view."""

from functools import partial
from typing import NamedTuple

from webapp.engine import Status
from webapp.engine.attempt import Attempt
from webapp.play.jobs.chances import Chances, chances
from webapp.play.refusals import Refusal
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver.adviser import hint_facts, loss_facts
from webapp.solver.facts import Facts
from webapp.solver.reviewing.stored import from_json, to_json
from webapp.storage.records import StoredGame

_VERDICT_SECONDS = 0.5  # the loss itself is shown only when this is done


class Coaching(NamedTuple):
    """All that a page shows from the solver. `refusal` says why some of it is missing."""

    hint: Facts | None = None
    verdict: Facts | None = None
    objection: Facts | None = None
    chances: Chances | None = None
    refusal: Refusal | None = None


def fetch_hint(visit: Visit, attempt: Attempt) -> str:
    """A hint as it is stored with its game, so that showing it again needs no solver."""
    job = partial(
        hint_facts, attempt.position.view(), seconds=SOLVER_SECONDS, near=attempt.last_cell
    )
    return to_json(visit.work(job))


def fetch_chances(visit: Visit, attempt: Attempt) -> Chances:
    return visit.work(partial(chances, attempt.position.view(), SOLVER_SECONDS))


def complete(visit: Visit, game: StoredGame, coaching: Coaching, *, wants_hint: bool) -> Coaching:
    """Add what a game's player has already paid for: by losing, or by asking for help."""
    attempt = game.attempt
    if wants_hint and game.hint:
        coaching = coaching._replace(hint=from_json(Facts, game.hint))
    lacks_chances = attempt.shows_chances and not (coaching.chances or coaching.refusal)
    try:
        if attempt.position.exploded:
            job = partial(loss_facts, attempt.position.view(), seconds=_VERDICT_SECONDS)
            return coaching._replace(verdict=visit.work(job))
        if attempt.status is Status.PLAYING and lacks_chances:
            return coaching._replace(chances=fetch_chances(visit, attempt))
    except Refusal as refusal:
        return coaching._replace(refusal=refusal)
    return coaching
