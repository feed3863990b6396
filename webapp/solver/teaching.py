"""The solver's answers for lessons, drills, puzzles and a room's projector."""

from time import monotonic

from webapp.engine import Action, Game, Layout, Move, View

from ._budget import DEFAULT_SECONDS, Budget
from .adviser import Adviser, adviser_for, chances_for_advice
from .counting.one_clue import OneClueSolver
from .facts import AdviceKind, Facts, Rule, Step, StoppedMove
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


def failure(position: Game, move: Move) -> Facts | None:
    """Why a move that opens cells is not proved, with the proof of a safe cell. None if it is."""
    if (stopped := objection(position, move)) is None:
        return None
    missed = adviser_for(position.view(), DEFAULT_SECONDS, move.cell).hindsight()
    return missed._replace(
        kind=AdviceKind.NEEDLESS_GUESS, hit=stopped.hit, stop=stopped.stop, in_hindsight=False
    )


def nudge(view: View, *, seconds: float, near: int | None = None) -> Facts:
    """Where to look for the easiest proof of a safe cell. It holds nothing of that proof."""
    facts = adviser_for(view, seconds, near).hindsight()
    ideas = [step for step in facts.proof if step.rule is not Rule.ONE_CLUE] or facts.proof
    clues = {clue.at for step in ideas[:1] for clue in step.clues}
    return Facts(
        AdviceKind.SAFE,
        facts.width,
        facts.total_mines,
        numbers=tuple(clue for clue in facts.numbers if clue[0] in clues),
        is_nudge=True,
        needs_count=any(step.rule is Rule.MINE_COUNT for step in ideas[:1]),
    )


def proof_of_mine(layout: Layout, mine: int, *, seconds: float) -> tuple[View, Facts] | None:
    """The first view that proves a mine, as logic goes on from the start, and that proof."""
    size, budget = layout.size, Budget(seconds=seconds)
    opened, flagged = Game.from_layout(layout).play(Move(Action.REVEAL, 0)).opened, 0
    numbers = size.grid.neighbour_counts(layout.mines).to_bytes(size.area, "little")
    zeros, give_up_at = (
        size.grid.everything & ~size.grid.spread(layout.mines),
        monotonic() + seconds,
    )
    while monotonic() < give_up_at:
        signs = dict.fromkeys(size.grid.unpack(flagged), "F")
        signs |= {cell: str(numbers[cell]) for cell in size.grid.unpack(opened)}
        view = View(size, "".join(signs.get(cell, "#") for cell in range(size.area)))
        found = chances_for_advice(OneClueSolver(view), budget)
        if found.chances[mine] == 1:
            return view, Adviser(view, found, budget).proof_of_mine(mine)
        safe, flagged = (size.grid.pack(found.cells_at(chance)) for chance in (0, 1))
        if not safe:
            break
        opened |= size.grid.flood(safe, through=zeros, within=layout.safe & ~opened)
    return None


def simple_steps(view: View) -> list[Step]:
    """All steps from one clue, or else all from two. With no time limit: for small boards only."""
    budget = Budget()
    return ProofFinder(view, chances_for_advice(OneClueSolver(view), budget), budget).simple_steps()
