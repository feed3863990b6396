"""Hints, and the verdict on a lost game."""

from dataclasses import dataclass, replace
from enum import StrEnum

from webapp.engine import Status, View

from ._analysis import Survey, survey
from ._budget import DEFAULT_SECONDS, Budget
from ._guess import Guess, Motive, best_guess
from ._position import FirstLook, place
from ._proofs import Proofs
from ._prover import Step
from ._wording import Narrator, percent

_SHORT_PROOF = 3  # steps; a longer one is taught a mine at a time
_BEFORE_THE_LOSS = str.maketrans("*X?W", "###F")
_MOTIVES = {
    Motive.ENDGAME: "trying every way to finish the game shows that no cell wins more often than"
    " the suggested one",
    Motive.LOOKAHEAD: "the suggested cell is more likely to show a number that helps you on",
}


class AdviceKind(StrEnum):
    SAFE = "safe"
    MINE = "mine"
    WRONG_FLAG = "wrong-flag"
    GUESS = "guess"
    PROVED_MINE = "proved-mine"
    NEEDLESS_GUESS = "needless-guess"
    FORCED_GUESS = "forced-guess"
    UNDECIDED = "undecided"


@dataclass(frozen=True, slots=True)
class Advice:
    """What to say, and the cells to highlight. `safe` and `mines` are always proved.

    `exact` is false when the advice rests on an estimate.
    """

    kind: AdviceKind
    sentences: tuple[str, ...]
    safe: tuple[int, ...] = ()
    mines: tuple[int, ...] = ()
    clues: tuple[int, ...] = ()
    guess: tuple[int, ...] = ()
    exact: bool = True


def hint(view: View, *, seconds: float = DEFAULT_SECONDS) -> Advice:
    """A wrong flag, a safe cell or a mine with its simplest proof; failing those, a guess."""
    if view.status not in (Status.READY, Status.PLAYING):
        raise ValueError(f"a game that is {view.status} has no hint")
    if view.start is not None:
        sentence = f"Open {place(view.size, view.start)}: the start is never a mine."
        return Advice(AdviceKind.SAFE, (sentence,), safe=(view.start,))
    return _Adviser(view, seconds).hint()


def review_loss(view: View, *, seconds: float = DEFAULT_SECONDS) -> Advice:
    """Judge the losing move by what the player could see before it."""
    hit = [cell for cell, symbol in enumerate(view.cells) if symbol == "X"]
    if view.status is not Status.LOST or not hit:
        raise ValueError("only a lost game can be reviewed")
    return _Adviser(View(view.size, view.cells.translate(_BEFORE_THE_LOSS)), seconds).review(hit)


class _Adviser:
    def __init__(self, view: View, seconds: float) -> None:
        self._view, self._budget = view, Budget(seconds=seconds)
        self._found: Survey = survey(FirstLook(view).position(), self._budget.part(0.6))
        self._exact = self._found.census is not None
        self._safe = set(self._found.cells_at(0))
        self._proofs = Proofs(view, self._found, self._budget.part(0.8))
        self._narrator = Narrator(view, self._budget)

    def hint(self) -> Advice:
        if wrong := self._safe & self._proofs.flags:
            return self._wrong_flag(wrong)
        proof = self._easiest_proof()
        if proof and proof[-1].safe:
            return self._explained(AdviceKind.SAFE, proof, f"Open {_them(proof[-1].safe)}.")
        if proof:
            advice = self._explained(AdviceKind.MINE, proof, f"Flag {_them(proof[-1].mines)}.")
            return advice if self._safe else self._with_guess(advice)
        if self._safe:
            return self._unexplained(AdviceKind.SAFE, min(self._safe))
        return self._with_guess(Advice(AdviceKind.GUESS, ()))

    def _easiest_proof(self) -> list[Step]:
        """A safe cell if one is a short way off; otherwise the first mine on the way."""
        wanted = self._safe | set(self._found.cells_at(1)) - self._proofs.flags
        proof = self._proofs.prove(wanted) if wanted else []
        if proof and not proof[-1].safe:
            proof = self._proofs.prove_by_single_clues(self._safe) or proof
        return proof if len(proof) <= _SHORT_PROOF else proof[:1]

    def _wrong_flag(self, wrong: set[int]) -> Advice:
        proof = self._proofs.prove(wrong)
        cell = min(wrong.intersection(proof[-1].safe) if proof else wrong)
        verdict = f"The flag at {self._place(cell)} is wrong: take it off and open the cell."
        if not proof:
            return self._unexplained(AdviceKind.WRONG_FLAG, cell, verdict)
        return self._explained(AdviceKind.WRONG_FLAG, _aimed(proof, cell), verdict)

    def _with_guess(self, advice: Advice) -> Advice:
        if all(chance == 1 for chance in self._found.chances.values()):
            raise ValueError("every safe cell is open: there is no hint to give")
        guess = best_guess(self._found, self._budget)
        sentences = [
            "No cell can be proved safe, so you have to guess."
            if self._exact
            else "This position is too hard to work out in time, and no safe cell was found.",
            *self._recommend(guess, "is"),
        ]
        if guess.cell in self._proofs.flags:
            sentences.append(f"Take your flag off {self._place(guess.cell)} first.")
        sentences = [*advice.sentences, *sentences]
        return replace(advice, sentences=tuple(sentences), guess=(guess.cell,), exact=self._exact)

    def review(self, hit: list[int]) -> Advice:
        cell = max(hit, key=self._found.chances.__getitem__)
        if self._found.chances[cell] == 1:
            verdict = f"The mine at {self._place(cell)} could have been proved."
            return self._reviewed(AdviceKind.PROVED_MINE, {cell}, verdict)
        opened = f"{self._place(cell).capitalize()} had {self._risk(cell)}."
        if self._safe:
            verdict = f"{opened} There was no need to risk it: another cell was provably safe."
            advice = self._reviewed(AdviceKind.NEEDLESS_GUESS, self._safe, verdict)
            return replace(advice, exact=self._exact)
        if not self._exact:
            doubt = "This position is too hard to tell in time whether a guess was needed."
            return Advice(AdviceKind.UNDECIDED, (doubt, opened), exact=False)
        return self._forced_guess(cell, opened)

    def _forced_guess(self, cell: int, opened: str) -> Advice:
        guess, chances = best_guess(self._found, self._budget), self._found.chances
        sentences = ["No cell could be proved safe, so you had to guess.", opened]
        if guess.cell == cell:
            sentences.append("It was the best guess: you were unlucky.")
        elif chances[cell] == chances[guess.cell] == min(chances.values()):
            sentences.append("No cell was safer: you were unlucky.")
            guess = guess._replace(cell=cell)
        else:
            sentences += self._recommend(guess, "was")
        return Advice(AdviceKind.FORCED_GUESS, tuple(sentences), guess=(guess.cell,))

    def _reviewed(self, kind: AdviceKind, cells: set[int], verdict: str) -> Advice:
        proof = self._proofs.prove(cells)
        if not proof:
            return self._unexplained(kind, min(cells), verdict)
        cell = min(cells.intersection(proof[-1].safe + proof[-1].mines))
        advice = self._explained(kind, _aimed(proof, cell))
        return replace(advice, sentences=(verdict, *advice.sentences))

    def _recommend(self, guess: Guess, verb: str) -> list[str]:
        chances = self._found.chances
        safest = min(chances, key=lambda cell: (chances[cell], cell))
        best = f"The best guess {verb} {self._place(guess.cell)}, with {self._risk(guess.cell)}"
        if chances[guess.cell] == chances[safest]:
            return [f"{best}; no cell {verb} safer." if self._exact else f"{best}."]
        lowest = percent(chances[safest])
        safer = (
            "slightly safer" if lowest == percent(chances[guess.cell]) else f"safer, at {lowest}"
        )
        rival = self._place(safest).capitalize()
        return [f"{best}.", f"{rival} {verb} {safer}, but {_MOTIVES[guess.motive]}."]

    def _explained(self, kind: AdviceKind, proof: list[Step], *after: str) -> Advice:
        return Advice(
            kind,
            (*self._narrator.tell(proof), *after),
            safe=tuple(sorted({cell for step in proof for cell in step.safe})),
            mines=tuple(sorted({cell for step in proof for cell in step.mines})),
            clues=tuple(sorted({clue.at for step in proof for clue in step.clues})),
        )

    def _unexplained(self, kind: AdviceKind, cell: int, *verdict: str) -> Advice:
        safe, mines = ((cell,), ()) if cell in self._safe else ((), (cell,))
        sentence = (
            f"{self._place(cell).capitalize()} is {'safe' if safe else 'a mine'} in every layout"
            " that fits the numbers, but there was no time to put the proof in words."
        )
        return Advice(kind, (*verdict, sentence), safe=safe, mines=mines)

    def _place(self, cell: int) -> str:
        return place(self._view.size, cell)

    def _risk(self, cell: int) -> str:
        chance = percent(self._found.chances[cell])
        return f"{'a' if self._exact else 'an estimated'} mine chance of {chance}"


def _them(cells: tuple[int, ...]) -> str:
    return "them" if cells[1:] else "it"


def _aimed(proof: list[Step], cell: int) -> list[Step]:
    return [*proof[:-1], proof[-1].naming_first([cell])]
