"""Strict rules: a guess is safe when there is no better move, and loses when there is one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from operator import or_
from random import Random

from webapp.engine import Action, Game, Move

from ._budget import DEFAULT_SECONDS, Budget, OverBudgetError
from .ahead import cells_ahead
from .counting.analysis import find_chances
from .counting.groups import Group, count_group, split
from .counting.one_clue import OneClueSolver
from .counting.position import Position
from .counting.whole_board import random_mines
from .reviewing.judge import tried_cells


class TooHardError(ValueError):
    """A move tries a mine in a position that could not be counted in time."""


def play_strictly(game: Game, move: Move, rng: Random, *, seconds: float = DEFAULT_SECONDS) -> Game:
    """The game after a move by Strict rules, with its mines laid again if the result needs that.

    The game must have a layout. Raises `TooHardError`, after which another move can be made.
    """
    move, budget = Move(*move), Budget(seconds=seconds)
    if not game.opened or game.play(move) is game:
        return game.play(move)
    # A chord's cells are tried one by one, each in the position that the others have left.
    trial = game
    for cell in _in_order(game, tried_cells(game, move), budget):
        if not (trial.opened >> cell & 1 or trial.status.is_over):
            trial = _judged(trial, cell, rng, budget).play(Move(Action.REVEAL, cell))
    return replace(game, layout=trial.layout).play(move)


def is_plainly_safe(game: Game, move: Move) -> bool:
    """Whether Strict rules leave a move as it is, as far as one clue or two can tell."""
    if not (game.layout and game.opened) or game.play(move) is game:
        return True
    tried = tried_cells(game, move)
    return not tried or cells_ahead(
        game.layout, game.opened, 1, move.cell, floods=False
    ).keys() >= {*tried}


def _in_order(game: Game, cells: tuple[int, ...], budget: Budget) -> Iterable[int]:
    if len(cells) < 2:
        return cells
    chances = find_chances(OneClueSolver(game.view()).position(), budget.part(0.4)).chances
    return sorted(cells, key=lambda cell: chances[cell] > 0)


def _judged(game: Game, cell: int, rng: Random, budget: Budget) -> Game:
    """The game with a layout on which opening the cell does what the rules say."""
    layout, grid = game.layout, game.size.grid
    assert layout
    if is_plainly_safe(game, Move(Action.REVEAL, cell)):
        return game
    is_mine = bool(layout.mines >> cell & 1)
    position, counted, chances = find_chances(
        OneClueSolver(game.view()).position(), budget.part(0.6)
    )
    if chances[cell] in (0, 1):
        return game
    try:
        if counted is None:
            raise OverBudgetError
        safe, mines = ([c for c in position.unknown if chances[c] == sure] for sure in (0, 1))
        position = position.settle(safe, mines)
        # While a safe cell exists, mines move only within a closed region. So the numbers that a
        # page was sent ahead stay true.
        region = _closed_region(position, cell, budget) if position.safe else position.unknown
        if is_mine == (region is None):
            return game
        part = grid.pack(region or position.unknown)
        result = position.settle([cell], []) if is_mine else position.settle([], [cell])
        left = (layout.mines & part).bit_count() - (not is_mine)
        laid = grid.pack(random_mines(*_parts(result, part, budget), left, rng, budget))
        laid |= (not is_mine) << cell
    except OverBudgetError:
        if is_mine:
            raise TooHardError("this position is too hard to judge in time") from None
        return game
    return replace(game, layout=replace(layout, mines=layout.mines & ~part | laid))


def _closed_region(position: Position, cell: int, budget: Budget) -> list[int] | None:
    """The uncertain cells that are joined to this one, if nothing outside can ever tell of them."""
    grid = position.size.grid
    uncertain, clues = grid.pack(position.unknown), grid.pack(clue.at for clue in position.clues)
    region, before = 1 << cell, 0
    while region != before:
        around = grid.spread(region)
        region, before = (around | grid.spread(around & clues)) & uncertain, region
    if grid.spread(region) & grid.pack(position.safe):
        return None
    inside, outside = (
        set(_counts(position, part, budget)) for part in (region, uncertain ^ region)
    )
    fitting = [count for count in inside if position.mines_left - count in outside]
    return grid.unpack(region) if len(fitting) == 1 else None


def _parts(position: Position, cells: int, budget: Budget) -> tuple[list[Group], list[int]]:
    """The groups of clues, and the cells that touch none, within a set that cuts no group."""
    clues = [clue for clue in position.clues if cells >> clue.cells[0] & 1]
    interior = [cell for cell in position.interior() if cells >> cell & 1]
    return [count_group(part, budget) for part in split(clues)], interior


def _counts(position: Position, cells: int, budget: Budget) -> Iterator[int]:
    """The numbers of mines that the clues allow in a set of cells."""
    groups, interior = _parts(position, cells, budget)
    possible = (2 << len(interior)) - 1  # a bit for each number
    for group in groups:
        own = (count for count, ways in enumerate(group.layouts, group.fewest) if ways)
        possible = reduce(or_, [possible << count for count in own])
    return (count for count in range(possible.bit_length()) if possible >> count & 1)
