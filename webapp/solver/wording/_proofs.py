"""Words a proof in whole sentences, in the language in use.

A `clue` is a number on the board, such as "2". `cells` are covered, such as "A and B".
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webapp.language import N_, _, listed, ngettext
from webapp.solver.facts import Clue, Facts, Rule, Sharing, Step, Supposition, Tally

from ._names import CellNames, Ghost, plural_count

_MOST_TOLD = 6  # A proof tells this many sentences, and sums up its earlier steps.
_MOST_TOLD_OF_A_LOSS = 12  # A review tells more, since it is read at leisure.
# A proof tells more while a step is left that few could find for themselves.
_MOST_TOLD_IF_HARD = 20
_MOST_IN_STEPS = 90  # A page that shows one step at a time tells the most.
_SUPPOSE = (
    (N_("Suppose that %(cell)s were safe."), N_("Suppose that %(cell)s were a mine.")),
    (N_("Suppose also that %(cell)s were safe."), N_("Suppose also that %(cell)s were a mine.")),
)


class Passage(NamedTuple):
    """Sentences that are read together, and what is taken to be under covered cells meanwhile."""

    sentences: tuple[str, ...]
    ghosts: dict[int, Ghost]


class ProofNarrator:
    def __init__(self, facts: Facts, names: CellNames, *, in_steps: bool = False) -> None:
        self._facts, self._name, self._in_steps = facts, names, in_steps
        self._proved: dict[int, Ghost] = dict.fromkeys(facts.safe, "proved-safe")
        self._proved |= dict.fromkeys(facts.mines, "proved-mine")
        self._ghosts: dict[int, Ghost] = {}

    def tell(self) -> list[Passage]:
        """Word the proof: its last steps in full, and the earlier ones of a long proof in sum."""
        obvious = self._obvious_steps() if self._in_steps else []
        untold = [step for step in self._facts.proof if step not in obvious]
        passages, used = list[Passage](), set[int]()
        while untold:
            told = list(self._step(untold[-1]))
            if passages and not self._has_room(untold, length_of(passages), length_of(told)):
                break
            used.update(untold.pop().premises)
            passages = told + passages
        safe = used.intersection(cell for step in untold for cell in step.safe)
        mines = used.intersection(cell for step in untold for cell in step.mines)
        summary = list(self.summary(sorted(safe), sorted(mines)))
        if flags := sorted(used.intersection(cell for step in obvious for cell in step.mines)):
            summary.insert(0, _shown_as_mines(flags, self._name.as_ghosts(*flags)))
        return [*(Passage((sentence,), {}) for sentence in summary), *passages]

    def _obvious_steps(self) -> list[Step]:
        """Find the steps in which a single number shows mines. They would bury the proof's idea."""
        tried = self._facts.hit and self._facts.hit.cell
        return [
            step
            for step in self._facts.proof[:-1]
            if step.rule is Rule.ONE_CLUE
            and not (step.safe or step.premises or tried in step.mines)
        ]

    def _has_room(self, untold: list[Step], said: int, more: int) -> bool:
        if self._in_steps:
            return said + more <= _MOST_IN_STEPS
        rules = {step.rule for step in untold}
        room = _MOST_TOLD_OF_A_LOSS if self._facts.hit and not self._facts.stop else _MOST_TOLD
        if rules == {Rule.ONE_CLUE}:  # none of these stands out, so all are told or none
            return len(untold) <= 2 or said + len(untold) <= room
        # The step before the last is always told, since it may hold the pattern.
        if len(untold) == len(self._facts.proof) - 1:
            return True
        is_hard = rules & {Rule.GROUP, Rule.MINE_COUNT}
        return said + more <= (_MOST_TOLD_IF_HARD if is_hard else room)

    def summary(self, safe: Sequence[int], mines: Sequence[int]) -> Iterator[str]:
        if mines:
            yield _shown_as_mines(mines, self._name(*mines))
        if safe:
            yield ngettext(
                "The numbers show that %(cells)s is safe.",
                "The numbers show that %(cells)s are safe.",
                plural_count(safe),
                cells=self._name(*safe),
            )

    def _passage(self, *sentences: str) -> Passage:
        return Passage(sentences, dict(self._ghosts))

    def _recall(self, cells: Sequence[int]) -> None:
        self._ghosts |= {cell: self._proved[cell] for cell in cells if cell in self._proved}

    def _suppose(self, safe: Sequence[int], mines: Sequence[int]) -> None:
        self._ghosts |= dict.fromkeys(safe, "safe")
        self._ghosts |= dict.fromkeys(mines, "mine")

    def _step(self, step: Step) -> Iterator[Passage]:
        self._ghosts = {}
        self._recall(step.premises)
        if step.rule is Rule.ONE_CLUE:
            yield self._passage(self._one_clue(step))
        elif step.rule is Rule.TWO_CLUES:
            yield from self._reduced(step.clues)
            yield from self._two_clues(step) if len(step.clues) == 2 else self._longer_pattern(step)
        elif step.sharing:
            yield from self._reduced(step.clues)
            yield from self._sharing(step, step.sharing)
        elif step.tally:
            yield self._passage(*self._tally(step, step.tally))
        elif step.supposition:
            if step.mines_left:
                yield self._passage(_mines_left(step.mines_left))
            yield from self._supposition(step.supposition)
            yield self._passage(*self._conclusion(step.safe, step.mines))
        else:
            yield self._passage(self._agreement(step), *self._conclusion(step.safe, step.mines))

    def _agreement(self, step: Step) -> str:
        if step.rule is Rule.GROUP:
            clues = self._clues(step.clues)
            return _("Every way to place mines around the %(clues)s agrees.", clues=clues)
        return _("Every layout that fits the numbers and the count of mines agrees.")

    def _clues(self, clues: Sequence[Clue]) -> str:
        return self._name(*(clue.at for clue in clues))

    def _conclusion(self, safe: Sequence[int], mines: Sequence[int]) -> Iterator[str]:
        if mines:
            count, cells = plural_count(mines), self._name(*mines)
            yield ngettext("So %(cells)s is a mine.", "So %(cells)s are mines.", count, cells=cells)
        if safe:
            count, cells = plural_count(safe), self._name(*safe)
            yield ngettext("So %(cells)s is safe.", "So %(cells)s are safe.", count, cells=cells)

    def _one_clue(self, step: Step) -> str:
        values = {"clue": self._clues(step.clues), "cells": self._name(*step.safe, *step.mines)}
        if step.safe:
            return ngettext(
                "The %(clue)s needs no more mines, so %(cells)s is safe.",
                "The %(clue)s needs no more mines, so %(cells)s are safe.",
                plural_count(step.safe),
                **values,
            )
        return ngettext(
            "The %(clue)s has only one place left for a mine, so %(cells)s is a mine.",
            "The %(clue)s has only as many places left as mines, so %(cells)s are mines.",
            plural_count(step.mines),
            **values,
        )

    def _reduced(self, clues: Sequence[Clue]) -> Iterator[Passage]:
        if reduced := [clue for clue in clues if clue.need < self._name.numbers[clue.at]]:
            sentence = ngettext(
                "With known mines taken off, the %(clues)s counts as %(needs)s.",
                "With known mines taken off, the %(clues)s count as %(needs)s.",
                plural_count(reduced),
                clues=self._clues(reduced),
                needs=listed([str(clue.need) for clue in reduced]),
            )
            yield self._passage(sentence)

    def _at_most(self, at: int, other: int, mines: int) -> str:
        return ngettext(
            "The %(clue)s can get only %(num)s mine from the cells it shares with the %(other)s.",
            "The %(clue)s can get only %(num)s mines from the cells it shares with the %(other)s.",
            mines,
            clue=self._name(at),
            other=self._name(other),
        )

    def _completed(self, at: int, safe: Sequence[int]) -> str:
        return ngettext(
            "The shared cells give the %(clue)s all it needs, so %(cells)s is safe.",
            "The shared cells give the %(clue)s all it needs, so %(cells)s are safe.",
            plural_count(safe),
            clue=self._name(at),
            cells=self._name(*safe),
        )

    def _two_clues(self, step: Step) -> Iterator[Passage]:
        heavy, light = step.clues
        if not step.mines:
            within = _(
                "Every place left for a mine of the %(clue)s also touches the %(other)s.",
                clue=self._name(heavy.at),
                other=self._name(light.at),
            )
            yield self._passage(within, self._completed(light.at, step.safe))
            return
        at_most = self._at_most(heavy.at, light.at, light.need)
        yield self._passage(at_most, *self._conclusion((), step.mines))
        if step.safe:
            self._recall(step.mines)
            yield self._passage(self._completed(light.at, step.safe))

    def _longer_pattern(self, step: Step) -> Iterator[Passage]:
        """Word a 1-2-1 or a 1-2-2-1, as a 1-2 from each end."""
        first, second, *_middle = step.clues
        (mine,) = set(second.cells).difference(first.cells)
        (other,) = set(step.mines) - {mine}
        both_ends = _(
            "So %(cell)s is a mine, and from the other end, so is %(other)s.",
            cell=self._name(mine),
            other=self._name(other),
        )
        yield self._passage(self._at_most(second.at, first.at, first.need), both_ends)
        self._recall(step.mines)
        rest = ngettext(
            "The %(clues)s then need no more mines, so %(cells)s is safe.",
            "The %(clues)s then need no more mines, so %(cells)s are safe.",
            plural_count(step.safe),
            clues=self._clues(step.clues),
            cells=self._name(*step.safe),
        )
        yield self._passage(rest)

    def _sharing(self, step: Step, sharing: Sharing) -> Iterator[Passage]:
        bound = self._at_most if step.mines else self._at_least
        *earlier, last = (bound(sharing.at, *share) for share in sharing.shares)
        yield from map(self._passage, earlier)
        if step.mines:
            yield self._passage(last, *self._conclusion((), step.mines))
        else:
            yield self._passage(last, self._completed(sharing.at, step.safe))

    def _at_least(self, at: int, other: int, mines: int) -> str:
        return ngettext(
            "The %(clue)s gets at least %(num)s mine from the cells it shares with the %(other)s.",
            "The %(clue)s gets at least %(num)s mines from the cells it shares with the %(other)s.",
            mines,
            clue=self._name(at),
            other=self._name(other),
        )

    def _tally(self, step: Step, tally: Tally) -> Iterator[str]:
        if tally.left:
            yield _mines_left(tally.left)
        if tally.clues:
            yield ngettext(
                "The %(clues)s needs %(count)s of them.",
                "The %(clues)s share no cell, and need %(count)s of them.",
                plural_count(tally.clues),
                clues=self._clues(tally.clues),
                count=tally.held,
            )
        if step.safe:
            yield ngettext(
                "Every mine is accounted for, so %(cells)s is safe.",
                "Every mine is accounted for, so %(cells)s are safe.",
                plural_count(step.safe),
                cells=self._name(*step.safe),
            )
        else:
            yield ngettext(
                "That leaves one mine and one cell, so %(cells)s is a mine.",
                "That leaves as many mines as cells, so %(cells)s are mines.",
                plural_count(step.mines),
                cells=self._name(*step.mines),
            )

    def _supposition(self, supposed: Supposition, *, is_inner: bool = False) -> Iterator[Passage]:
        before = dict(self._ghosts)
        self._ghosts[supposed.cell] = "mine" if supposed.is_mine else "safe"
        yield self._passage(_(_SUPPOSE[is_inner][supposed.is_mine], cell=self._name(supposed.cell)))
        for step in supposed.steps:
            if step.supposition:
                yield from self._supposition(step.supposition, is_inner=True)
            self._suppose(step.safe, step.mines)
            yield self._passage(*self._consequence(step))
        if supposed.miscount:
            yield self._passage(*self._miscount(supposed.miscount))
        else:
            yield self._passage(self._broken(*supposed.broken))
        self._ghosts = before

    def _consequence(self, step: Step) -> Iterator[str]:
        if step.supposition:
            cell = self._name(step.supposition.cell)
            if step.safe:
                yield _("So %(cell)s would have to be safe.", cell=cell)
            else:
                yield _("So %(cell)s would have to be a mine.", cell=cell)
            return
        if step.mines:
            yield ngettext(
                "Then %(cells)s would be a mine, because of the %(clues)s.",
                "Then %(cells)s would be mines, because of the %(clues)s.",
                plural_count(step.mines),
                cells=self._name(*step.mines),
                clues=self._clues(step.clues),
            )
        if step.safe:
            yield ngettext(
                "Then %(cells)s would be safe, because of the %(clues)s.",
                "Then %(cells)s would be safe, because of the %(clues)s.",
                plural_count(step.safe),
                cells=self._name(*step.safe),
                clues=self._clues(step.clues),
            )

    def _broken(self, clue: Clue, other: Clue | None = None) -> str:
        if other:
            return _(
                "But the %(clue)s could not get its mines without giving the %(other)s too many.",
                clue=self._name(clue.at),
                other=self._name(other.at),
            )
        if clue.need < 0:
            return _("But the %(clue)s would have too many mines.", clue=self._name(clue.at))
        return _("But the %(clue)s would have too few mines.", clue=self._name(clue.at))

    def _miscount(self, tally: Tally) -> Iterator[str]:
        if tally.clues:
            yield ngettext(
                "The %(clues)s would need %(count)s more.",
                "The %(clues)s share no cell, and would need %(count)s more.",
                plural_count(tally.clues),
                clues=self._clues(tally.clues),
                count=tally.held,
            )
        if tally.held > tally.left:
            yield _("But that is more mines than the board has.")
        else:
            yield _("But the board's other mines would not fit in the other cells.")


def length_of(passages: Sequence[Passage]) -> int:
    return sum(len(passage.sentences) for passage in passages)


def _shown_as_mines(mines: Sequence[int], name: str) -> str:
    return ngettext(
        "The numbers show that %(cells)s is a mine.",
        "The numbers show that %(cells)s are mines.",
        plural_count(mines),
        cells=name,
    )


def _mines_left(count: int) -> str:
    return ngettext(
        "The board has %(num)s mine left to find.",
        "The board has %(num)s mines left to find.",
        count,
    )
