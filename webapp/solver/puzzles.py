"""Makes puzzles: small positions that single clues cannot advance, rated by their proofs."""

from collections.abc import Iterator
from enum import StrEnum
from math import log2
from random import Random
from typing import NamedTuple

from webapp.engine import Action, Game, Layout, Move

from ._budget import Budget
from .counting.analysis import CellChances, find_chances
from .counting.one_clue import OneClueSolver
from .facts import Rule, Step, Supposition
from .generating.sweeper import Sweeper
from .proving.nesting import needs_nesting
from .proving.proofs import ProofFinder

_SIDES = ((6, 5), (7, 6), (8, 6), (8, 7))
_MOST_IDEAS = 4
_CELLS_AN_IDEA = 3  # any more would be routine
_MOST_TO_OPEN = _MOST_IDEAS * _CELLS_AN_IDEA
_LONGEST_PROOF = 40  # roughly, in sentences


class Theme(StrEnum):
    """The rarest tool that a puzzle cannot be finished without."""

    TWO_CLUES = "two-clues"
    CHAINS = "chains"  # three clues or more
    NESTED = "nested"  # a supposition within a supposition
    COUNTING = "counting"


class Puzzle(NamedTuple):
    """A layout, the sets of cells `opened` and `flagged` at the start, and those `to_open`."""

    layout: Layout
    opened: int
    flagged: int
    to_open: int
    theme: Theme
    rating: int


def puzzles(rng: Random) -> Iterator[Puzzle]:
    """Make puzzles without end. Which ones depends on `rng` alone, never on the clock."""
    while True:
        halts, goal = _sweep(*_scattered(rng))
        for position in halts:
            is_near_the_end = 0 < (goal ^ position.opened).bit_count() <= _MOST_TO_OPEN
            if is_near_the_end and (puzzle := _rated(position, goal)):
                yield puzzle
                break


def _scattered(rng: Random) -> tuple[Layout, int]:
    """A dense layout with open cells here and there, which makes for richer logic than a flood."""
    width, height = rng.choice(_SIDES)
    cells = rng.sample(range(width * height), width * height)
    mines, opened = (round(len(cells) * rng.uniform(*share)) for share in ((0.2, 0.36), (0.2, 0.4)))
    layout = Layout.from_cells(width, height, cells[:mines])
    return layout, layout.size.grid.pack(cells[-opened:])


def _sweep(layout: Layout, opened: int) -> tuple[list[Game], int]:
    """Play as far as proof goes, and return where single clues halted, and all that was opened."""
    sweeper, budget, halts = Sweeper(layout.size, layout.mines, start=0), Budget(), []
    sweeper.opened, sweeper.hidden = opened, layout.size.grid.everything ^ opened
    while not sweeper.sweep(budget, pairs=False):
        halts.append(Game(layout.size, layout, sweeper.opened, layout.mines & ~sweeper.hidden))
        if not (sweeper.take_pair_step() or sweeper.take_hard_step(budget)):
            return halts, sweeper.opened
    return halts, layout.safe


def _rated(start: Game, goal: int) -> Puzzle | None:
    """Solve a position proof by proof. None if it is tedious, or a proof cannot be told in full."""
    assert start.layout
    position, grid = start, start.size.grid
    themes, efforts = {Theme.TWO_CLUES}, list[float]()
    while position.opened != goal:
        view = position.view()
        found = find_chances(OneClueSolver(view).position(), Budget())
        proof = ProofFinder(view, found, Budget()).prove(set(found.cells_at(0)))
        ideas = [step for step in proof if step.rule is not Rule.ONE_CLUE]
        if not all(map(_has_reason, ideas)) or sum(map(_sentences, proof)) > _LONGEST_PROOF:
            return None
        if ideas:
            if (theme := _theme(ideas, found)) is None:
                return None
            themes.add(theme)
            efforts.append(sum(map(_effort, ideas)) + (len(proof) - len(ideas)) / 2)
        position = _after(position, proof)
    to_open = goal & ~start.opened
    if len(efforts) > _MOST_IDEAS or to_open.bit_count() > _CELLS_AN_IDEA * len(efforts):
        return None
    # The hardest proof decides most. Each clue beside a covered cell is one more place to look.
    clues = start.opened & grid.spread(grid.everything ^ start.opened ^ start.flagged)
    work = (max(efforts) + sum(efforts)) / 2 + clues.bit_count() / 25
    theme, rating = max(themes, key=list(Theme).index), round(500 + 400 * log2(work))
    return Puzzle(start.layout, start.opened, start.flagged, to_open, theme, rating)


def _after(position: Game, proof: list[Step]) -> Game:
    for cell in (cell for step in proof for cell in step.mines):
        if not position.flagged >> cell & 1:
            position = position.play(Move(Action.FLAG, cell))
    for cell in proof[-1].safe:
        position = position.play(Move(Action.REVEAL, cell))
    return position


def _theme(ideas: list[Step], found: CellChances) -> Theme | None:
    """Name the theme of a proof's ideas.

    Returns None if the proof nests suppositions although another proof would not need to.
    """
    rules = {step.rule for step in ideas}
    if Rule.MINE_COUNT in rules:
        return Theme.COUNTING
    if any(_inner(step.supposition) for step in ideas):
        return Theme.NESTED if needs_nesting(found.position) else None
    return Theme.CHAINS if Rule.GROUP in rules else Theme.TWO_CLUES


def _inner(supposition: Supposition | None) -> int:
    return sum(bool(step.supposition) for step in supposition.steps) if supposition else 0


def _has_reason(step: Step) -> bool:
    return step.rule is Rule.TWO_CLUES or bool(step.sharing or step.tally or step.supposition)


def _sentences(step: Step) -> int:
    return step.supposition.length if step.supposition else 2


def _effort(step: Step) -> float:
    """The work of finding a step, where a pattern with a name counts 1."""
    if step.rule is Rule.TWO_CLUES:
        return 1 if step.pattern else 2
    if step.supposition:
        counting = 3 * (step.rule is Rule.MINE_COUNT)
        return 1 + step.supposition.length + 5 * _inner(step.supposition) + counting
    return 1 + 1.2 * len(step.clues)
