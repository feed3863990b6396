"""Gecko's walls."""

import re

from webapp.gecko import MAX_MOSQUITOES, MAX_SIDE

from ._errors import FormatError, quoted
from ._script import read_sides
from ._text import NUMBER, Source, take_rows, text_lines

_TILE = re.compile(NUMBER)


def read_wall(source: Source) -> list[list[int]]:
    """Rows of mosquito counts. Nothing past the last row is read."""
    lines = text_lines(source)
    number, (width, height) = read_sides(lines)
    for name, side in (("width", width), ("height", height)):
        if not 1 <= side <= MAX_SIDE:
            raise FormatError(f"line {number}: {name} must be from 1 to {MAX_SIDE}, not {side}")
    return [_read_row(*line, width) for line in take_rows(lines, height, number)]


def _read_row(number: int, line: str, width: int) -> list[int]:
    tiles = line.split()
    if len(tiles) != width:
        raise FormatError(f"line {number}: the row has {len(tiles)} tiles, not {width}")
    row = [int(tile) if _TILE.fullmatch(tile) else 0 for tile in tiles]
    for column, mosquitoes in enumerate(row):
        if not 1 <= mosquitoes <= MAX_MOSQUITOES:
            raise FormatError(
                f"line {number}: tile {column + 1} must be a whole number"
                f" from 1 to {MAX_MOSQUITOES}, not {quoted(tiles[column])}"
            )
    return row
