"""A view's cells as the page draws and speaks them."""

from collections.abc import Iterable, Mapping
from math import ceil
from typing import NamedTuple

from webapp.engine import View
from webapp.language import ENGLISH, _, catalogue, chance, rounded_percent, speaking
from webapp.play.jobs import Chances
from webapp.solver.facts import Facts
from webapp.solver.wording import Mark, pointed
from webapp.web.http.visits import wait_for_turn_to_draw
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
    near: dict[int, Shade]
    far: Shade | None
    exact: bool
    far_chance: str


def _plain_chance(value: float, exact: bool) -> str:
    """Programs read `data-odds`, and screen readers can say it in any language."""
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


def highlights(facts: Facts | None) -> dict[int, Mark]:
    return pointed(facts).marks if facts else {}


class Cell(NamedTuple):
    number: int
    state: str
    text: str
    label: str
    move: str
    is_start: bool
    mark: Mark | None
    shade: Shade | None


class Painter(NamedTuple):
    view: View
    marks: Mapping[int, Mark] = {}
    shading: Shading | None = None

    def cells(self, numbers: Iterable[int]) -> list[Cell]:
        view, marks, shades = self
        label, contents, cells = catalogue().gettext(LABEL), dict[str, str](), []
        for number in numbers:
            symbol = view.cells[number]
            state, is_open = STATES[symbol], symbol.isdigit()
            spoken = contents.get(state) or contents.setdefault(state, content(state))
            if is_start := number == view.start:
                spoken = _(START, content=spoken)
            shade = shades.near.get(number, shades.far) if shades and not is_open else None
            if shade:
                spoken = _(CHANCE, content=spoken, chance=shade.odds)
            row, column = divmod(number, view.size.width)
            cells.append(
                Cell(
                    number,
                    state,
                    symbol if symbol in "12345678?" else "",
                    label % {"row": row + 1, "column": column + 1, "content": spoken},
                    f"c{number}" if is_open else f"r{number}",
                    is_start,
                    marks.get(number),
                    shade,
                )
            )
        return cells

    def row(self, row: int) -> list[Cell]:
        wait_for_turn_to_draw(self.view.size)
        width = self.view.size.width
        return self.cells(range(row * width, (row + 1) * width))
