"""Hints and the verdict on a lost game, worded in English."""

from dataclasses import dataclass, field

from webapp.engine import View
from webapp.language import ENGLISH, speaking

from ._budget import DEFAULT_SECONDS
from .adviser import hint_facts, loss_facts
from .facts import AdviceKind, Facts
from .wording import explain_facts


@dataclass(frozen=True, slots=True)
class Advice:
    """What to say, in English, and the cells to highlight. `safe` and `mines` are always proved.

    `exact` is false when the advice rests on an estimate. `facts` is internal.
    """

    kind: AdviceKind
    sentences: tuple[str, ...]
    safe: tuple[int, ...] = ()
    mines: tuple[int, ...] = ()
    clues: tuple[int, ...] = ()
    guess: tuple[int, ...] = ()
    exact: bool = True
    facts: Facts | None = field(default=None, kw_only=True, compare=False, repr=False)


def hint(view: View, *, seconds: float = DEFAULT_SECONDS, near: int | None = None) -> Advice:
    """Find a wrong flag, a safe cell or a mine, with its simplest proof; failing those, a guess.

    Of equally simple proofs, it gives the one that ends nearest the cell `near`.
    """
    return advice_from(hint_facts(view, seconds=seconds, near=near))


def review_loss(view: View, *, seconds: float = DEFAULT_SECONDS) -> Advice:
    """Judge the losing move by what the player could see before it."""
    return advice_from(loss_facts(view, seconds=seconds))


def advice_from(facts: Facts) -> Advice:
    with speaking(ENGLISH):
        sentences = explain_facts(facts)
    return Advice(
        facts.kind,
        sentences,
        safe=tuple(sorted(facts.safe)),
        mines=tuple(sorted(facts.mines)),
        clues=tuple(sorted(at for at, _ in facts.numbers)),
        guess=facts.guess,
        exact=facts.exact,
        facts=facts,
    )
