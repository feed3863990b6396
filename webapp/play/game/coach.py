"""What the solver has to say. It is given only the view."""

from functools import partial
from typing import NamedTuple

from webapp.engine import Status
from webapp.engine.attempt import Attempt
from webapp.play.jobs.chances import Chances, chances
from webapp.play.modes import mode_of
from webapp.play.refusals import Refusal
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver.adviser import loss_facts
from webapp.solver.facts import Facts
from webapp.solver.reviewing.stored import from_json, to_json
from webapp.storage.records import StoredGame

# This is short, because the player sees the loss only once its verdict is found.
_VERDICT_SECONDS = 0.5


class Coaching(NamedTuple):
    """All that a page shows from the solver. `refusal` says why some of it is missing."""

    hint: Facts | None = None
    verdict: Facts | None = None
    objection: Facts | None = None
    chances: Chances | None = None
    refusal: Refusal | None = None


def fetch_hint(visit: Visit, game: StoredGame) -> str:
    """Find a hint, and return it as JSON. The game stores that, so a reload needs no solver."""
    attempt, find = game.attempt, mode_of(game).hint_finder(game)
    job = partial(find, attempt.position.view(), seconds=SOLVER_SECONDS, near=attempt.last_cell)
    return to_json(visit.work(job))


def hint_after(hint: str | None, before: Attempt, after: Attempt) -> str | None:
    """A stored hint, unless this turn has dealt with its cells or may have made it untrue."""
    old, new = before.position, after.position
    if hint is None or after.status.is_over or new.opened < old.opened:
        return None
    facts = from_json(Facts, hint)
    if facts.is_withheld:
        return hint
    if facts.guess or facts.is_nudge:
        return hint if new.opened == old.opened else None
    mines = facts.mines
    is_spent = all((new.flagged if c in mines else new.opened) >> c & 1 for c in facts.targets)
    return None if is_spent else hint


def fetch_chances(visit: Visit, attempt: Attempt) -> Chances:
    return visit.work(partial(chances, attempt.position.view(), SOLVER_SECONDS))


def complete(visit: Visit, game: StoredGame, coaching: Coaching, *, wants_hint: bool) -> Coaching:
    """Add the verdict on a loss, and the hint and chances that the player asked for earlier."""
    attempt = game.attempt
    # A failed puzzle shows its answer on its own card.
    if wants_hint and game.hint and not attempt.shown_status.is_over:
        coaching = coaching._replace(hint=from_json(Facts, game.hint))
    lacks_chances = attempt.shows_chances and not (coaching.chances or coaching.refusal)
    try:
        if attempt.position.exploded:
            job = partial(loss_facts, attempt.position.view(), seconds=_VERDICT_SECONDS)
            return coaching._replace(verdict=visit.work(job))
        if lacks_chances and (attempt.status is Status.PLAYING or attempt.away):
            return coaching._replace(chances=fetch_chances(visit, attempt))
    except Refusal as refusal:
        return coaching._replace(refusal=refusal)
    return coaching
