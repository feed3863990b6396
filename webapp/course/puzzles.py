"""The stock of puzzles, each as a line of text, and the choice of a player's next one.

A rare puzzle takes seconds to find, so `scripts/puzzles.py` has made a stock. An address names a
puzzle by its cells, so a line of the stock is never changed or removed.
"""

from collections.abc import Container
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import NamedTuple

from webapp.engine import Layout
from webapp.solver.puzzles import Puzzle, Theme

from ._exercise import Exercise, setup_for

STOCK = Path(__file__).with_name("puzzles.txt")
LESSON_OF = {
    Theme.TWO_CLUES: "1-2",
    Theme.CHAINS: "supposing",
    Theme.NESTED: "nesting",
    Theme.COUNTING: "counting",
}

_NEAR = 75  # rating points


class Listed(NamedTuple):
    """A puzzle as it is stored. `rows` has `/` between rows, and these signs for cells:

    `.` open, `F` flagged, `*` a covered mine, `o` to be opened, and `#` safe but not provably.
    """

    theme: Theme
    rating: int
    rows: str

    @classmethod
    def parse(cls, line: str) -> "Listed":
        theme, rating, rows = line.split()
        return cls(Theme(theme), int(rating), rows)

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Listed":
        layout, opened, flagged, to_open, theme, rating = puzzle
        sets = {".": opened, "F": flagged, "*": layout.mines, "o": to_open, "#": layout.safe}
        signs = "".join(
            next(sign for sign, cells in sets.items() if cells >> cell & 1)
            for cell in range(layout.size.area)
        )
        starts = range(0, len(signs), layout.width)
        return cls(theme, rating, "/".join(signs[at : at + layout.width] for at in starts))

    def __str__(self) -> str:
        return f"{self.theme} {self.rating} {self.rows}"

    @property
    def id(self) -> str:
        return sha256(self.rows.encode()).hexdigest()[:12]

    def cells(self, signs: str) -> int:
        """The set of cells that have one of these signs."""
        every = enumerate(self.rows.replace("/", ""))
        return sum(1 << cell for cell, sign in every if sign in signs)

    def exercise(self) -> Exercise:
        rows = self.rows.split("/")
        layout = Layout(len(rows[0]), len(rows), self.cells("F*"))
        setup = setup_for(layout, self.cells("."), self.cells("F"))
        return Exercise(layout, setup, to_open=self.cells("o"), to_flag=0)


@cache
def stock() -> dict[str, Listed]:
    listed = map(Listed.parse, STOCK.read_text().splitlines())
    return {puzzle.id: puzzle for puzzle in listed}


def choose(
    theme: Theme | None, rating: int, tried: Container[str], recent: Container[Theme], rng: Random
) -> Listed | None:
    """Choose a puzzle whose id is not among those `tried`, as near to a rating as any is left.

    Without a theme, each theme that has one so near is as likely as another. Counting has puzzles
    at every rating, so it sits out while it is among the `recent` themes.
    """
    left = [p for name, p in stock().items() if theme in (None, p.theme) and name not in tried]
    if Theme.COUNTING in recent:
        left = [puzzle for puzzle in left if puzzle.theme is not Theme.COUNTING] or left
    if not left:
        return None
    reach = min(abs(puzzle.rating - rating) for puzzle in left) + _NEAR
    near = [puzzle for puzzle in left if abs(puzzle.rating - rating) <= reach]
    theme = rng.choice(sorted({puzzle.theme for puzzle in near}))
    return rng.choice([puzzle for puzzle in near if puzzle.theme is theme])
