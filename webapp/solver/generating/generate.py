"""Makes a new board, or says what to ask for when none is found."""

from collections.abc import Sequence
from random import Random

from webapp.engine import Layout, Size, lay_mines
from webapp.solver._budget import DEFAULT_SECONDS, Budget, OverBudgetError

from ._repair import Repairer
from .sweeper import Difficulty

_RELIABLE_DENSITY = 0.25
_MODEST_DENSITY = 0.17  # quicker to make, and still dense enough for a hard board
_SEARCH_SHARE = 0.6  # of the time; the rest is for trying out what to offer instead
_SMALL_AREA = 100  # up to here, a size may have boards from some starts and none from others
_NEAREST = {
    Difficulty.EASY: (Difficulty.MEDIUM, Difficulty.HARD),
    Difficulty.MEDIUM: (Difficulty.EASY, Difficulty.HARD),
    Difficulty.HARD: (Difficulty.MEDIUM, Difficulty.EASY),
}


class NoBoardError(ValueError):
    """No board was found. It offers up to two changes, each of which is enough alone.

    `fewer_mines` keeps the difficulty, and `other_difficulty` keeps the count. Either may be None.
    """

    def __init__(
        self,
        message: str,
        fewer_mines: int | None = None,
        other_difficulty: Difficulty | None = None,
    ) -> None:
        super().__init__(message)
        self.fewer_mines = fewer_mines
        self.other_difficulty = other_difficulty


def generate(
    size: Size,
    rng: Random,
    *,
    start: int | None = None,
    no_guess: bool = False,
    difficulty: Difficulty | str | None = None,
    seconds: float = DEFAULT_SECONDS,
) -> Layout:
    """A layout that opens at `start`, by default the centre.

    With `no_guess`, which a `difficulty` implies, hints alone clear it; `NoBoardError` is raised if
    none is found in `seconds`.
    """
    start = size.centre if start is None else start
    if not 0 <= start < size.area:
        raise ValueError(f"the start, cell {start}, is off the {size.width}×{size.height} board")
    if difficulty not in (None, *Difficulty):
        raise ValueError(f"the difficulty must be easy, medium or hard, not {difficulty!r}")
    if not no_guess and not difficulty:
        return lay_mines(size, start, rng)
    wanted, budget = Difficulty(difficulty) if difficulty else None, Budget(seconds=seconds)
    try:
        return _search(size, rng, start, wanted, budget.part(_SEARCH_SHARE) if wanted else budget)
    except OverBudgetError:
        raise _refusal(size, wanted, budget) from None


def _search(
    size: Size, rng: Random, start: int, wanted: Difficulty | None, budget: Budget
) -> Layout:
    while True:
        repairer = Repairer(size, lay_mines(size, start, rng).mines, start, rng=rng, wanted=wanted)
        if repairer.remove_guesses(budget):
            return Layout(size.width, size.height, repairer.mines, start)


def _refusal(size: Size, wanted: Difficulty | None, budget: Budget) -> NoBoardError:
    fewer, other = _fewer_mines(size, _RELIABLE_DENSITY), None
    if wanted:
        counts = {fewer, _fewer_mines(size, _MODEST_DENSITY)}
        sizes = [Size(size.width, size.height, n) for n in sorted(filter(None, counts))[::-1]]
        sparser = _first_that_works([(s, wanted) for s in sizes], budget.part(0.5))
        regraded = _first_that_works([(size, d) for d in _NEAREST[wanted]], budget)
        fewer, other = sparser[0].mines if sparser else None, regraded[1] if regraded else None
    offers = [f"{fewer} mine{'s' * (fewer > 1)}"] if fewer else []
    offers += [f"the difficulty {other}"] if other else []
    board = f"{wanted} {size}" if wanted else size
    advice = " or ".join(offers) or ("another size" if wanted else "a larger board")
    return NoBoardError(f"found no {board} board that needs no guess; try {advice}", fewer, other)


def _first_that_works(
    offers: Sequence[tuple[Size, Difficulty]], budget: Budget
) -> tuple[Size, Difficulty] | None:
    """The first offer that gives a board from every trial start, within its share of the time."""
    # Several boards in part of the time show that one will be found in the whole of it.
    rng = Random(0)
    for tried, (size, difficulty) in enumerate(offers):
        share = budget.part(1 / (len(offers) - tried))
        try:
            for start in _trial_starts(size):
                _search(size, rng, start, difficulty, share)
        except OverBudgetError:
            continue
        return size, difficulty
    return None


def _trial_starts(size: Size) -> list[int]:
    if size.area > _SMALL_AREA:
        return [0, size.width + 1, size.centre]
    # The other three quarters are mirror images.
    rows, columns = range((size.height + 1) // 2), range((size.width + 1) // 2)
    return [row * size.width + column for row in rows for column in columns]


def _fewer_mines(size: Size, density: float) -> int | None:
    opening = min(size.width, 3) * min(size.height, 3)
    mines = min(size.mines - 1, size.area - opening, int(size.area * density))
    if min(size.width, size.height) == 2:
        # On a board two cells wide, no number tells the two apart, so mines must come in pairs.
        mines -= mines % 2
    return mines if mines > 0 else None
