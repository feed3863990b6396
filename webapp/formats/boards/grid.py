"""Text grids, with or without a size above them."""

import re
from collections import Counter
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from webapp.engine import Layout, Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import FormatError, excerpt
from webapp.formats.text.lines import MAX_TITLE_LINES, SIDES, Line
from webapp.formats.text.rows import cells_of, non_empty, oriented_size, read_rows, refuse_extra_row

SYMBOLS = "*X=.-012345678"

SIZE_LINE = re.compile(
    r'"?(N)[\s,;"xX×]+(N)(?:[\s,;"xX×/]+(N))?[\s,;"]*'.replace("N", "[0-9]{1,9}")
)
_IN_A_SHEET = re.compile(r"(?:^|[,;\t])[-*xX=.0-8][,;\t][-*xX=.0-8](?:[,;\t]|$)")
_WORD = re.compile(r"([^\W\d_x])(?!\1)[^\W\d_]{2}|^[LR]\s*[0-9]+\s+[0-9]+$", re.IGNORECASE)


class FoundGrid(NamedTuple):
    """The board, and the numbers of the first and the last line that it took."""

    layout: Layout
    first: int
    last: int


def is_plain_row(line: str) -> bool:
    cells = cells_of(line)
    return len(cells) > 1 and not cells.strip(SYMBOLS)


def _is_row(line: str) -> bool:
    """Whether the line is meant as a row.

    A row with a wrong cell counts too. Otherwise it would be skipped as a title, in silence.
    """
    if _IN_A_SHEET.search(line):
        return True
    return not _WORD.search(line) and not set(cells_of(line)).isdisjoint(SYMBOLS)


def layout_of(rows: list[Line]) -> Layout:
    cells = "".join(row for _, row in rows)
    width, is_binary = len(rows[0][1]), not cells.strip("01")
    mines = (cell for cell, symbol in enumerate(cells) if symbol in ("1" if is_binary else "*X"))
    layout = Layout.from_cells(width, len(rows), mines)
    for cell, symbol in enumerate("" if is_binary else cells):
        if symbol.isdigit() and int(symbol) != layout.number(cell):
            row, column = divmod(cell, width)
            found = layout.number(cell)
            raise fault("wrong-number", rows[row][0], column=column + 1, text=symbol, found=found)
    return layout


def read_grid(head: list[Line]) -> FoundGrid:
    """The first grid in these lines, of which one must be a size or a row."""
    lines = list(non_empty(head))
    top = lines[: MAX_TITLE_LINES + 1]
    start = _first_row(lines)
    sizes = [at for at, (_, line) in enumerate(top) if SIDES.fullmatch(line)] or [
        at for at, (_, line) in enumerate(top[: start + 1]) if SIZE_LINE.fullmatch(line)
    ]
    if not sizes:
        return _read_without_size(lines[start:])
    at = sizes[0]
    number, line = lines[at]
    # A row such as "1 1" or "2x2" looks like a size, and like the rows beside it.
    beside = [row for _, row in lines[max(at - 1, start) : at + 2] if _is_row(row)]
    if not is_plain_row(line) or len(beside) < 2 or any(len(row) != len(line) for row in beside):
        return _read_with_size(head, lines[at])
    try:
        sized = _read_with_size(head, lines[at])
    except FormatError as error:
        if re.search("[01]", line[:3]):  # no board has such a side
            return _read_without_size(lines[start:])
        with suppress(FormatError):
            return _read_without_size(lines[start:])
        raise error
    if any(re.search("[0-8]", row) for at, row in lines if number < at <= sized.last):
        try:
            _read_without_size(lines[start:])
        except FormatError:
            return sized
        raise fault("size-or-row", number, text=excerpt(line))
    return sized


def has_rows(head: list[Line]) -> bool:
    """Whether the rows of a grid begin below the title, if there is one."""
    lines = list(non_empty(head))
    start = _first_row(lines)
    rows = [line for _, line in takewhile(lambda line: _is_row(line[1]), lines[start:])]
    return start <= MAX_TITLE_LINES and any(map(is_plain_row, rows))


def _first_row(lines: list[Line]) -> int:
    start = next((at for at, (_, line) in enumerate(lines) if _is_row(line)), len(lines))
    if start and start + 1 < len(lines) and re.fullmatch("=+|-+", rule := lines[start][1]):
        below = [cells_of(line) for _, line in lines[start + 1 :] if _is_row(line)]
        others = set("".join(below)) - set("*X")
        # A title's underline has another length than the rows, or a symbol that they do not use.
        if below and (len(rule) != len(below[0]) or (others and rule[0] not in others)):
            return start + 1
    return start


def _read_with_size(head: list[Line], heading: Line) -> FoundGrid:
    (number, line), below = heading, head[head.index(heading) + 1 :]
    size = SIDES.fullmatch(line) or SIZE_LINE.fullmatch(line)
    assert size
    width, height, *mines = (int(value) for value in size.groups() if value)
    with checking_size("size", number):
        Size(width, height, 0)
    width, height = oriented_size(width, height, list(non_empty(below)))
    rows = read_rows(rest := iter(below), width, height, SYMBOLS, number)
    # A grid of "=" and "*" may be a script, so only those symbols make a further row of it.
    is_script = not "".join(row for _, row in rows).strip("=*")
    after, line = next(refuse_extra_row(rest, height, "=*"), (0, "="))
    is_row = is_plain_row(line) and len(cells_of(line)) == width and not SIDES.fullmatch(line)
    if is_row and not is_script:
        raise fault("extra-row", after, height=height)
    layout = layout_of(rows)
    if mines and mines[0] != layout.size.mines:
        raise fault("stated-mines", number, found=layout.size.mines, stated=mines[0])
    return FoundGrid(layout, number, rows[-1][0])


def _read_without_size(lines: list[Line]) -> FoundGrid:
    lines = list(takewhile(lambda line: _is_row(line[1]), lines))
    numbers = [number for number, _ in lines]
    for above, last, first, below in zip(*(numbers[skip:] for skip in range(4)), strict=False):
        if first - last > max(last - above, below - first):
            raise fault("one-or-two", first)
    [(width, _)] = Counter(len(cells_of(line)) for _, line in lines).most_common(1)
    rows = read_rows(iter(lines), width, len(lines), SYMBOLS, 0)
    with checking_size("size", numbers[0]):
        Size(width, len(rows), 0)
    return FoundGrid(layout_of(rows), numbers[0], numbers[-1])


def write_text(layout: Layout) -> str:
    """Write a text grid. The format has no place for the start cell."""
    return "\n".join([f"{layout.width} {layout.height}", *layout.rows(), ""])
