"""What one move of a game was worth, by the view before it."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.engine import Action, Game, Move, View
from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver.adviser import Adviser, first_survey, misflag
from webapp.solver.counting.analysis import Survey
from webapp.solver.counting.groups import count_group, split
from webapp.solver.counting.one_clue import FirstLook
from webapp.solver.counting.whole_board import ratio, take_census
from webapp.solver.facts import AdviceKind, Clue, Facts, Risk

_SECONDS_A_MOVE = 1.0
_SECONDS_A_THINK = 0.3
_LONGEST_PROOF = 40_000  # characters of its repr, which is longer than its JSON


class Finding(NamedTuple):
    kind: AdviceKind = AdviceKind.UNDECIDED
    risk: float | None = None
    better: Risk | None = None
    facts: Facts | None = None


def tried_cells(before: Game, move: Move) -> tuple[int, ...]:
    """What a move that changed the board set out to open."""
    if move.action is Action.CHORD:
        grid = before.size.grid
        return tuple(grid.unpack(grid.around(move.cell) & ~before.opened & ~before.flagged))
    return (move.cell,) if move.action is Action.REVEAL else ()


class Judge:
    """Remembers the cells that it has proved safe, since more numbers never undo a proof."""

    def __init__(self) -> None:
        self._safe: set[int] = set()

    def knows_safe(self, cells: Sequence[int]) -> bool:
        return self._safe.issuperset(cells)

    def weigh(
        self, view: View, tried: Sequence[int], *, lost: View | None = None, in_full: bool = True
    ) -> Finding | None:
        """None if all the cells were provably safe. `lost` is the view after a losing move."""
        look = FirstLook(view)
        self._safe.update(look.safe())
        if self.knows_safe(tried):
            return None
        budget = Budget(seconds=_SECONDS_A_MOVE)
        found = first_survey(look, budget)
        self._safe.update(found.cells_at(0))
        if self.knows_safe(tried):
            return None
        if found.census is None and not lost:  # with more time, the move might be proved safe
            return Finding()
        risk = _joint_risk(found, tried, budget)
        if not in_full:
            is_needless = 0 in found.chances.values()
            return Finding(
                AdviceKind.NEEDLESS_GUESS if is_needless else AdviceKind.FORCED_GUESS, risk
            )
        adviser = Adviser(view, found, budget)
        hit = [cell for cell in tried if lost and lost.cells[cell] == "X"]
        facts = adviser.review(
            hit or tried,
            misflag(lost, hit) if lost else None,
            survived=not lost,
            chord_risk=risk if len(tried) > 1 else None,
        )
        if facts.kind is AdviceKind.PROVED_MINE:
            return Finding(facts.kind, 1.0, adviser.way_on(), _bounded(facts))
        return Finding(facts.kind, risk, _better(facts), _bounded(facts))


def what_was_there(view: View) -> Finding:
    budget = Budget(seconds=_SECONDS_A_THINK)
    facts = Adviser(view, first_survey(FirstLook(view), budget), budget).hindsight()
    return Finding(facts.kind, None, _better(facts), _bounded(facts))


def _joint_risk(found: Survey, tried: Sequence[int], budget: Budget) -> float | None:
    """The chance of a mine in any of the cells: the layouts lost to a clue that forbids one."""
    position, census, chances = found
    if census is None:
        return None
    risky = tuple(cell for cell in tried if chances[cell])
    if (worst := max(chances[cell] for cell in risky)) == 1 or len(risky) == 1:
        return worst
    try:
        parts = split([*position.clues, Clue(-1, 0, risky)])
        groups = [count_group(part, budget) for part in parts]
        clear = take_census(groups, position.interior(), position.mines_left, budget)
    except OverBudgetError:
        return None
    return ratio(census.total - clear.total, census.total)


def _better(facts: Facts) -> Risk | None:
    if facts.settled is not None:
        return Risk(facts.settled, 0.0)
    return facts.choice.best if facts.choice and not facts.was_best else None


def _bounded(facts: Facts) -> Facts:
    if len(repr(facts.proof)) <= _LONGEST_PROOF:
        return facts
    numbers = [own for own in facts.numbers if facts.misflag and own[0] == facts.misflag.at]
    return facts._replace(proof=(), numbers=tuple(numbers), is_proof_too_long=True)
