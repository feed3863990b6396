"""Grids whose safe cells are left empty: drawn in a spreadsheet, or ruled with bars and dashes."""

import re
from itertools import dropwhile, pairwise, takewhile

from webapp.engine import Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import FormatError
from webapp.formats.text.lines import MAX_TITLE_LINES, Line
from webapp.formats.text.rows import read_rows

from .grid import SIZE_LINE, SYMBOLS, FoundGrid, layout_of

LONGEST_LINE = 1000  # a hundred cells, with room for quotes and spaces

_RULE = re.compile(r"(?=.*(?:--|==|-\+))[-=+|:\s]+")
_MINES = {"*", "x", "X"}
_Row = tuple[int, list[str]]


def read_drawn(head: list[Line]) -> FoundGrid | None:
    """Read such a grid from lines that still have their outer tabs, if they hold one."""
    lines = [line for line in head if not _RULE.fullmatch(line[1])]
    for separator in "|,;\t":
        above, rows = _find_rows(lines, separator)
        symbols = {cell for _, row in rows for cell in row}
        is_ruled = bool(rows) and separator == "|" and len(lines) < len(head)
        if is_ruled or ("" in symbols and symbols & {*_MINES, "1"} and not symbols & {*"0.=-"}):
            break
    else:
        return None
    has_numbers = any(symbol.isdigit() for symbol in symbols)
    _refuse_gap([number for number, _ in head if rows[0][0] <= number <= rows[-1][0]])
    try:
        found = _read(above[-1] if above else (0, ""), rows, separator, "0" if has_numbers else ".")
    except FormatError:
        if is_ruled or not has_numbers:
            raise
        return None  # it may be a grid of numbers whose rows end in a separator
    rest = (number for number, _ in lines if number > found.last)
    return found._replace(last=next(rest, head[-1][0] + 1) - 1)  # with its closing rule


def _find_rows(lines: list[Line], separator: str) -> tuple[list[Line], list[_Row]]:
    """The lines of the title and the size, and the rows below them."""
    table = [(number, _split(line, separator)) for number, line in lines]
    rows = list(takewhile(_is_row, dropwhile(lambda row: not _is_row(row), table)))
    if not rows or (start := table.index(rows[0])) > MAX_TITLE_LINES:
        return [], []
    at = next((at for at, (_, row) in enumerate(rows) if any(row)), 0)
    size, below = SIZE_LINE.fullmatch(lines[start + at][1].strip()), rows[at + 1 :]
    symbols = {cell for _, row in below for cell in row}
    has_clues = symbols & _MINES and symbols & {*"12345678"}
    # "5,4,,," is a size, unless it can be one more row of clues.
    if size and min(int(size[1]), int(size[2])) > 1 and not has_clues:
        return lines[: start + at + 1], below
    return lines[:start], rows


def _split(line: str, separator: str) -> list[str]:
    if separator == "|" and (boxed := re.fullmatch(r"\s*\|(.*)\|\s*", line)):
        line = boxed[1]
    return [cell.strip().strip("\"' ") for cell in line.split(separator)]


def _is_row(row: _Row) -> bool:
    """Whether the cells are meant as a row. With a mine among them, a wrong cell is allowed."""
    cells = row[1]
    return len(cells) > 1 and (max(map(len, cells)) < 2 or not _MINES.isdisjoint(cells))


def _refuse_gap(numbers: list[int]) -> None:
    """Raise if blank lines part only some of these lines: they may be safe rows, or end a grid."""
    gaps = {below: below - above for above, below in pairwise(numbers)}
    if len(set(gaps.values())) > 1:
        raise fault("one-or-two", max(gaps, key=gaps.__getitem__))


def _read(heading: Line, rows: list[_Row], separator: str, blank: str) -> FoundGrid:
    first, last = rows[0][0], rows[-1][0]
    width, height, mines = len(rows[0][1]), len(rows), None
    is_compact = last - first < len(rows)
    if size := SIZE_LINE.fullmatch(heading[1].strip()):
        first, sides, mines = heading[0], (int(size[1]), int(size[2])), size[3]
        width, height = (width, height) if sides == (height, width) else sides
    elif separator in heading[1] and not any(rows[0][1]):
        raise fault("gap-or-row", first)
    with checking_size("size", first):
        Size(width, height, 0)
    # A spreadsheet pads every row to the width of its title, and drops empty cells at its edges.
    if size and separator != "|":
        rows = [(at, row if any(row[width:]) else (row + [""] * width)[:width]) for at, row in rows]
        rows += [(last, [""] * width)] * (height - len(rows)) * is_compact
    if extra := next((at for at, row in rows[height:] if any(row)), None):
        raise fault("extra-row", extra, height=height)
    filled = ((at, "".join(cell or blank for cell in row)) for at, row in rows)
    layout = layout_of(read_rows(filled, width, height, SYMBOLS, first))
    if mines and int(mines) != layout.size.mines:
        raise fault("stated-mines", first, found=layout.size.mines, stated=int(mines))
    return FoundGrid(layout, first, last)
