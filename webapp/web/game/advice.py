"""What the solver says of a position, worded once for both the card and the board's marks."""

from typing import Literal, NamedTuple

from webapp.play.game.coach import Coaching
from webapp.solver.facts import Facts
from webapp.solver.wording import Pointed, pointed


class WordedAdvice(NamedTuple):
    role: Literal["objection", "hint", "verdict"]
    facts: Facts
    said: Pointed


def advice_of(coaching: Coaching | None) -> WordedAdvice | None:
    match coaching:
        case Coaching(objection=Facts() as facts):
            return WordedAdvice("objection", facts, pointed(facts))
        case Coaching(hint=Facts() as facts):
            return WordedAdvice("hint", facts, pointed(facts))
        case Coaching(verdict=Facts() as facts):
            return WordedAdvice("verdict", facts, pointed(facts))
    return None
