"""The solver's answers for lessons, drills, puzzles and a room's projector."""

from collections.abc import Collection, Sequence
from math import dist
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
        cells = list(tried_cells(position, move))
    else:
        stop, proved = StoppedMove.FLAGGING, 1
        cells = [move.cell] if after.flagged & ~position.flagged else []
    view, budget = position.view(), Budget(seconds=DEFAULT_SECONDS)
    found = chances_for_advice(OneClueSolver(view), budget)
    is_guess = stop is StoppedMove.OPENING
    cells = [c for c in cells if not (is_guess and allowed >> c & 1 and found.chances[c] < 1)]
    if not (doubted := [cell for cell in cells if found.chances[cell] != proved]):
        return None
    return Adviser(view, found, budget).objection(stop, max(doubted, key=found.chances.__getitem__))


def answer(view: View, *, seconds: float, near: int | None, tried: int | None) -> Facts:
    """Prove a safe cell of a failed puzzle. If the cell `tried` is a mine, prove that first."""
    adviser = adviser_for(view, seconds, near if tried is None else tried)
    missed = adviser.proof_of_safe(adviser.safe)
    if tried is None or tried in adviser.safe or view.cells[tried] not in "#?":
        return missed
    stopped = adviser_for(view, seconds).objection(StoppedMove.OPENING, tried)
    if missed.proof and tried not in missed.mines:
        *earlier, last = missed.proof
        missed = missed._replace(
            proof=(*dict.fromkeys((*stopped.proof, *earlier)), last),
            numbers=tuple(dict(stopped.numbers + missed.numbers).items()),
        )
    return missed._replace(kind=AdviceKind.NEEDLESS_GUESS, hit=stopped.hit, stop=stopped.stop)


def drill_hint(view: View, *, seconds: float, near: int | None, goal: Collection[int]) -> Facts:
    """Give a hint for a position that one cell solves: a cell of the `goal`, if there is one."""
    adviser = adviser_for(view, seconds, near)
    wanted = adviser.safe.intersection(goal)
    return (adviser.proof_of_safe(wanted) if wanted else adviser.hint())._replace(
        is_one_enough=True
    )


def nudge(view: View, *, seconds: float, near: int | None = None) -> Facts:
    """Where to look for the easiest proof of a safe cell. It holds nothing of that proof."""
    facts = adviser_for(view, seconds, near).hindsight()
    return _where_to_look(facts, _ideas(facts)[:1])


def missed_idea(position: Game, mistake: Move | None) -> tuple[Facts, tuple[int, ...]]:
    """Find where to look for the safe cell nearest to a mistake, and the cells that it shows."""
    stopped = mistake and objection(position, mistake)
    hit, size = stopped.hit if stopped else None, position.size
    adviser = adviser_for(position.view(), DEFAULT_SECONDS)
    wanted = adviser.safe
    if hit and wanted:
        place = divmod(hit.cell, size.width)
        wanted = {min(sorted(wanted), key=lambda cell: dist(divmod(cell, size.width), place))}
    facts = adviser.proof_of_safe(wanted) if wanted else adviser.hindsight()
    look = _where_to_look(facts, [*_ideas(facts)[-1:], *facts.proof[-1:]])
    beside = (cell for at, _number in look.numbers for cell in size.grid.neighbours[at])
    return look._replace(hit=hit), tuple(sorted(adviser.safe & {*facts.targets, *beside}))


def _ideas(facts: Facts) -> Sequence[Step]:
    return [step for step in facts.proof if step.rule is not Rule.ONE_CLUE] or facts.proof


def _where_to_look(facts: Facts, steps: Sequence[Step]) -> Facts:
    clues = {clue.at for step in steps for clue in step.clues}
    return Facts(
        AdviceKind.SAFE,
        facts.width,
        facts.total_mines,
        numbers=tuple(clue for clue in facts.numbers if clue[0] in clues),
        is_nudge=True,
        needs_count=any(step.rule is Rule.MINE_COUNT for step in steps),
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
