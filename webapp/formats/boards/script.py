"""Board scripts: a text grid with its size, then commands."""

import re
from collections.abc import Iterator
from itertools import chain

from webapp.engine import Action, Layout, Move, Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import Warn, excerpt
from webapp.formats.text.lines import NUMBER, Lines, Source, read_heading, text_lines
from webapp.formats.text.rows import cells_of, read_rows, take_rows, warn_of_rest

from .grid import SYMBOLS, is_plain_row, layout_of

# A spreadsheet pads the size to the width of the rows, and may quote it.
_SIDES = re.compile(rf'"?{NUMBER}"?(?:[\s,;]+|\s*[xX×]\s*)"?{NUMBER}[\s,;"]*')
_CLICK = re.compile(rf"([LRlr])\s*{NUMBER}\s+{NUMBER}")
_ACTIONS = {"L": Action.REVEAL, "R": Action.MARK}


def read_sides(lines: Lines) -> tuple[int, list[int]]:
    return read_heading(lines, _SIDES, missing="no-sides", wrong="not-sides")


def read_script(source: Source, *, warn: Warn | None = None) -> tuple[Layout, Iterator[Move]]:
    """Read a script's board and its moves. Each move is read only when it is asked for."""
    lines = text_lines(source)
    number, (width, height) = read_sides(lines)
    with checking_size("size", number):
        Size(width, height, 0)
    at, row = next(take_rows(lines, height, number))
    if is_plain_row(row) and len(cells_of(row)) == height != width:
        raise fault("rows-first", at, width=width, height=height)
    rows = read_rows(chain([(at, row)], lines), width, height, SYMBOLS, number)
    return layout_of(rows), _read_moves(lines, width, height, warn)


def _read_moves(lines: Lines, width: int, height: int, warn: Warn | None) -> Iterator[Move]:
    for number, line in lines:
        if line in ("Q", "q"):
            warn_of_rest(lines, warn)
            return
        click = _CLICK.fullmatch(line)
        if not click:
            raise fault("unknown-command", number, text=excerpt(line))
        x, y = int(click[2]), int(click[3])
        if not (1 <= x <= width and 1 <= y <= height):
            raise fault("move-off-board", number, x=x, y=y, width=width, height=height)
        yield Move(_ACTIONS[click[1].upper()], (height - y) * width + x - 1)
