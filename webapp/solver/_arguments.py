"""Reasons that a person can follow, for the steps that the solver found by counting layouts."""

from collections.abc import Sequence
from contextlib import suppress

from webapp.engine import Size

from ._budget import Budget, OverBudgetError
from ._groups import count_group, mine_range, split
from ._position import ImpossiblePositionError, Position
from ._prover import Prover
from .facts import Clue, Consequence, Remainder, Rule, Share, Sharing, Span, Step, Supposition

_MOST_SHARES = 4
_MOST_CONSEQUENCES = 3


def argued(step: Step, size: Size, budget: Budget) -> Step:
    if step.rule is Rule.GROUP:
        if sharing := _share_out(step):
            return step._replace(sharing=sharing)
        return step._replace(supposition=_refute(step, size))
    if step.remainder and 0 < step.remainder.mines < step.remainder.cells:
        with suppress(OverBudgetError):
            return step._replace(remainder=_with_spans(step, step.remainder, size, budget))
    return step


def _share_out(step: Step) -> Sharing | None:
    """The common case: one clue's need is divided among separate clues that overlap it."""
    for hub in step.clues:
        others = [clue for clue in step.clues if clue != hub]
        shared = [set(clue.cells).intersection(hub.cells) for clue in others]
        own = set(hub.cells).difference(*shared)
        if len(own) + sum(map(len, shared)) > len(hub.cells) or len(others) > _MOST_SHARES:
            continue
        if own.issuperset(step.safe + step.mines):
            if step.safe:
                mines = [clue.need - len(set(clue.cells).difference(hub.cells)) for clue in others]
                adds_up = min(mines) > 0 and sum(mines) == hub.need
            else:
                mines = [clue.need for clue in others]
                adds_up = sum(mines) + len(own) == hub.need
            if adds_up:
                return Sharing(hub, tuple(map(Share, (c.at for c in others), mines)), len(own))
    return None


def _refute(step: Step, size: Size) -> Supposition | None:
    """Suppose the opposite, and follow it one clue at a time, if a clash comes soon."""
    (cell,) = step.safe + step.mines
    prover, consequences = Prover(_position(step, size)), []
    try:
        prover.assume(cell, mine=bool(step.safe))
        while steps := prover.one_clue_steps(Budget()):
            for forced in steps:
                at = forced.clues[0].at
                if fresh := prover.clues[at].cells:
                    consequences.append(Consequence(at, fresh, are_mines=not forced.safe))
                    prover.take(forced)
    except ImpossiblePositionError:
        if len(consequences) <= _MOST_CONSEQUENCES:
            broken = next(c for c in prover.clues.values() if not 0 <= c.need <= len(c.cells))
            return Supposition(tuple(consequences), broken)
    return None


def _with_spans(step: Step, left: Remainder, size: Size, budget: Budget) -> Remainder:
    span = _span(step.clues, left.cells, budget)
    if left.mines in (span.fewest, span.most):
        return left._replace(span=span)
    cell, position = (step.safe + step.mines)[0], _position(step, size)
    opposite = position.settle((), [cell]) if step.safe else position.settle([cell], ())
    fewest, most = (n + bool(step.safe) for n in _span(opposite.clues, left.cells - 1, budget))
    return left._replace(span=span, supposed=Span(fewest, most))


def _span(clues: Sequence[Clue], cells: int, budget: Budget) -> Span:
    return Span(*mine_range([count_group(part, budget) for part in split(clues)], cells))


def _position(step: Step, size: Size) -> Position:
    return Position(size, [], [], [], list(step.clues))
