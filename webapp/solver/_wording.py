"""Proofs in plain English."""

from collections.abc import Sequence

from webapp.engine import View

from ._budget import Budget, OverBudgetError
from ._groups import count_group, split
from ._position import Clue, ImpossiblePositionError, Position, place
from ._prover import Prover, Rule, Step

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_NAMED = 4  # cells or clues that one sentence lists
_TOLD = 4  # steps that are told in full


def percent(chance: float, *, digits: int = 0) -> str:
    """Never rounds a doubt to 0% or 100%."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.{digits}%}"


def _count(number: int, noun: str) -> str:
    word = _WORDS[number] if number < len(_WORDS) else f"{number:,}"
    return f"{word} {noun}{'s' * (number != 1)}"


def _join(names: Sequence[str]) -> str:
    """Semicolons, since each name has a comma of its own."""
    if len(names) > _NAMED:
        names = [*names[: _NAMED - 1], f"{len(names) - _NAMED + 1:,} more"]
    return " and ".join(names) if len(names) < 3 else f"{'; '.join(names[:-1])}; and {names[-1]}"


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


class Narrator:
    def __init__(self, view: View, budget: Budget) -> None:
        self._view, self._budget = view, budget

    def places(self, cells: Sequence[int]) -> str:
        return _join([place(self._view.size, cell) for cell in cells])

    def tell(self, proof: Sequence[Step]) -> list[str]:
        """A long proof has its opening steps summed up."""
        skipped, told = proof[:-_TOLD], proof[-_TOLD:]
        texts = []
        if skipped:
            used = {cell for step in told for cell in step.premises}
            safe = sorted(used.intersection(cell for step in skipped for cell in step.safe))
            mines = sorted(used.intersection(cell for step in skipped for cell in step.mines))
            begin = f", starting from {self._clue(skipped[0].clues[0])}," * bool(skipped[0].clues)
            texts.append(f"other numbers{begin} show that {self._verdict(safe, mines)}")
        tellers = {
            Rule.ONE_CLUE: self._one_clue,
            Rule.TWO_CLUES: self._two_clues,
            Rule.GROUP: self._group,
            Rule.MINE_COUNT: self._mine_count,
        }
        texts += [text for step in told for text in tellers[step.rule](step)]
        return [_sentence(text) for text in texts]

    def _clue(self, clue: Clue) -> str:
        number = self._view.cells[clue.at]
        return f"the {'blank cell' if number == '0' else number} at {self.places([clue.at])}"

    def _needs(self, clue: Clue) -> str:
        some_found = clue.need < int(self._view.cells[clue.at])
        return (
            f"{self._clue(clue)} needs {_count(clue.need, 'more mine' if some_found else 'mine')}"
        )

    def _verdict(self, safe: Sequence[int], mines: Sequence[int]) -> str:
        parts = []
        if mines:
            parts.append(f"{self.places(mines)} {'are mines' if mines[1:] else 'is a mine'}")
        if safe:
            parts.append(f"{self.places(safe)} {'are' if safe[1:] else 'is'} safe")
        return ", and ".join(parts)

    def _others(self, cells: Sequence[int]) -> str:
        others = "neighbours are" if cells[1:] else "neighbour is"
        return f"its other covered {others} safe: {self.places(cells)}"

    def _one_clue(self, step: Step) -> list[str]:
        (clue,) = step.clues
        number = int(self._view.cells[clue.at])
        if step.mines:
            room = f"only {_count(number, 'neighbour')} that can hold a mine"
            return [f"{self._clue(clue)} has {room}, so {self._verdict((), step.mines)}"]
        if not number:
            return [f"{self._clue(clue)} touches no mine, so {self._verdict(step.safe, ())}"]
        found = "a mine" if number == 1 else _count(number, "mine")
        return [f"{self._clue(clue)} already touches {found}, so {self._others(step.safe)}"]

    def _two_clues(self, step: Step) -> list[str]:
        heavy, light = step.clues
        rest = f"{self._clue(light)} all that it needs, so {self._others(step.safe)}"
        if not step.mines:
            them = "it" if heavy.need == 1 else "them"
            shared = f"every cell that can hold {them} also touches {self._clue(light)}"
            return [f"{self._needs(heavy)}, and {shared}", f"that gives {rest}"]
        limit = f"the cells it shares with {self._clue(light)} can hold only {_WORDS[light.need]}"
        own = f"it has just {_count(len(step.mines), 'other cell')} left"
        texts = [f"{self._needs(heavy)}, but {limit}", f"{own}, so {self._verdict((), step.mines)}"]
        return texts + [f"the shared cells then give {rest}"] * bool(step.safe)

    def _group(self, step: Step) -> list[str]:
        verdict = self._verdict(step.safe, step.mines)
        if refutation := self._refute(step):
            return [*refutation, f"so {verdict}"]
        return [
            f"look at these numbers together: {_join([self._clue(c) for c in step.clues])}",
            f"in every way of placing mines that fits them all, {verdict}",
        ]

    def _refute(self, step: Step) -> list[str]:
        """Suppose the opposite, and follow it one clue at a time, if a clash comes soon."""
        (cell,) = step.safe + step.mines
        prover = Prover(Position(self._view.size, [], [], [], list(step.clues)))
        texts = [f"suppose that {self.places([cell])} were {'a mine' if step.safe else 'safe'}"]
        try:
            prover.assume(cell, mine=bool(step.safe))
            while steps := prover.one_clue_steps(Budget()):
                for consequence in steps:
                    if fresh := prover.clues[consequence.clues[0].at].cells:
                        state = "safe" if consequence.safe else "mines" if fresh[1:] else "a mine"
                        force = f"would make {self.places(fresh)} {state}"
                        texts.append(f"then {self._clue(consequence.clues[0])} {force}")
                        prover.take(consequence)
        except ImpossiblePositionError:
            broken = next(c for c in prover.clues.values() if not 0 <= c.need <= len(c.cells))
            amount = "many" if broken.need < 0 else "few"
            texts.append(f"that would leave {self._clue(broken)} with too {amount} mines")
            return texts if len(texts) <= _TOLD + 1 else []
        return []

    def _mine_count(self, step: Step) -> list[str]:
        mines, cells = step.left
        verdict = self._verdict(step.safe, step.mines)
        if not mines:
            return [f"every mine on the board is accounted for, so {verdict}"]
        left = f"the board has {_count(mines, 'mine')} left to find"
        if mines == cells:
            return [f"{left}, and just as many cells left for them, so {verdict}"]
        return [
            f"{left}, and {self._count_argument(step)}",
            f"in every way of placing {'it' if mines == 1 else 'them'} that fits, {verdict}",
        ]

    def _count_argument(self, step: Step) -> str:
        mines, cells = step.left
        try:
            groups = [count_group(clues, self._budget) for clues in split(step.clues)]
        except OverBudgetError:
            return "that count limits where they can be"
        if mines == sum(group.fewest for group in groups):
            return "the numbers cannot do with fewer, so there is none to spare"
        inside = cells - sum(len(box) for group in groups for box in group.boxes)
        if mines == inside + sum(group.fewest + len(group.layouts) - 1 for group in groups):
            return "the covered cells have room for no more than that"
        return "the numbers must be met with exactly that count"
