"""Proofs in plain English."""

from collections.abc import Sequence

from webapp.engine import View

from ._budget import Budget, OverBudgetError
from ._groups import count_group, mine_range, split
from ._position import Clue, ImpossiblePositionError, Position, place
from ._prover import Prover, Rule, Step

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_NAMED = 4  # cells or clues that one sentence lists
_TOLD = 7  # sentences of a proof that are told in full
_SUPPOSED = 5  # sentences, at most, from a supposition to its clash


def percent(chance: float) -> str:
    """Never rounds a doubt to 0% or 100%."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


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

    def _places(self, cells: Sequence[int]) -> str:
        return _join([place(self._view.size, cell) for cell in cells])

    def tell(self, proof: Sequence[Step]) -> list[str]:
        """The last steps are told in full; those of a long proof before them are summed up."""
        tellers = {
            Rule.ONE_CLUE: self._one_clue,
            Rule.TWO_CLUES: self._two_clues,
            Rule.GROUP: self._group,
            Rule.MINE_COUNT: self._mine_count,
        }
        untold, texts, used = list(proof), list[str](), set[int]()
        while untold:
            step = untold[-1].naming_first(used)
            told = tellers[step.rule](step)
            if texts and len(told + texts) > _TOLD:
                break
            untold.pop()
            texts = told + texts
            used.update(step.premises)
            # The count rests on all steps before it alike, so none of them stands out.
            if step.rule is Rule.MINE_COUNT and len(untold) + len(texts) > _TOLD:
                break
        if untold:
            texts.insert(0, self._summary(untold, used))
        return [_sentence(text) for text in texts]

    def _summary(self, steps: list[Step], used: set[int]) -> str:
        safe = sorted(used.intersection(cell for step in steps for cell in step.safe))
        mines = sorted(used.intersection(cell for step in steps for cell in step.mines))
        first = self._clue(steps[0].clues[0])
        return f"working on from {first}, the numbers show that {self._verdict(safe, mines)}"

    def _clue(self, clue: Clue) -> str:
        number = self._view.cells[clue.at]
        return f"the {'blank cell' if number == '0' else number} at {self._places([clue.at])}"

    def _needs(self, clue: Clue) -> str:
        some_found = clue.need < int(self._view.cells[clue.at])
        return (
            f"{self._clue(clue)} needs {_count(clue.need, 'more mine' if some_found else 'mine')}"
        )

    def _verdict(self, safe: Sequence[int], mines: Sequence[int]) -> str:
        parts = []
        if mines:
            parts.append(f"{self._places(mines)} {'are mines' if mines[1:] else 'is a mine'}")
        if safe:
            parts.append(f"{self._places(safe)} {'are' if safe[1:] else 'is'} safe")
        return ", and ".join(parts)

    def _others(self, cells: Sequence[int]) -> str:
        others = "neighbours are" if cells[1:] else "neighbour is"
        return f"its other covered {others} safe: {self._places(cells)}"

    def _one_clue(self, step: Step) -> list[str]:
        (clue,) = step.clues
        number = int(self._view.cells[clue.at])
        if step.mines:
            return [self._full_clue(clue, number, step)]
        if not number:
            return [f"{self._clue(clue)} touches no mine, so {self._verdict(step.safe, ())}"]
        found = "a mine" if number == 1 else _count(number, "mine")
        return [f"{self._clue(clue)} already touches {found}, so {self._others(step.safe)}"]

    def _full_clue(self, clue: Clue, number: int, step: Step) -> str:
        room = _count(number, "covered neighbour") + " that can hold a mine" * bool(step.premises)
        verdict = self._verdict((), step.mines)
        if len(step.mines) < number:
            verdict = f"they are all mines, including {self._places(step.mines)}"
        return f"{self._clue(clue)} has only {room}, so {verdict}"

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
        if argument := self._share_out(step) or self._refute(step):
            return [*argument, f"so {verdict}"]
        return [
            f"look at these numbers together: {_join([self._clue(c) for c in step.clues])}",
            f"in every way of placing mines that fits them all, {verdict}",
        ]

    def _share_out(self, step: Step) -> list[str]:
        """The common case: one clue's need is divided among separate clues that overlap it."""
        for hub in step.clues:
            others = [clue for clue in step.clues if clue != hub]
            shared = [set(clue.cells).intersection(hub.cells) for clue in others]
            own = set(hub.cells).difference(*shared)
            if len(own) + sum(map(len, shared)) > len(hub.cells) or len(others) > _NAMED:
                continue
            if own.issuperset(step.safe + step.mines):
                outside = [len(set(clue.cells).difference(hub.cells)) for clue in others]
                least = [clue.need - cells for clue, cells in zip(others, outside, strict=True)]
                if step.safe and min(least) > 0 and sum(least) == hub.need:
                    shares = self._shares(others, least, "at least")
                    return [self._needs(hub), f"it gets {shares}, which is all that it needs"]
                most = [clue.need for clue in others]
                if step.mines and sum(most) + len(own) == hub.need:
                    rest = f"that leaves {_count(len(own), 'mine')} for its"
                    rest += f" {_count(len(own), 'other cell')}"
                    shares = self._shares(others, most, "at most")
                    return [self._needs(hub), f"it gets {shares}", rest]
        return []

    def _shares(self, clues: list[Clue], mines: list[int], bound: str) -> str:
        return ", and ".join(
            f"{bound} {_WORDS[share]} from the cells it shares with {self._clue(clue)}"
            for clue, share in zip(clues, mines, strict=True)
        )

    def _refute(self, step: Step) -> list[str]:
        """Suppose the opposite, and follow it one clue at a time, if a clash comes soon."""
        (cell,) = step.safe + step.mines
        prover = Prover(self._position(step))
        texts = [f"suppose that {self._opposite(step)}"]
        try:
            prover.assume(cell, mine=bool(step.safe))
            while steps := prover.one_clue_steps(Budget()):
                for consequence in steps:
                    if fresh := prover.clues[consequence.clues[0].at].cells:
                        state = "safe" if consequence.safe else "mines" if fresh[1:] else "a mine"
                        force = f"would make {self._places(fresh)} {state}"
                        texts.append(f"then {self._clue(consequence.clues[0])} {force}")
                        prover.take(consequence)
        except ImpossiblePositionError:
            broken = next(c for c in prover.clues.values() if not 0 <= c.need <= len(c.cells))
            amount = "many" if broken.need < 0 else "few"
            texts.append(f"that would leave {self._clue(broken)} with too {amount} mines")
            return texts if len(texts) <= _SUPPOSED else []
        return []

    def _mine_count(self, step: Step) -> list[str]:
        mines, cells = step.left
        verdict = self._verdict(step.safe, step.mines)
        if not mines:
            return [f"every mine on the board is accounted for, so {verdict}"]
        left = f"the board has {_count(mines, 'mine')}"
        if mines < self._view.size.mines:
            left += " besides those already proved"
        if mines == cells:
            return [f"{left}, and just as many cells left for them, so {verdict}"]
        try:
            argument = self._count_argument(step)
        except OverBudgetError:
            argument = []
        return [left, *argument, f"in every layout that fits this count and the numbers, {verdict}"]

    def _count_argument(self, step: Step) -> list[str]:
        mines, cells = step.left
        fewest, most = self._mine_range(step.clues, cells)
        if mines == fewest:
            return ["the numbers cannot do with fewer, so there is none to spare"]
        if mines == most:
            return ["the numbers leave room for no more, so every chance to place one must be used"]
        cell, position = (step.safe + step.mines)[0], self._position(step)
        supposed = position.settle((), [cell]) if step.safe else position.settle([cell], ())
        fewest, most = (n + bool(step.safe) for n in self._mine_range(supposed.clues, cells - 1))
        if mines < fewest:
            return [f"if {self._opposite(step)}, it would take at least {_count(fewest, 'mine')}"]
        if mines > most:
            return [
                f"if {self._opposite(step)}, there would be room for only {_count(most, 'mine')}"
            ]
        return [f"if {self._opposite(step)}, the numbers would allow only fewer mines or more"]

    def _mine_range(self, clues: Sequence[Clue], cells: int) -> tuple[int, int]:
        return mine_range([count_group(part, self._budget) for part in split(clues)], cells)

    def _position(self, step: Step) -> Position:
        return Position(self._view.size, [], [], [], list(step.clues))

    def _opposite(self, step: Step) -> str:
        cell = (step.safe + step.mines)[0]
        return f"{self._places([cell])} were {'a mine' if step.safe else 'safe'}"
