"""The mine that most players hit, as the part of the board that its proof needs."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from webapp.engine import Size
from webapp.play.refusals import Refusal
from webapp.play.room import results
from webapp.play.room.standings import RoomState
from webapp.play.visit import Visit
from webapp.web.game.advice import Telling, telling
from webapp.web.game.cells import Cell, Painter

_LEAST_SIDE = 7


class TrapCard(NamedTuple):
    hits: int
    players: int
    size: Size
    cells: list[Cell]
    said: Telling


def trap_card(visit: Visit, state: RoomState) -> TrapCard | None:
    with suppress(Refusal):  # the standings matter more than a busy solver
        if trap := results.trap(visit, state):
            return _card(trap)
    return None


def _card(trap: results.Trap) -> TrapCard:
    said, size = telling(trap.facts), trap.view.size
    marked = [trap.mine, *(cell for step in said.steps for cell in step.marks)]
    rows = _around([cell // size.width for cell in marked], size.height)
    columns = _around([cell % size.width for cell in marked], size.width)
    # Scripts number the part's cells from 0. Their spoken names stay those of the whole board.
    numbers = {cell: n for n, cell in enumerate(r * size.width + c for r in rows for c in columns)}
    # The proof may mark several mines, so the one that was hit is drawn as hit.
    signs = trap.view.cells
    view = replace(trap.view, cells=f"{signs[: trap.mine]}X{signs[trap.mine + 1 :]}")
    cells = [c._replace(number=numbers[c.number]) for c in Painter(view, said.marks).cells(numbers)]
    steps = [
        s._replace(marks={numbers[c]: mark for c, mark in s.marks.items()}) for s in said.steps
    ]
    part = Size(len(columns), len(rows), 0)
    return TrapCard(trap.hits, trap.players, part, cells, said._replace(steps=steps))


def _around(places: list[int], side: int) -> range:
    length = min(max(max(places) - min(places) + 3, _LEAST_SIDE), side)
    first = min(max((min(places) + max(places) + 1 - length) // 2, 0), side - length)
    return range(first, first + length)
