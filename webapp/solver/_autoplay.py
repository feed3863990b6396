"""Plays whole games, seeing only what a player would see."""

import signal
from collections.abc import Iterable, Iterator
from multiprocessing import get_context

from webapp.engine import Action, Game, Layout, Move, Status, View

from ._budget import Budget
from .counting.analysis import find_chances
from .counting.one_clue import OneClueSolver
from .guessing.guess import best_guess

_COUNTING_STEPS = 1_000_000
_GAMES_A_TASK = 4


def choose_cells(view: View) -> tuple[int, ...]:
    """The cells to open next: some that are provably safe, or else the one best guess.

    Flags count as covered. The answer depends on the view alone, never on the clock.
    """
    if view.status.is_over:
        raise ValueError("the game is over: there is no move to choose")
    if view.start is not None:
        return (view.start,)
    one_clue = OneClueSolver(view)
    if safe := one_clue.safe():
        return tuple(safe)
    found = find_chances(one_clue.position(), Budget(steps=_COUNTING_STEPS))
    return tuple(sorted(found.cells_at(0))) or (best_guess(found, Budget()).cell,)


def autoplay(layouts: Iterable[Layout], *, jobs: int = 1) -> Iterator[bool]:
    """Play each layout from its start, in `jobs` processes, and yield in order whether it won."""
    if jobs == 1:
        yield from map(_wins, layouts)
        return
    # Only the parent answers Ctrl-C; leaving the block ends the workers.
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(_wins, layouts, _GAMES_A_TASK)


def _wins(layout: Layout) -> bool:
    game = Game.from_layout(layout)
    while not game.status.is_over:
        for cell in choose_cells(game.view()):
            game = game.play(Move(Action.REVEAL, cell))
    return game.status is Status.WON
