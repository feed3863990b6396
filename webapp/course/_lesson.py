"""What a lesson is made of. Its cells are named as in chess, with `a1` at the top left."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from webapp.engine import Game, Layout
from webapp.language import _, ngettext
from webapp.solver.facts import Pattern
from webapp.solver.wording import CellNames, Pointed, Role, plural_count

from ._exercise import Exercise, has_reached, setup_for

_CLUE_VALUES = ("clue", "other", "third", "fourth", "clues")


class LessonStep(NamedTuple):
    """One instruction of a lesson, with the cells that the learner then `opens` or `flags`.

    `points` gives the cells of each value in `text`: those of `_CLUE_VALUES` are
    numbers, and those of "mines" are said to be mines.

    The last four fields are what the step claims: the `pattern` that the clues make, the number
    whose `chord` opens the cells, and whether it rests on the count of mines or is the best guess.
    """

    text: str
    points: dict[str, str]
    opens: str = ""
    flags: str = ""
    pattern: Pattern | None = None
    chord: str = ""
    counts: bool = False
    guesses: bool = False
    as_good: str = ""  # These cells may be guessed in place of the one that the step names.


class Goal(NamedTuple):
    """The sets of cells that a step asks for. Those `allowed` may be opened without proof."""

    to_open: int = 0
    to_flag: int = 0
    allowed: int = 0


def _window(places: tuple[int, ...], length: int, side: int) -> int:
    """Find where a window of that length must begin to have these places in its middle."""
    return max(min((min(places) + max(places) + 2 - length) // 2, side - length), 0)


@dataclass(frozen=True)
class Lesson:
    """A board, and the steps that teach one idea on it.

    `board` is the view at the start, with `*` for a covered mine and `.` for a 0. `title` and
    `closing` are messages, to be translated where they are shown.
    """

    title: str
    board: str
    steps: tuple[LessonStep, ...]
    closing: str
    is_strict: bool = False

    @cached_property
    def exercise(self) -> Exercise:
        rows = self.board.split()
        symbols = list(enumerate("".join(rows)))
        layout = Layout.from_cells(len(rows[0]), len(rows), (c for c, s in symbols if s in "*F"))
        opened = sum(1 << cell for cell, symbol in symbols if symbol not in "#*F")
        flagged = sum(1 << cell for cell, symbol in symbols if symbol == "F")
        goals = zip(*map(self.goal, range(len(self.steps))), strict=True)
        to_open, to_flag, _allowed = (reduce(or_, cells) for cells in goals)
        return Exercise(
            layout, setup_for(layout, opened, flagged), to_open=to_open, to_flag=to_flag
        )

    @cached_property
    def flags(self) -> int:
        """The set of cells that are flagged at the start. The steps count on them."""
        return self.exercise.position.flagged

    @cached_property
    def picture(self) -> list[str]:
        """The rows of the few cells around the first step's clues, in the signs of a view."""
        view, step = self.exercise.position.view(), self.steps[0]
        width, height = view.size.width, view.size.height
        clues = " ".join(step.points.get(key, "") for key in _CLUE_VALUES)
        cells = self.cells(clues.strip() or f"{step.opens} {step.flags}")
        rows, columns = zip(*(divmod(cell, width) for cell in cells), strict=True)
        top, left = _window(rows, 3, height), _window(columns, 4, width)
        starts = (row * width + left for row in range(top, min(top + 3, height)))
        return [view.cells[start : start + min(4, width)] for start in starts]

    def cells(self, names: str) -> list[int]:
        width = len(self.board.split()[0])
        return [
            (int(row) - 1) * width + ord(column) - ord("a")
            for column, row in map(tuple, names.split())
        ]

    def goal(self, index: int) -> Goal:
        """The goal of a step. Past the last step it is empty."""
        if index == len(self.steps):
            return Goal()
        step = self.steps[index]
        # A Strict lesson's guess is a 50/50 that nothing can settle, so it is safe at any step.
        guesses = (own for own in (self.steps if self.is_strict else [step]) if own.guesses)
        allowed = " ".join(f"{own.opens} {own.as_good}" for own in guesses)
        return Goal(
            *(sum(1 << c for c in self.cells(own)) for own in (step.opens, step.flags, allowed))
        )

    def step_at(self, position: Game) -> int:
        """The first step that is not done, or the number of steps if all are."""
        count = len(self.steps)
        return next(
            (i for i in range(count) if not has_reached(position, *self.goal(i)[:2])), count
        )

    def say(self, index: int) -> Pointed:
        """Word a step in the language in use; past the last, the closing sentence."""
        if index == len(self.steps):
            return Pointed(((_(self.closing),),), {})
        step, layout = self.steps[index], self.exercise.layout
        points = {key: self.cells(names) for key, names in step.points.items()}
        clues = (at for key in _CLUE_VALUES for at in points.get(key, ()))
        name = CellNames(layout.width, {at: layout.number(at) for at in clues})
        roles: dict[int, Role] = dict.fromkeys(points.get("mines", ()), "mine")
        roles |= dict.fromkeys(
            self.cells(f"{step.opens} {step.as_good}"), "guess" if step.guesses else "safe"
        )
        text = _(step.text, **{key: name(*cells) for key, cells in points.items()})
        return name.pointed([text], roles)

    def ask_for_flags(self, flags: int) -> Pointed:
        """What to say in place of a step while some of the lesson's own flags are off."""
        size = self.exercise.layout.size
        name, cells = CellNames(size.width, {}), list(size.grid.unpack(flags))
        text = ngettext(
            "This lesson needs the flag on %(mines)s. Put it back.",
            "This lesson needs the flags on %(mines)s. Put them back.",
            plural_count(cells),
            mines=name(*cells),
        )
        return name.pointed([text], dict.fromkeys(cells, "mine"))
