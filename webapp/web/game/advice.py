"""What the solver says of a position, worded once for both the card and the board's marks."""

from typing import Literal, NamedTuple

from flask import request

from webapp.course import lesson_against
from webapp.play.game.coach import Coaching
from webapp.solver.facts import Facts
from webapp.solver.wording import Mark, Pointed, in_steps
from webapp.web.http.forms import whole_number


class Telling(NamedTuple):
    """Advice in `steps`, of which the first is its conclusion, and the one that is `shown`."""

    steps: list[Pointed]
    shown: int = 0

    @property
    def marks(self) -> dict[int, Mark]:
        return self.steps[self.shown].marks


class Advice(NamedTuple):
    role: Literal["objection", "hint", "verdict"]
    facts: Facts
    said: Telling

    @property
    def lesson(self) -> str | None:
        return lesson_against(self.facts)


def telling(facts: Facts, *, is_current: bool = True) -> Telling:
    """Word advice. The page's current advice is at the step that the address names."""
    steps = in_steps(facts)
    asked = whole_number("proof", 0, default=0) if is_current and request.method == "GET" else 0
    return Telling(steps, min(asked, len(steps) - 1))


def advice_of(coaching: Coaching | None) -> Advice | None:
    match coaching:
        case Coaching(objection=Facts() as facts):
            return Advice("objection", facts, telling(facts))
        case Coaching(hint=Facts() as facts):
            return Advice("hint", facts, telling(facts))
        case Coaching(verdict=Facts() as facts):
            return Advice("verdict", facts, telling(facts))
    return None
