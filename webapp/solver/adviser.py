"""Finds what a hint or the verdict on a move says, as `Facts` and not yet in words."""

from collections.abc import Sequence

from webapp.engine import Status, View

from ._budget import Budget
from .counting.analysis import CellChances, find_chances
from .counting.one_clue import OneClueSolver
from .facts import AdviceKind, Choice, Facts, Risk, Step, StoppedMove, WrongFlags
from .guessing.guess import best_guess, safest_cell
from .proving.proofs import ProofFinder

_SHORT_PROOF = 3  # A player who flags is told a proof of more steps than this one mine at a time.
_BEFORE_THE_LOSS = str.maketrans("*X?W", "###F")


def hint_facts(view: View, *, seconds: float, near: int | None = None) -> Facts:
    """Find what `hint` says, without wording it."""
    size = view.size
    if view.status not in (Status.READY, Status.PLAYING):
        raise ValueError(f"a game that is {view.status} has no hint")
    if near is not None and not 0 <= near < size.area:
        raise ValueError(f"cell {near} is off the {size.width}×{size.height} board")
    if view.start is not None:
        return Facts(AdviceKind.SAFE, width=size.width, total_mines=size.mines, start=view.start)
    return adviser_for(view, seconds, near).hint()


def loss_facts(view: View, *, seconds: float) -> Facts:
    """Find what `review_loss` says, without wording it."""
    if view.status is not Status.LOST or "X" not in view.cells:
        raise ValueError("only a lost game can be reviewed")
    hit = [cell for cell, symbol in enumerate(view.cells) if symbol == "X"]
    adviser = adviser_for(View(view.size, view.cells.translate(_BEFORE_THE_LOSS)), seconds)
    return adviser.review(hit, find_wrong_flags(view, hit))


def adviser_for(view: View, seconds: float, near: int | None = None) -> "Adviser":
    budget = Budget(seconds=seconds)
    return Adviser(view, chances_for_advice(OneClueSolver(view), budget), budget, near)


def chances_for_advice(one_clue: OneClueSolver, budget: Budget) -> CellChances:
    """Find the chances in part of the budget, leaving the rest for a proof or a guess."""
    return find_chances(one_clue.position(), budget.part(0.6))


def find_wrong_flags(view: View, hit: list[int]) -> WrongFlags | None:
    """The wrong flags, if any, that made a number beside the mines `hit` look complete."""
    around = view.size.grid.neighbours
    for at in around[hit[0]]:
        shown = "".join(view.cells[cell] for cell in around[at])
        looked_complete = view.cells[at] == str(shown.count("F") + shown.count("W"))
        if looked_complete and shown.count("X") == shown.count("W") == len(hit):
            return WrongFlags(at, tuple(cell for cell in around[at] if view.cells[cell] == "W"))
    return None


class Adviser:
    """Gives the advice for one view, whose chances are already `found`."""

    def __init__(
        self, view: View, found: CellChances, budget: Budget, near: int | None = None
    ) -> None:
        self._view, self._found, self._budget = view, found, budget
        self._exact = self._found.counted is not None
        self.safe = set(self._found.cells_at(0))
        self._proofs = ProofFinder(view, self._found, self._budget.part(0.8), near)

    def hint(self) -> Facts:
        if wrong := self.safe & self._proofs.flags:
            return self._with_proof(AdviceKind.WRONG_FLAG, wrong)
        proof = self._easiest_proof()
        if proof and proof[-1].safe:
            return self._facts(AdviceKind.SAFE, proof, proof[-1].safe[0])
        if proof:
            facts = self._facts(AdviceKind.MINE, proof, proof[-1].mines[0])
            return facts if self.safe else self._with_guess(facts)
        if self.safe:
            return self._facts(AdviceKind.SAFE, [], min(self.safe))
        return self._with_guess(self._facts(AdviceKind.GUESS, []))

    def hindsight(self) -> Facts:
        """The hint for a past position: the safe cell that is easiest to prove, or a guess."""
        if self.safe:
            facts = self._with_proof(AdviceKind.SAFE, self.safe)
        else:
            facts = self._with_guess(self._facts(AdviceKind.GUESS, []))
        return facts._replace(in_hindsight=True)

    def proof_of_safe(self, cells: set[int]) -> Facts:
        """The proof of whichever of these safe cells is easiest."""
        return self._with_proof(AdviceKind.SAFE, cells)

    def proof_of_mine(self, cell: int) -> Facts:
        return self._with_proof(AdviceKind.MINE, {cell})

    def next_move(self) -> Risk | None:
        """A safe cell, or else the best guess."""
        if self.safe:
            return self._risk(min(self.safe))
        return self._choice().best if self._exact else None

    def review(
        self,
        hit: Sequence[int],
        misflag: WrongFlags | None,
        *,
        survived: bool = False,
        chord_risk: float | None = None,
    ) -> Facts:
        risk = self._risk(max(hit, key=self._found.chances.__getitem__))
        if risk.chance == 1:
            facts = self._with_proof(AdviceKind.PROVED_MINE, {risk.cell})
        elif self.safe:
            facts = self._with_proof(AdviceKind.NEEDLESS_GUESS, self.safe)
            facts = facts._replace(exact=self._exact)
        elif not self._exact:
            facts = self._facts(AdviceKind.UNDECIDED, [])._replace(exact=False)
        else:
            facts = self._facts(AdviceKind.FORCED_GUESS, [])._replace(choice=self._choice())
        if misflag:
            numbers = dict(facts.numbers) | {misflag.at: int(self._view.cells[misflag.at])}
            facts = facts._replace(misflag=misflag, numbers=tuple(numbers.items()))
        facts = facts._replace(hit=risk, chord_risk=chord_risk)
        return facts._replace(was_unlucky=facts.was_best and not survived)

    def objection(self, stop: StoppedMove, cell: int) -> Facts:
        """Why the cell may not be opened, or flagged. It gives no other cell away."""
        risk = self._risk(cell)
        if risk.chance in (0, 1):
            kind = AdviceKind.PROVED_MINE if risk.chance else AdviceKind.WRONG_FLAG
            facts = self._with_proof(kind, {cell})
        else:
            kind = AdviceKind.NEEDLESS_GUESS if self.safe else AdviceKind.FORCED_GUESS
            facts = self._facts(kind, [])._replace(exact=self._exact)
        return facts._replace(hit=risk, stop=stop)

    def _easiest_proof(self) -> list[Step]:
        """The proof of a safe cell. For a player who flags, it may stop at a mine on the way."""
        # A player who sets no flags has no use for a hint that only shows a mine.
        if not self._proofs.flags:
            return self._proofs.prove(self.safe) if self.safe else []
        wanted = self.safe | set(self._found.cells_at(1)) - self._proofs.flags
        proof = self._proofs.prove(wanted) if wanted else []
        if proof and not proof[-1].safe:
            proof = self._proofs.prove_by_single_clues(self.safe) or proof
        return proof if len(proof) <= _SHORT_PROOF else proof[:1]

    def _with_proof(self, kind: AdviceKind, cells: set[int]) -> Facts:
        """Facts with the proof of whichever of these certain cells is easiest."""
        proof = self._proofs.prove(cells)
        if not proof:
            return self._facts(kind, [], min(cells))
        cell = min(cells.intersection(proof[-1].safe + proof[-1].mines))
        return self._facts(kind, proof, cell)

    def _with_guess(self, facts: Facts) -> Facts:
        if all(chance == 1 for chance in self._found.chances.values()):
            raise ValueError("every safe cell is open: there is no hint to give")
        return facts._replace(choice=self._choice(), exact=self._exact)

    def _choice(self) -> Choice:
        cell, motive, fifty_fifty = best_guess(self._found, self._budget)
        chances = self._found.chances
        safest = safest_cell(chances)
        safer = self._risk(safest) if chances[safest] < chances[cell] else None
        return Choice(self._risk(cell), motive, safer, cell in self._proofs.flags, fifty_fifty)

    def _risk(self, cell: int) -> Risk:
        return Risk(cell, self._found.chances[cell])

    def _facts(self, kind: AdviceKind, proof: list[Step], settled: int | None = None) -> Facts:
        size, cells = self._view.size, self._view.cells
        numbers = {clue.at: int(cells[clue.at]) for step in proof for clue in step.clues}
        return Facts(
            kind,
            width=size.width,
            total_mines=size.mines,
            settled=settled,
            proof=tuple(proof),
            numbers=tuple(numbers.items()),
        )
