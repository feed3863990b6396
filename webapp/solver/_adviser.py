"""Decides what a hint or a review says."""

from webapp.engine import View

from ._analysis import survey
from ._arguments import argued
from ._budget import Budget
from ._guess import best_guess
from ._position import FirstLook, neighbours
from ._proofs import Proofs
from .facts import AdviceKind, Choice, Facts, Misflag, Risk, Step

_SHORT_PROOF = 3  # steps; a longer one is taught a mine at a time
_BEFORE_THE_LOSS = str.maketrans("*X?W", "###F")


def hint_facts(view: View, seconds: float) -> Facts:
    if view.start is not None:
        return Facts(AdviceKind.SAFE, view.size.width, view.size.mines, start=view.start)
    return _Adviser(view, seconds).hint()


def loss_facts(view: View, seconds: float) -> Facts:
    hit = [cell for cell, symbol in enumerate(view.cells) if symbol == "X"]
    adviser = _Adviser(View(view.size, view.cells.translate(_BEFORE_THE_LOSS)), seconds)
    return adviser.review(hit, _misflag(view, hit))


def _misflag(view: View, hit: list[int]) -> Misflag | None:
    """A chord leaves this view, and so does a click that trusted the same flags."""
    around = neighbours(view.size.width, view.size.height)
    for at in around[hit[0]]:
        shown = "".join(view.cells[cell] for cell in around[at])
        looked_complete = view.cells[at] == str(shown.count("F") + shown.count("W"))
        if looked_complete and shown.count("X") == shown.count("W") == len(hit):
            return Misflag(at, tuple(cell for cell in around[at] if view.cells[cell] == "W"))
    return None


class _Adviser:
    def __init__(self, view: View, seconds: float) -> None:
        self._view, self._budget = view, Budget(seconds=seconds)
        self._found = survey(FirstLook(view).position(), self._budget.part(0.6))
        self._exact = self._found.census is not None
        self._safe = set(self._found.cells_at(0))
        self._proofs = Proofs(view, self._found, self._budget.part(0.8))

    def hint(self) -> Facts:
        if wrong := self._safe & self._proofs.flags:
            return self._settling(AdviceKind.WRONG_FLAG, wrong)
        proof = self._easiest_proof()
        if proof and proof[-1].safe:
            return self._facts(AdviceKind.SAFE, proof, proof[-1].safe[0])
        if proof:
            facts = self._facts(AdviceKind.MINE, proof, proof[-1].mines[0])
            return facts if self._safe else self._with_guess(facts)
        if self._safe:
            return self._facts(AdviceKind.SAFE, [], min(self._safe))
        return self._with_guess(self._facts(AdviceKind.GUESS, []))

    def review(self, hit: list[int], misflag: Misflag | None) -> Facts:
        risk = self._risk(max(hit, key=self._found.chances.__getitem__))
        if risk.chance == 1:
            facts = self._settling(AdviceKind.PROVED_MINE, {risk.cell})
        elif self._safe:
            facts = self._settling(AdviceKind.NEEDLESS_GUESS, self._safe)
            facts = facts._replace(exact=self._exact)
        elif not self._exact:
            facts = self._facts(AdviceKind.UNDECIDED, [])._replace(exact=False)
        else:
            choice = self._choice()
            was_as_good = risk == choice.best or (
                risk.chance == choice.best.chance and not choice.safer
            )
            facts = self._facts(AdviceKind.FORCED_GUESS, [])
            facts = facts._replace(choice=choice, was_unlucky=was_as_good and not misflag)
        if misflag:
            numbers = dict(facts.numbers) | {misflag.at: int(self._view.cells[misflag.at])}
            facts = facts._replace(misflag=misflag, numbers=tuple(numbers.items()))
        return facts._replace(hit=risk)

    def _easiest_proof(self) -> list[Step]:
        """A safe cell if one is a short way off; otherwise the first mine on the way."""
        wanted = self._safe | set(self._found.cells_at(1)) - self._proofs.flags
        proof = self._proofs.prove(wanted) if wanted else []
        if proof and not proof[-1].safe:
            proof = self._proofs.prove_by_single_clues(self._safe) or proof
        return proof if len(proof) <= _SHORT_PROOF else proof[:1]

    def _settling(self, kind: AdviceKind, cells: set[int]) -> Facts:
        """With the proof of whichever of these certain cells is easiest."""
        proof = self._proofs.prove(cells)
        if not proof:
            return self._facts(kind, [], min(cells))
        cell = min(cells.intersection(proof[-1].safe + proof[-1].mines))
        return self._facts(kind, [*proof[:-1], proof[-1].naming_first([cell])], cell)

    def _with_guess(self, facts: Facts) -> Facts:
        if all(chance == 1 for chance in self._found.chances.values()):
            raise ValueError("every safe cell is open: there is no hint to give")
        return facts._replace(choice=self._choice(), exact=self._exact)

    def _choice(self) -> Choice:
        cell, motive = best_guess(self._found, self._budget)
        chances = self._found.chances
        safest = min(chances, key=lambda cell: (chances[cell], cell))
        safer = self._risk(safest) if chances[safest] < chances[cell] else None
        return Choice(self._risk(cell), motive, safer, is_flagged=cell in self._proofs.flags)

    def _risk(self, cell: int) -> Risk:
        return Risk(cell, self._found.chances[cell])

    def _facts(self, kind: AdviceKind, proof: list[Step], settled: int | None = None) -> Facts:
        size, cells = self._view.size, self._view.cells
        numbers = {clue.at: int(cells[clue.at]) for step in proof for clue in step.clues}
        return Facts(
            kind,
            size.width,
            size.mines,
            settled=settled,
            proof=tuple(argued(step, size, self._budget) for step in proof),
            numbers=tuple(numbers.items()),
        )
