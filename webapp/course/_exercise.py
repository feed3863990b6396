"""A position to start from, and what to do in it."""

from functools import reduce
from typing import NamedTuple

from webapp.engine import Action, Game, Layout, Move, Status


class Exercise(NamedTuple):
    """A layout, the `setup` moves that lead to a position, and the sets of cells to act on."""

    layout: Layout
    setup: tuple[Move, ...]
    to_open: int
    to_flag: int

    @property
    def position(self) -> Game:
        return reduce(Game.play, self.setup, Game.from_layout(self.layout))

    def is_done(self, position: Game) -> bool:
        return has_reached(position, self.to_open, self.to_flag)


def has_reached(position: Game, to_open: int, to_flag: int) -> bool:
    """Whether these cells are opened and flagged. A win counts, since no flag can follow it."""
    missing = to_open & ~position.opened | to_flag & ~position.flagged
    return not missing or position.status is Status.WON


def setup_for(layout: Layout, opened: int, flagged: int) -> tuple[Move, ...]:
    """Moves that open and flag these cells, each of which changes the board."""
    game, grid, moves = Game.from_layout(layout), layout.size.grid, []
    for cell in sorted(grid.unpack(opened), key=layout.number):  # floods first
        if not game.opened >> cell & 1:
            moves.append(Move(Action.REVEAL, cell))
            game = game.play(moves[-1])
    return (*moves, *(Move(Action.FLAG, cell) for cell in grid.unpack(flagged)))
