"""The solver's answers for lessons and drills."""

from webapp.engine import Action, Game, Move, View

from ._budget import DEFAULT_SECONDS, Budget
from .adviser import Adviser, chances_for_advice
from .counting.one_clue import OneClueSolver
from .facts import Facts, Step, StoppedMove
from .proving.proofs import ProofFinder
from .reviewing.judge import tried_cells


def objection(position: Game, move: Move, allowed: int = 0) -> Facts | None:
    """Why a move is not proved by what is in view, or None. The set `allowed` may be guessed."""
    after = position.play(move)
    if after is position:
        return None
    if move.action in (Action.REVEAL, Action.CHORD):
        stop, proved = StoppedMove.OPENING, 0
        cells = [cell for cell in tried_cells(position, move) if not allowed >> cell & 1]
    else:
        stop, proved = StoppedMove.FLAGGING, 1
        cells = [move.cell] if after.flagged & ~position.flagged else []
    view, budget = position.view(), Budget(seconds=DEFAULT_SECONDS)
    found = chances_for_advice(OneClueSolver(view), budget)
    if not (doubted := [cell for cell in cells if found.chances[cell] != proved]):
        return None
    return Adviser(view, found, budget).objection(stop, max(doubted, key=found.chances.__getitem__))


def simple_steps(view: View) -> list[Step]:
    """All steps from one clue, or else all from two. With no time limit: for small boards only."""
    budget = Budget()
    return ProofFinder(view, chances_for_advice(OneClueSolver(view), budget), budget).simple_steps()
