"""A short log that reaches the same position as a long one, to play on from. Internal."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from ._game import Action, Game, Move
from .attempt import Attempt
from .turns import Command, Turn


class _Effect(NamedTuple):
    """A turn that changed the board, after that much play."""

    turn: Turn
    time_ms: int
    before: Game
    after: Game


def shortened(attempt: Attempt, turns: Iterable[Turn], now: int) -> list[Turn]:
    """The turns without idle clicks, help, pauses, undone moves and marks that cancel out.

    Their number is bounded by the board's area, and their clock reads `now` what it did at the end.
    """
    effects: list[_Effect] = []
    for turn in turns:
        before, attempt = attempt.position, attempt.play(turn)
        if attempt.position == before:
            continue
        if turn.input is Command.UNDO:
            effects.pop()
        else:
            effects.append(_Effect(turn, attempt.own.ms, before, attempt.position))
    began = now - attempt.own.ms
    kept = _with_marks_joined(effects)
    timed = ((each.turn, began + each.time_ms) for each in kept)
    return [turn._replace(clicked_at=at, received_at=at, waited_ms=0) for turn, at in timed]


def _with_marks_joined(effects: list[_Effect]) -> Iterable[_Effect]:
    """Replace several marks of one cell by their result, unless a move nearby came between."""
    kept: dict[object, list[_Effect]] = {}
    times_used = Counter[int]()
    for number, effect in enumerate(effects):
        move, before, after = effect.turn.input, effect.before, effect.after
        if isinstance(move, Move) and move.action in (Action.FLAG, Action.MARK):
            key = move.cell, times_used[move.cell]
            steps = len(kept.pop(key, ())) + _mark(after, move.cell) - _mark(before, move.cell)
            kept[key] = [effect._replace(turn=Turn(Move(Action.MARK, move.cell), 0, 0))] * (
                steps % 3
            )
        else:
            kept[number], grid = [effect], after.size.grid
            clicked = 1 << move.cell if isinstance(move, Move) else 0
            times_used.update(grid.unpack(grid.spread(after.opened ^ before.opened | clicked)))
    return chain.from_iterable(kept.values())


def _mark(position: Game, cell: int) -> int:
    """How many times `Action.MARK` is needed to give a bare cell this one's mark."""
    return (position.flagged >> cell & 1) + 2 * (position.questioned >> cell & 1)
