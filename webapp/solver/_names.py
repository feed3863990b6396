"""The values that go into the solver's sentences: cells, clues, lists, counts and chances."""

from collections.abc import Sequence

from webapp.language import N_, OVER_99, UNDER_1, _, listed, ngettext, percent, rounded_percent

from .facts import Facts

# Translators: counts of mines or cells. Use digits where a word would have to agree.
_NUMERALS = (
    N_("no"),
    N_("one"),
    N_("two"),
    N_("three"),
    N_("four"),
    N_("five"),
    N_("six"),
    N_("seven"),
    N_("eight"),
)
_MOST_NAMED = 4


def _in_digits(count: int) -> str:
    return f"{count:,}"


def spelled(count: int) -> str:
    return _(_NUMERALS[count]) if count < len(_NUMERALS) else _in_digits(count)


def spelled_chance(value: float) -> str:
    rounded = rounded_percent(value)
    if rounded == UNDER_1:
        return _("under 1%%")
    return _("over 99%%") if rounded == OVER_99 else percent(value)


def named(cells: Sequence[int]) -> int:
    """The number that a verb agrees with: a list of 21 cells reads as several, not as "21"."""
    return min(len(cells), _MOST_NAMED)


def joined(names: Sequence[str]) -> str:
    """Semicolons, since each name has a comma of its own."""
    if len(names) > _MOST_NAMED:
        rest = len(names) - _MOST_NAMED + 1
        more = ngettext("%(count)s more", "%(count)s more", rest, count=_in_digits(rest))
        names = [*names[: _MOST_NAMED - 1], more]
    if len(names) < 3:
        return listed(names)
    return _("%(others)s; and %(last)s", others=_("; ").join(names[:-1]), last=names[-1])


class Names:
    def __init__(self, facts: Facts, *, turned: bool = False) -> None:
        self._width, self._turned = facts.width, turned
        self.numbers = dict(facts.numbers)

    def cell(self, cell: int) -> str:
        row, column = divmod(cell, self._width)
        if self._turned:
            row, column = column, row
        return _("row %(row)s, column %(column)s", row=row + 1, column=column + 1)

    def cells(self, cells: Sequence[int]) -> str:
        return joined([self.cell(cell) for cell in cells])

    def clue(self, at: int) -> str:
        if number := self.numbers[at]:
            return _("the %(number)s at %(cell)s", number=number, cell=self.cell(at))
        return _("the blank cell at %(cell)s", cell=self.cell(at))
