"""Board scripts, and the text grid that heads one."""

import re
from collections.abc import Iterator

from webapp.engine import Action, Layout, Move, Size

from ._faults import checking_size, fault
from ._text import (
    NUMBER,
    Lines,
    Source,
    excerpt,
    read_heading,
    read_rows,
    refuse_extra_row,
    text_lines,
)

SIDES = re.compile(rf"{NUMBER}\s+{NUMBER}")
_CLICK = re.compile(rf"([LRlr])\s*{NUMBER}\s+{NUMBER}")
_ACTIONS = {"L": Action.REVEAL, "R": Action.MARK}


def read_sides(lines: Lines) -> tuple[int, list[int]]:
    return read_heading(lines, SIDES, missing="no-sides", wrong="not-sides")


def _read_head(lines: Lines) -> Layout:
    number, (width, height) = read_sides(lines)
    with checking_size("size", number):
        Size(width, height, 0)
    return Layout.from_rows(read_rows(lines, width, height, "=*", number))


def read_text(lines: Lines) -> Layout:
    layout = _read_head(lines)
    refuse_extra_row(lines, layout.height, "=*")
    return layout


def write_text(layout: Layout) -> str:
    """A text grid. It has no place for the start cell."""
    return "\n".join([f"{layout.width} {layout.height}", *layout.rows(), ""])


def read_script(source: Source) -> tuple[Layout, Iterator[Move]]:
    """A script's board and its moves, each of which is read only when it is asked for."""
    lines = text_lines(source)
    layout = _read_head(lines)
    return layout, _read_moves(lines, layout.width, layout.height)


def _read_moves(lines: Lines, width: int, height: int) -> Iterator[Move]:
    for number, line in lines:
        if line in ("Q", "q"):
            return
        click = _CLICK.fullmatch(line)
        if not click:
            raise fault("unknown-command", number, text=excerpt(line))
        x, y = int(click[2]), int(click[3])
        if not (1 <= x <= width and 1 <= y <= height):
            raise fault("move-off-board", number, x=x, y=y, width=width, height=height)
        yield Move(_ACTIONS[click[1].upper()], (height - y) * width + x - 1)
