"""The values that go into the solver's sentences: cells, clues, lists and chances."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from string import ascii_uppercase
from typing import Literal, NamedTuple

from webapp.language import OVER_99, UNDER_1, _, capitalised, listed, percent, rounded_percent

Role = Literal["clue", "safe", "mine", "guess", "tried", "cell"]
Ghost = Literal["mine", "safe", "proved-mine", "proved-safe"]  # the first two are only supposed

_MOST_NAMED = 4
_SHAPES = 6  # each in a light style, and then in a dark one
# Labels are chosen only once all sentences are known. Until then, a private-use character holds
# each name's place.
_FIRST_SLOT = 0xF0000
_SLOT = re.compile("([\U000f0000-\U000ffffd])")


class Mark(NamedTuple):
    """The highlight on a cell: a letter on a covered one; on a clue, its number and a `style`.

    A cell that bears only a `ghost` has no role.
    """

    role: Role | None
    label: str
    style: int = 0
    ghost: Ghost | None = None


class Mention(NamedTuple):
    """A mark within a sentence. `spoken` is said in place of its label by a screen reader."""

    cells: tuple[int, ...]
    mark: Mark
    spoken: str


class Pointed(NamedTuple):
    sentences: tuple[tuple[str | Mention, ...], ...]
    marks: dict[int, Mark]


def spelled_chance(value: float) -> str:
    rounded = rounded_percent(value)
    if rounded == UNDER_1:
        return _("under 1%%")
    return _("over 99%%") if rounded == OVER_99 else percent(value)


def plural_count(cells: Sequence[object]) -> int:
    """The number that a verb agrees with: a list of 21 cells reads as several, not as "21"."""
    return min(len(cells), _MOST_NAMED)


class CellNames:
    """Names the cells in sentences. The cells in `numbers` are clues.

    Call it for a placeholder to put in a sentence; `plain` or `pointed` then fills them all in.
    """

    def __init__(self, width: int, numbers: Mapping[int, int]) -> None:
        self.numbers, self._width = numbers, width
        self._slots: dict[str, tuple[int, ...]] = {}
        self._ghosts: tuple[int, ...] = ()

    def __call__(self, *cells: int) -> str:
        slot = chr(_FIRST_SLOT + len(self._slots))
        self._slots[slot] = cells
        return slot

    def as_ghosts(self, *mines: int) -> str:
        """Make a placeholder for mines that are drawn as ghost flags, and get no letters."""
        self._ghosts = mines
        return self(*mines)

    def plain(self, sentences: Iterable[str]) -> tuple[str, ...]:
        return tuple(self._fill(sentence, self._places) for sentence in sentences)

    def pointed(self, sentences: Iterable[str], roles: Mapping[int, Role]) -> Pointed:
        sentences = list(sentences)
        named = [self._slots[slot] for slot in _SLOT.findall("".join(sentences))]
        by_cell = self._mentions([cells for cells in named if cells != self._ghosts], roles)
        if ghosts := self._ghosts:
            flags = Mention(ghosts, Mark(None, "", ghost="proved-mine"), self._places(ghosts))
            by_cell = dict.fromkeys(ghosts, flags) | by_cell
        by_slot: dict[str, Mention] = {}

        def slot_for(mention: Mention) -> str:
            by_slot[slot := self(*mention.cells)] = mention
            return _("the cells marked %(letter)s", letter=slot) if len(mention.cells) > 1 else slot

        def marked(cells: Sequence[int]) -> str:
            return listed(list(map(slot_for, dict.fromkeys(by_cell[cell] for cell in cells))))

        parts = [_SLOT.split(self._fill(sentence, marked)) for sentence in sentences]
        return Pointed(
            tuple(tuple(by_slot.get(part, part) for part in own if part) for own in parts),
            {cell: mention.mark for cell, mention in by_cell.items()},
        )

    def _fill(self, sentence: str, name: Callable[[Sequence[int]], str]) -> str:
        return capitalised(_SLOT.sub(lambda slot: name(self._slots[slot[0]]), sentence))

    def _mentions(
        self, named: list[tuple[int, ...]], roles: Mapping[int, Role]
    ) -> dict[int, Mention]:
        """Give each cell its mark. Many share a letter if they have one role and go together."""
        mentioned: dict[int, list[int]] = {}
        for index, cells in enumerate(named):
            for cell in cells:
                mentioned.setdefault(cell, []).append(index)
        by_cell: dict[int, Mention] = {}
        taken: set[Mark] = set()
        alike: dict[tuple[Role, tuple[int, ...]], list[int]] = {}
        for cell, indices in mentioned.items():
            if cell in self.numbers:
                mark = next(m for m in self._clue_marks(cell, len(taken)) if m not in taken)
                taken.add(mark)
                by_cell[cell] = Mention((cell,), mark, self._place(cell))
            else:
                alike.setdefault((roles.get(cell, "cell"), tuple(indices)), []).append(cell)
        lettered = [
            (role, cells)
            for (role, _indices), own in alike.items()
            for cells in ([tuple(own)] if len(own) >= _MOST_NAMED else zip(own))
        ]
        for index, (role, cells) in enumerate(lettered):
            lap, letter = divmod(index, len(ascii_uppercase))
            label = f"{ascii_uppercase[letter]}{lap or ''}"
            spoken = _("%(letter)s, %(cells)s", letter=label, cells=self._places(cells))
            by_cell |= dict.fromkeys(cells, Mention(cells, Mark(role, label), spoken))
        return by_cell

    def _clue_marks(self, cell: int, first_shape: int) -> Iterator[Mark]:
        """Every mark that a clue could have, the plainest first."""
        for lap in count():
            primes, is_dark = divmod(lap, 2)
            for shape in range(first_shape, first_shape + _SHAPES):
                label = str(self.numbers[cell]) + "\N{PRIME}" * primes
                yield Mark("clue", label, shape % _SHAPES + _SHAPES * is_dark)

    def _place(self, cell: int) -> str:
        row, column = divmod(cell, self._width)
        place = _("row %(row)s, column %(column)s", row=row + 1, column=column + 1)
        if cell in self.numbers:
            # Translators: a clue. Its article is in the sentence: "The 2 at row 1, column 3".
            return _("%(number)s at %(cell)s", number=self.numbers[cell], cell=place)
        return place

    def _places(self, cells: Sequence[int]) -> str:
        """List cells by row and column, with semicolons. Only a list of clues is never cut."""
        is_long = len(cells) > _MOST_NAMED and cells[0] not in self.numbers
        names = [self._place(cell) for cell in (cells[: _MOST_NAMED - 1] if is_long else cells)]
        if is_long:
            names.append(_("%(count)s more", count=len(cells) - len(names)))
        if len(names) < 3:
            return listed(names)
        return _("%(others)s; and %(last)s", others=_("; ").join(names[:-1]), last=names[-1])
