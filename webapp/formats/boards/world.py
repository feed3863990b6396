"""A course's world file: `rows columns`, a start as `x y`, then rows of `0` and `1`."""

from dataclasses import replace
from itertools import takewhile

from webapp.engine import Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.text.lines import MAX_TITLE_LINES, Line
from webapp.formats.text.rows import cells_of, non_empty, oriented_size, read_rows

from .grid import SIZE_LINE, FoundGrid, layout_of


def read_world(head: list[Line]) -> FoundGrid | None:
    """Read a world, or return None if the line below the size is no start."""
    lines = list(non_empty(head))
    pairs = [SIZE_LINE.fullmatch(line) for _, line in lines[: MAX_TITLE_LINES + 2]]
    at = next((at for at, pair in enumerate(pairs[:-1]) if pair), None)
    if at is None or not (size := pairs[at]) or not (start := pairs[at + 1]) or size[3] or start[3]:
        return None
    (first, _), (second, line), *below = lines[at:]
    rows = list(takewhile(lambda row: not cells_of(row[1]).strip("01"), below))
    width, height = oriented_size(int(size[2]), int(size[1]), rows)
    x, y = int(start[1]), int(start[2])
    if not rows or min(width, height) < 2:
        return None
    # A line such as "1 1" could be the start or a row. It is the start only if a full set of rows
    # follows it.
    if len(cells_of(line)) in (width, height) or not (x and y):
        lengths = [len(cells_of(row)) for _, row in rows]
        is_closed = not cells_of(line).strip("01") and cells_of(rows[-1][1]) == "00"
        if lengths != [width] * height or is_closed:
            return None
    with checking_size("size", first):
        Size(width, height, 0)
    layout = layout_of(read_rows(iter(below), width, height, "01", second))
    if len(rows) > height and len(cells_of(rows[height][1])) == width:
        raise fault("extra-row", rows[height][0], height=height)
    if not (1 <= x <= width and 1 <= y <= height):
        raise fault("start-off-board", second, column=x, row=y, width=width, height=height)
    cell = (height - y) * width + x - 1  # counted from 1 at the bottom left
    if layout.mines >> cell & 1:
        raise fault("start-on-mine", second)
    return FoundGrid(replace(layout, start=cell), first, below[height - 1][0])
