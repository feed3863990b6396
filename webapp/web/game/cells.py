"""Turns a view's cells into what the board's template needs: states, labels, hints and chances."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from markupsafe import escape

from webapp.engine import View
from webapp.language import ENGLISH, Catalogue, _, catalogue, chance, rounded_percent, speaking
from webapp.play.jobs.chances import Chances
from webapp.solver.wording import Mark
from webapp.web.text.cells import CHANCE, LABEL, START, content

# The data-state of each symbol of a view.
STATES = {
    "#": "covered",
    "F": "flagged",
    "?": "question",
    "*": "mine",
    "X": "exploded",
    "W": "wrong-flag",
    **{digit: digit for digit in "012345678"},
}
_HEAT_LEVELS = 5


class Shade(NamedTuple):
    """A chance in full, as the two digits that fit a cell, and as a step of the heat map."""

    odds: str
    digits: str
    heat: str


class Shading(NamedTuple):
    """The shades of a board: one for each cell beside a number, and one for all the others."""

    near: dict[int, Shade]
    far: Shade | None
    exact: bool
    far_chance: str


def _plain_chance(value: float, exact: bool) -> str:
    """Word a chance in English for `data-odds`, which programs read."""
    with speaking(ENGLISH):
        return chance(value, exact=exact)


def _shade(value: float, exact: bool) -> Shade:
    odds = _plain_chance(value, exact)
    if value in (0, 1):
        return Shade(odds, "", "mine" if value else "safe")
    digits = min(max(round(rounded_percent(value)), 1), 99)
    return Shade(odds, str(digits), str(ceil(value * _HEAT_LEVELS)))


def shading(chances: Chances) -> Shading:
    near, far, exact = chances
    shade = None if far is None else _shade(far, exact)
    if shade and shade.digits:
        shade = Shade(shade.odds, "", "far")
    return Shading(
        {cell: _shade(value, exact) for cell, value in near.items()},
        shade,
        exact,
        chance(far or 0, exact=exact),
    )


class Cell(NamedTuple):
    """One button of the board. `label` is already escaped for HTML."""

    number: int
    label: str
    state: str
    text: str
    action: str
    is_start: bool
    mark: Mark | None
    shade: Shade | None


_Draw = Callable[[list[Cell], str], str]  # the template's macro, given cells and their attributes


class Painter(NamedTuple):
    """Makes the cells of a view, with a hint's marks and the chances if there are any."""

    view: View
    marks: Mapping[int, Mark] = {}
    shading: Shading | None = None

    def cells(self, numbers: Iterable[int]) -> list[Cell]:
        view, marks, shades = self
        cells = []
        for number in numbers:
            symbol, is_start = view.cells[number], number == view.start
            shade = shades.near.get(number, shades.far) if shades and not symbol.isdigit() else None
            cells.append(_cell(number, view.size.width, symbol, is_start, marks.get(number), shade))
        return cells

    def draw_row(self, row: int, draw: _Draw, attributes: str) -> str:
        width = self.view.size.width
        numbers = range(row * width, (row + 1) * width)
        if self.shading or self.view.start in numbers or self.marks.keys() & numbers:
            return draw(self.cells(numbers), attributes)
        symbols = self.view.cells[numbers.start : numbers.stop]
        return _draw_plain_row(catalogue(), row, symbols, draw, attributes)


@lru_cache(maxsize=512)
def _draw_plain_row(_language: Catalogue, row: int, symbols: str, draw: _Draw, more: str) -> str:
    """Draw a row with no start, hint or chance in it. Every new board has the same ones."""
    width = len(symbols)
    numbered = enumerate(symbols, row * width)
    return draw([_cell(number, width, symbol) for number, symbol in numbered], more)


def _cell(
    number: int,
    width: int,
    symbol: str,
    is_start: bool = False,
    mark: Mark | None = None,
    shade: Shade | None = None,
) -> Cell:
    label, state, text, action = _appearance(catalogue(), symbol, is_start, shade)
    label %= {"row": number // width + 1, "column": number % width + 1}
    return Cell(number, label, state, text, action, is_start, mark, shade)


@lru_cache(maxsize=1024)
def _appearance(
    language: Catalogue, symbol: str, is_start: bool, shade: Shade | None
) -> tuple[str, str, str, str]:
    """Work out a cell's label, state, text and action. The label has gaps for row and column.

    A board has up to ten thousand cells, but few that look different.
    """
    spoken = content(STATES[symbol])
    if is_start:
        spoken = _(START, content=spoken)
    if shade:
        spoken = _(CHANCE, content=spoken, chance=shade.odds)
    gaps = {"row": "%(row)d", "column": "%(column)d"}
    label = language.gettext(LABEL) % {**gaps, "content": spoken.replace("%", "%%")}
    text = symbol if symbol in "12345678?" else ""
    return str(escape(label)), STATES[symbol], text, "c" if symbol.isdigit() else "r"
