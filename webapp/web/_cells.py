"""A view's cells as the page draws and speaks them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from webapp.engine import View

# For each symbol of a view: its data-state, its text, and its spoken name.
FACES = {
    "#": ("covered", "", "covered"),
    "F": ("flagged", "", "flagged"),
    "?": ("question", "?", "question mark"),
    "*": ("mine", "", "mine"),
    "X": ("exploded", "", "exploded mine"),
    "W": ("wrong-flag", "", "wrong flag"),
    "0": ("0", "", "empty"),
    "1": ("1", "1", "1 mine near"),
    **{digit: (digit, digit, f"{digit} mines near") for digit in "2345678"},
}


class Cell(NamedTuple):
    number: int
    state: str
    text: str
    label: str
    move: str
    is_start: bool
    hint: str | None
    odds: str | None


class Odds(NamedTuple):
    chances: Sequence[float | None]
    exact: bool


def _percent(chance: float, exact: bool) -> str:
    """Only what is proved reads 0% or 100%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if not 0.01 <= chance <= 0.99:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}" if exact else f"~{chance:.0%}"


class Painter(NamedTuple):
    view: View
    hints: Mapping[int, str] = {}
    odds: Odds | None = None

    def cells(self, numbers: Iterable[int]) -> list[Cell]:
        view, hints, odds = self
        cells = []
        for number in numbers:
            symbol = view.cells[number]
            state, text, spoken = FACES[symbol]
            row, column = divmod(number, view.size.width)
            label = f"Row {row + 1}, column {column + 1}, {spoken}"
            if is_start := number == view.start:
                label += ", start here"
            percent = None
            if odds and (chance := odds.chances[number]) is not None:
                percent = _percent(chance, odds.exact)
                label += f", mine chance {percent}"
            move = f"c{number}" if symbol.isdigit() else f"r{number}"
            cells.append(
                Cell(number, state, text, label, move, is_start, hints.get(number), percent)
            )
        return cells

    def row(self, row: int) -> list[Cell]:
        width = self.view.size.width
        return self.cells(range(row * width, (row + 1) * width))
