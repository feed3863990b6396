"""Gecko's walls."""

import re

from webapp.gecko import MAX_MOSQUITOES, MAX_SIDE

from ._faults import fault
from ._script import read_sides
from ._text import NUMBER, Source, excerpt, take_rows, text_lines

_TILE = re.compile(NUMBER)


def read_wall(source: Source) -> list[list[int]]:
    """Rows of mosquito counts. Nothing past the last row is read."""
    lines = text_lines(source)
    number, (width, height) = read_sides(lines)
    for name, side in (("width", width), ("height", height)):
        if not 1 <= side <= MAX_SIDE:
            raise fault("wall-side", number, field=name, least=1, most=MAX_SIDE, value=side)
    return [_read_row(*line, width) for line in take_rows(lines, height, number)]


def _read_row(number: int, line: str, width: int) -> list[int]:
    tiles = line.split(maxsplit=width)
    if len(tiles) != width:
        # Counted one by one: a list of millions of short tiles takes twenty times their size.
        found = sum(1 for _ in re.finditer(r"\S+", line))
        raise fault("wall-row-length", number, found=found, width=width)
    row = [int(tile) if _TILE.fullmatch(tile) else 0 for tile in tiles]
    for column, mosquitoes in enumerate(row):
        if not 1 <= mosquitoes <= MAX_MOSQUITOES:
            text = excerpt(tiles[column])
            raise fault("wall-tile", number, tile=column + 1, most=MAX_MOSQUITOES, text=text)
    return row
