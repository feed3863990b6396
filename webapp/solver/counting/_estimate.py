"""Approximate chances for a position that is too hard to count."""

from contextlib import suppress
from math import exp, log

from webapp.solver._budget import Budget, OverBudgetError

from .groups import Group
from .position import Position

_ROUNDS = 30
_MARGIN = 0.001  # keeps an estimate clear of certainty


def estimate(position: Position, counted: list[Group], budget: Budget) -> dict[int, float]:
    """Scale the odds of each clue's cells in turn, until every clue has about its need."""
    if not position.unknown:
        return {}
    chances = dict.fromkeys(position.unknown, _clamp(position.mines_left / len(position.unknown)))
    sums = [(clue.need, clue.cells) for clue in position.clues]
    sums.append((position.mines_left, tuple(position.unknown)))
    with suppress(OverBudgetError):
        for _ in range(_ROUNDS):
            for need, cells in sums:
                budget.spend(len(cells))
                _rescale(chances, cells, need)
    interior = position.interior()
    density = chances[interior[0]] if interior else sum(chances.values()) / len(chances)
    for group in counted:
        own = _group_chances(group, density)
        chances |= {cell: chance for cell, chance in own.items() if cell in chances}
    return chances


def _rescale(chances: dict[int, float], cells: tuple[int, ...], need: int) -> None:
    expected = sum([chances[cell] for cell in cells]) / len(cells)
    wanted = _clamp(need / len(cells))
    factor = wanted * (1 - expected) / (expected * (1 - wanted))
    for cell in cells:
        raised = chances[cell] * factor
        chances[cell] = _clamp(raised / (raised + 1 - chances[cell]))


def _group_chances(group: Group, density: float) -> dict[int, float]:
    """A counted group's chances, as if the rest of the board had mines at this density."""
    log_odds = log(density / (1 - density))
    logs = {i: log(count) + i * log_odds for i, count in enumerate(group.layouts) if count}
    top = max(logs.values())
    weights = {i: exp(value - top) for i, value in logs.items()}
    total = sum(weights.values())
    chances: dict[int, float] = {}
    for box, in_box in zip(group.boxes, group.box_mines, strict=True):
        mines = sum(in_box[i] / group.layouts[i] * weight for i, weight in weights.items())
        chances |= dict.fromkeys(box, _clamp(mines / total / len(box)))
    return chances


def _clamp(chance: float) -> float:
    return _MARGIN if chance < _MARGIN else 1 - _MARGIN if chance > 1 - _MARGIN else chance
