"""What a hint or a review found, as data. A cell is its index in reading order.

Reviews are stored by the names of these fields, so a field is never renamed.
"""

from enum import StrEnum
from typing import NamedTuple


class AdviceKind(StrEnum):
    SAFE = "safe"
    MINE = "mine"
    WRONG_FLAG = "wrong-flag"
    GUESS = "guess"
    PROVED_MINE = "proved-mine"
    NEEDLESS_GUESS = "needless-guess"
    FORCED_GUESS = "forced-guess"
    UNDECIDED = "undecided"


class Rule(StrEnum):
    ONE_CLUE = "one-clue"
    TWO_CLUES = "two-clues"
    GROUP = "group"
    MINE_COUNT = "mine-count"


class Pattern(StrEnum):
    """Clues side by side, by what they still need once known mines are taken off."""

    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"


class StoppedMove(StrEnum):
    """What a learner tried to do without proof."""

    OPENING = "opening"
    FLAGGING = "flagging"


class GuessReason(StrEnum):
    SAFEST = "safest"
    ENDGAME = "endgame"
    LOOKAHEAD = "lookahead"
    FIFTY_FIFTY = "fifty-fifty"


class Clue(NamedTuple):
    """An open number: the cell `at` still needs `need` mines among the covered `cells`."""

    at: int
    need: int
    cells: tuple[int, ...]


class Share(NamedTuple):
    at: int
    mines: int


class Sharing(NamedTuple):
    """A reason: the clue `at` gets `shares` of its mines from cells that other clues touch too.

    That settles its other cells. The shares are the least that it gets if the step proves cells
    safe, and otherwise the most.
    """

    at: int
    shares: tuple[Share, ...]


class Tally(NamedTuple):
    """A reason: `clues` that share no cell, added up and compared with the mines `left` to find."""

    left: int
    clues: tuple[Clue, ...]

    @property
    def held(self) -> int:
        return sum(clue.need for clue in self.clues)


class Supposition(NamedTuple):
    """A reason: if `cell` were a mine, or safe, these `steps` would lead to a contradiction.

    That is a `miscount`, or else one `broken` clue, or two of which the first needs too much.
    """

    cell: int
    is_mine: bool
    steps: tuple["Step", ...]
    broken: tuple[Clue, ...] = ()
    miscount: Tally | None = None

    @property
    def length(self) -> int:
        return 2 + sum(s.supposition.length + 1 if s.supposition else 1 for s in self.steps)


class Step(NamedTuple):
    """One deduction: the `clues`, with the proved cells `premises`, show `safe` cells or `mines`.

    The clues are as they stood before the step. Of two, the first needs no less than the second;
    those of a longer `pattern` are in line. A group's step has a `sharing` or a `supposition`, and
    the count's a `tally` or a `supposition`, unless none was found.
    """

    rule: Rule
    clues: tuple[Clue, ...]
    safe: tuple[int, ...]
    mines: tuple[int, ...]
    premises: tuple[int, ...]
    pattern: Pattern | None = None
    sharing: Sharing | None = None
    tally: Tally | None = None
    supposition: Supposition | None = None
    mines_left: int | None = None  # before a step from the count


class Risk(NamedTuple):
    cell: int
    chance: float


class Choice(NamedTuple):
    """The best guess. Where another cell is `safer`, `motive` says why that one is passed over."""

    best: Risk
    motive: GuessReason
    safer: Risk | None = None
    is_flagged: bool = False
    fifty_fifty: tuple[int, ...] = ()  # its cells, if that is the motive


class WrongFlags(NamedTuple):
    """The wrong `flags` that made the clue `at`, beside the mine that was hit, look complete."""

    at: int
    flags: tuple[int, ...]


class Facts(NamedTuple):
    """All that a piece of advice says. It can be worded without the board."""

    kind: AdviceKind
    width: int
    total_mines: int
    exact: bool = True
    start: int | None = None
    # The cell that `proof` leads to. It is certain even if no proof was found in time.
    settled: int | None = None
    proof: tuple[Step, ...] = ()
    numbers: tuple[tuple[int, int], ...] = ()  # each clue's cell, and the number that it shows
    choice: Choice | None = None
    hit: Risk | None = None  # the mine, or the riskiest cell of a move that was survived
    was_unlucky: bool = False  # the move `was_best`, and lost
    misflag: WrongFlags | None = None
    chord_risk: float | None = None  # of a mine in any of the cells, if the move tried several
    in_hindsight: bool = False  # a hint for a position that is past
    is_proof_too_long: bool = False  # The proof was too long to store in a review.
    stop: StoppedMove | None = None  # A learner's move on `hit` was stopped before it was made.
    # The advice says only where to look, which is at the clues in `numbers`.
    is_nudge: bool = False
    needs_count: bool = False  # A nudge also points at the count of mines.
    is_withheld: bool = False  # it says only that the move on `hit` is not proved
    is_one_enough: bool = False  # Opening one of the safe cells is enough, as in a drill.

    @property
    def pattern(self) -> Pattern | None:
        """The pattern of the last step, or of the one before if the last reads only one clue."""
        steps = [step for step in self.proof[-2:] if step.rule is not Rule.ONE_CLUE]
        return steps[-1].pattern if steps else None

    @property
    def targets(self) -> tuple[int, ...]:
        """The cells to act on: to open, to flag, or to guess."""
        if self.kind is AdviceKind.MINE:
            return self.proof[-1].mines + self.guess
        if self.proof and self.kind in (AdviceKind.SAFE, AdviceKind.NEEDLESS_GUESS):
            return self.proof[-1].safe
        return tuple(cell for cell in (self.start, self.settled) if cell is not None) + self.guess

    @property
    def guess(self) -> tuple[int, ...]:
        best = self.hit if self.was_best else self.choice and self.choice.best
        return (best.cell,) if best else ()

    @property
    def safe(self) -> set[int]:
        cells = {cell for step in self.proof for cell in step.safe}
        if self.kind not in (AdviceKind.MINE, AdviceKind.PROVED_MINE):
            cells.update(cell for cell in (self.start, self.settled) if cell is not None)
        return cells

    @property
    def mines(self) -> set[int]:
        cells = {cell for step in self.proof for cell in step.mines}
        return cells.union(self.targets) if self.kind is AdviceKind.PROVED_MINE else cells

    @property
    def was_best(self) -> bool:
        """Whether the cell tried was the best guess, or tied with it as the safest cell."""
        hit, choice = self.hit, self.choice
        if not hit or not choice or self.misflag or (self.chord_risk or 0) > hit.chance:
            return False
        return hit == choice.best or (hit.chance == choice.best.chance and not choice.safer)
