"""What a hint or a review found, with no word in it. A cell is its index in reading order."""

from collections.abc import Collection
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


class Motive(StrEnum):
    SAFEST = "safest"
    ENDGAME = "endgame"
    LOOKAHEAD = "lookahead"


class Clue(NamedTuple):
    """The open cell `at` has `need` mines among `cells`."""

    at: int
    need: int
    cells: tuple[int, ...]


class Share(NamedTuple):
    at: int
    mines: int


class Sharing(NamedTuple):
    """The `hub` gets `shares` of its need from separate clues, and has `own` cells besides.

    The shares are the least that it gets if the step proves a cell safe, and otherwise the most.
    """

    hub: Clue
    shares: tuple[Share, ...]
    own: int


class Consequence(NamedTuple):
    """The clue `at` would make `cells` mines, or safe."""

    at: int
    cells: tuple[int, ...]
    are_mines: bool


class Supposition(NamedTuple):
    """What would follow from the opposite of a step's conclusion, until a clue is `broken`."""

    consequences: tuple[Consequence, ...]
    broken: Clue


class Span(NamedTuple):
    fewest: int
    most: int


class Remainder(NamedTuple):
    """The `mines` not yet proved, and the `cells` left for them.

    The numbers allow `span` mines there, and `supposed` if the step's first cell were the opposite.
    Each is None if it was not needed, or not found in time.
    """

    mines: int
    cells: int
    span: Span | None = None
    supposed: Span | None = None


class Step(NamedTuple):
    """`clues` stand as they did before the step; `premises` are proved cells that it rests on.

    A group's step may have a `sharing` or a `supposition`. The count's has a `remainder`.
    """

    rule: Rule
    clues: tuple[Clue, ...]
    safe: tuple[int, ...]
    mines: tuple[int, ...]
    premises: tuple[int, ...]
    remainder: Remainder | None = None
    sharing: Sharing | None = None
    supposition: Supposition | None = None

    def naming_first(self, cells: Collection[int]) -> "Step":
        """With these cells at the head of its conclusions, so that a shortened list keeps them."""
        safe, mines = (sorted(own, key=lambda c: c not in cells) for own in (self.safe, self.mines))
        return self._replace(safe=tuple(safe), mines=tuple(mines))


class Risk(NamedTuple):
    cell: int
    chance: float


class Choice(NamedTuple):
    """The best guess. Where another cell is `safer`, `motive` says why that one is passed over."""

    best: Risk
    motive: Motive
    safer: Risk | None = None
    is_flagged: bool = False


class Misflag(NamedTuple):
    """The clue `at`, beside the mine that was hit, looked complete because of wrong `flags`."""

    at: int
    flags: tuple[int, ...]


class Facts(NamedTuple):
    """All that a piece of advice says. It can be worded without the board."""

    kind: AdviceKind
    width: int
    total_mines: int
    exact: bool = True
    start: int | None = None
    settled: int | None = None  # what `proof` leads to; certain even if no proof was found in time
    proof: tuple[Step, ...] = ()
    numbers: tuple[tuple[int, int], ...] = ()  # each clue's cell, and the number that it shows
    choice: Choice | None = None
    hit: Risk | None = None  # the mine, or the riskiest cell of a move that was survived
    was_unlucky: bool = False  # the move `was_best`, and lost
    misflag: Misflag | None = None
    chord_risk: float | None = None  # of a mine in any of the cells, if the move tried several
    in_hindsight: bool = False  # a hint for a position that is past
    is_proof_too_long: bool = False  # to be kept in a review

    @property
    def was_best(self) -> bool:
        """The cell tried was the best guess, or it and that were the safest."""
        hit, choice = self.hit, self.choice
        if not hit or not choice or self.misflag or (self.chord_risk or 0) > hit.chance:
            return False
        return hit == choice.best or (hit.chance == choice.best.chance and not choice.safer)
