"""A list of mines: rows, columns and the count of mines, then each mine's row and column from 0."""

import re
from itertools import chain, dropwhile, islice

from webapp.engine import Layout, Size
from webapp.engine.size import MAX_SIDE
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import FormatError, Warn
from webapp.formats.text.lines import MAX_TITLE_LINES, Line, Lines
from webapp.formats.text.rows import non_empty, warn_of_rest

# With a leading zero, a number would be a row of a grid.
_NOT_A_NUMBER = re.compile(r'[^0-9\s,;"]|(?<![0-9])0[0-9]|[0-9]{6}')
_MOST_NUMBERS = 3 + 2 * MAX_SIDE**2


def read_mine_list(lines: Lines, warn: Warn | None) -> Layout | None:
    """Read such a list, or return None if the lines hold none."""
    lines = non_empty(lines)
    top = dropwhile(_is_text, list(islice(lines, MAX_TITLE_LINES + 1)))
    numbers, rest = _take_numbers(chain(top, lines))
    if len(numbers) < 5:
        return None
    # Only a list with a mine on each line is sure enough to be blamed for its faults.
    pairs = [line for line, _ in numbers[3::2]]
    is_sure = pairs == [line for line, _ in numbers[4::2]] and len(set(pairs)) == len(pairs)
    try:
        layout = _layout_of(numbers)
    except FormatError:
        if is_sure and min(numbers[0][1], numbers[1][1]) > 2 and numbers[2][0] < pairs[0]:
            raise
        return None
    warn_of_rest(rest, warn)
    return layout


def _is_text(line: Line) -> bool:
    return bool(_NOT_A_NUMBER.search(line[1]))


def _take_numbers(lines: Lines) -> tuple[list[tuple[int, int]], Lines]:
    """Return each number with its line, as far as the lines hold only numbers, and the rest."""
    numbers: list[tuple[int, int]] = []
    for line in lines:
        if _is_text(line) or len(numbers) > _MOST_NUMBERS:
            return numbers, chain([line], lines)
        found = islice(re.finditer("[0-9]+", line[1]), _MOST_NUMBERS + 1)
        numbers += [(line[0], int(number[0])) for number in found]
    return numbers, lines


def _layout_of(numbers: list[tuple[int, int]]) -> Layout:
    (first, height), (_, width), (_, count), *places = numbers
    with checking_size("size", first):
        Size(width, height, count)
    if len(places) != 2 * count:
        raise fault("stated-mines", first, found=len(places) // 2, stated=count)
    mines: set[int] = set()
    for (line, row), (_, column) in zip(places[::2], places[1::2], strict=True):
        if row >= height or column >= width:
            place = {"row": row, "column": column, "height": height, "width": width}
            raise fault("list-mine-off-board", line, byte=None, **place)
        if row * width + column in mines:
            raise fault("list-mine-twice", line)
        mines.add(row * width + column)
    return Layout.from_cells(width, height, mines)
