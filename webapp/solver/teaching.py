"""What lessons and drills ask of the solver. Internal."""

from webapp.engine import Action, Game, Move, View

from ._budget import DEFAULT_SECONDS, Budget
from .adviser import Adviser, first_survey
from .counting.one_clue import FirstLook
from .facts import Facts, Step, Stop
from .proving.proofs import Proofs
from .reviewing.judge import tried_cells


def objection(position: Game, move: Move, allowed: int = 0) -> Facts | None:
    """Why a move is not proved by what is in view, or None. The set `allowed` may be guessed."""
    after = position.play(move)
    if after is position:
        return None
    if move.action in (Action.REVEAL, Action.CHORD):
        stop, proved = Stop.OPENING, 0
        cells = [cell for cell in tried_cells(position, move) if not allowed >> cell & 1]
    else:
        stop, proved = Stop.FLAGGING, 1
        cells = [move.cell] if after.flagged & ~position.flagged else []
    view, budget = position.view(), Budget(seconds=DEFAULT_SECONDS)
    found = first_survey(FirstLook(view), budget)
    if not (doubted := [cell for cell in cells if found.chances[cell] != proved]):
        return None
    return Adviser(view, found, budget).objection(stop, max(doubted, key=found.chances.__getitem__))


def plain_steps(view: View) -> list[Step]:
    """All that one clue shows now, or else all that two do. The view must be small."""
    budget = Budget()
    return Proofs(view, first_survey(FirstLook(view), budget), budget).plain_steps()
