"""Judges one move of a game by the view before it."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.engine import Action, Game, Move, View
from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver.adviser import Adviser, adviser_for, chances_for_advice, find_wrong_flags
from webapp.solver.counting.analysis import CellChances
from webapp.solver.counting.groups import count_group, split
from webapp.solver.counting.one_clue import OneClueSolver
from webapp.solver.counting.whole_board import count_board, ratio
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
    """The cells that a move set out to open. The move must have changed the board."""
    if move.action is Action.CHORD:
        grid = before.size.grid
        return tuple(grid.unpack(grid.around(move.cell) & ~before.opened & ~before.flagged))
    return (move.cell,) if move.action is Action.REVEAL else ()


class Judge:
    """Judges moves in turn. It remembers cells proved safe, since more numbers undo no proof."""

    def __init__(self) -> None:
        self._safe: set[int] = set()

    def knows_safe(self, cells: Sequence[int]) -> bool:
        return self._safe.issuperset(cells)

    def judge_move(
        self, view: View, tried: Sequence[int], *, lost: View | None = None, in_full: bool = True
    ) -> Finding | None:
        """The verdict, or None for a provably safe move. `lost` is the view after a loss."""
        one_clue = OneClueSolver(view)
        self._safe.update(one_clue.safe())
        if self.knows_safe(tried):
            return None
        budget = Budget(seconds=_SECONDS_A_MOVE)
        found = chances_for_advice(one_clue, budget)
        self._safe.update(found.cells_at(0))
        if self.knows_safe(tried):
            return None
        if found.counted is None and not lost:  # with more time, the move might be proved safe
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
            find_wrong_flags(lost, hit) if lost else None,
            survived=not lost,
            chord_risk=risk if len(tried) > 1 else None,
        )
        if facts.kind is AdviceKind.PROVED_MINE:
            return Finding(facts.kind, risk=1.0, better=adviser.next_move(), facts=_trimmed(facts))
        return Finding(facts.kind, risk=risk, better=_better_cell(facts), facts=_trimmed(facts))


def judge_long_think(view: View) -> Finding:
    facts = adviser_for(view, _SECONDS_A_THINK).hindsight()
    return Finding(facts.kind, better=_better_cell(facts), facts=_trimmed(facts))


def _joint_risk(found: CellChances, tried: Sequence[int], budget: Budget) -> float | None:
    """The chance of a mine in any of the cells, by counting the layouts that have none there."""
    position, counted, chances = found
    if counted is None:
        return None
    risky = tuple(cell for cell in tried if chances[cell])
    if (worst := max(chances[cell] for cell in risky)) == 1 or len(risky) == 1:
        return worst
    try:
        parts = split([*position.clues, Clue(-1, 0, risky)])
        groups = [count_group(part, budget) for part in parts]
        clear = count_board(groups, position.interior(), position.mines_left, budget)
    except OverBudgetError:
        return None
    return ratio(counted.total - clear.total, counted.total)


def _better_cell(facts: Facts) -> Risk | None:
    if facts.settled is not None:
        return Risk(facts.settled, 0.0)
    return facts.choice.best if facts.choice and not facts.was_best else None


def _trimmed(facts: Facts) -> Facts:
    if len(repr(facts.proof)) <= _LONGEST_PROOF:
        return facts
    numbers = [own for own in facts.numbers if facts.misflag and own[0] == facts.misflag.at]
    return facts._replace(proof=(), numbers=tuple(numbers), is_proof_too_long=True)
