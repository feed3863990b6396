"""What the solver has to say about a view."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from werkzeug.exceptions import TooManyRequests

from webapp.engine import Status, View
from webapp.solver import Advice, analyse, hint, review_loss

from . import _workers
from ._cells import Odds

_REVIEW_SECONDS = 0.5  # the loss itself is shown only when this is done


class Coaching(NamedTuple):
    title: str = ""
    kind: str = ""
    sentences: Sequence[str] = ()
    highlights: dict[int, str] = {}  # noqa: RUF012 (never changed)
    odds: Odds | None = None


def _from_advice(title: str, advice: Advice) -> Coaching:
    roles = {"clue": advice.clues, "mine": advice.mines, "guess": advice.guess, "safe": advice.safe}
    highlights = {cell: role for role, cells in roles.items() for cell in cells}
    return Coaching(title, advice.kind, advice.sentences, highlights)


def coach(view: View, *, wants_hint: bool, wants_odds: bool) -> Coaching:
    try:
        if view.status is Status.LOST:
            review = _workers.run(partial(review_loss, view, seconds=_REVIEW_SECONDS))
            return _from_advice("Why did I lose?", review)
        if view.status is Status.PLAYING:
            return _help(view, wants_hint, wants_odds)
    except TooManyRequests as refusal:
        return Coaching("One moment", sentences=[str(refusal.description)])
    if wants_hint and view.status is Status.READY:
        return Coaching("Hint", sentences=["Open any cell to begin. Hints work from its numbers."])
    return Coaching()


def _help(view: View, wants_hint: bool, wants_odds: bool) -> Coaching:
    seconds = _workers.SOLVER_SECONDS / (2 if wants_hint and wants_odds else 1)
    coaching = Coaching()
    if wants_hint:
        coaching = _from_advice("Hint", _workers.run(partial(hint, view, seconds=seconds)))
    if not wants_odds:
        return coaching
    analysis = _workers.run(partial(analyse, view, seconds=seconds))
    coaching = coaching._replace(odds=Odds(analysis.probabilities, analysis.exact))
    if analysis.exact:
        return coaching
    warning = "This position is too large to count in time, so chances with ~ are estimates."
    title = coaching.title or "Estimated chances"
    return coaching._replace(title=title, sentences=[*coaching.sentences, warning])
