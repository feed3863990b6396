"""Minegauler's `.mgb` files, which are JSON."""

import json
import re

from webapp.engine import Layout, Size
from webapp.formats._faults import checking_size, fault
from webapp.formats.text.lines import Lines

MGB_KEY = re.compile(r'"(?:x_size|y_size|mine_coords)"\s*:')

_LONGEST = 200_000  # holds the largest board; parsed JSON can take thirty times its size


def read_minegauler(lines: Lines) -> Layout:
    """Read a board from the lines that begin with its opening brace."""
    text = bytearray()
    for _, line in lines:
        if len(text) + len(line) > _LONGEST:
            raise fault("mgb-damaged")
        text += line.encode("ascii", "replace")
    try:
        board = json.loads(text)
        width, height = board["x_size"], board["y_size"]
        places = [(x, y) for x, y in board["mine_coords"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise fault("mgb-damaged") from None
    if any(type(number) is not int for pair in [(width, height), *places] for number in pair):
        raise fault("mgb-damaged")
    with checking_size("size"):
        Size(width, height, 0)
    mines: set[int] = set()
    for x, y in places:
        if not (0 <= x < width and 0 <= y < height):
            raise fault("mbf-mine-off-board", column=x + 1, row=y + 1, width=width, height=height)
        if y * width + x in mines:
            raise fault("mgb-mine-twice", column=x + 1, row=y + 1)
        mines.add(y * width + x)
    return Layout.from_cells(width, height, mines)
