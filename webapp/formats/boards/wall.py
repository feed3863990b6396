"""Reads the walls of the Gecko puzzle."""

import re
from itertools import chain, islice

from webapp.formats._faults import fault
from webapp.formats.errors import FormatError, Warn, excerpt
from webapp.formats.text.lines import NUMBER, Source, text_lines
from webapp.formats.text.rows import first_unread, take_rows, unread_warning
from webapp.gecko import MAX_MOSQUITOES, MAX_SIDE

from .script import read_sides

_TILE = re.compile(NUMBER)
_WORD = re.compile(r'[^\s,;"]+')


def read_wall(source: Source, *, warn: Warn | None = None) -> list[list[int]]:
    """Read rows of mosquito counts. A stream is read past the last row only for `warn`."""
    lines = text_lines(source)
    number, (width, height) = read_sides(lines)
    for name, side in (("width", width), ("height", height)):
        if not 1 <= side <= MAX_SIDE:
            raise fault("wall-side", number, field=name, least=1, most=MAX_SIDE, value=side)
    first = next(take_rows(lines, height, number))
    as_stated = None
    if _count(first[1]) == height != width:
        as_stated = fault("wall-row-length", first[0], found=height, width=width)
        width, height = height, width
    wall = []
    try:
        for line in take_rows(chain([first], lines), height, number):
            wall.append(_read_row(*line, width))
    except FormatError as error:
        # One short row does not show that the size gave the rows first.
        is_unsettled = len(wall) == 1 and error.cause != "wall-tile"
        raise (as_stated if as_stated and is_unsettled else error) from None
    if (warn or isinstance(source, bytes | str)) and (extra := first_unread(lines)):
        is_row = _count(extra[1]) == width and extra[1].lstrip('"')[0].isdigit()
        if as_stated and is_row:
            raise as_stated
        if warn and is_row:
            warn(fault("unread-rows", extra[0], height=height))
        elif warn:
            warn(unread_warning(*extra))
    return wall


def _count(line: str) -> int:
    """Count a line's tiles one by one, since a list can take twenty times the line's size."""
    return sum(1 for _ in _WORD.finditer(line))


def _read_row(number: int, line: str, width: int) -> list[int]:
    tiles = [tile[0] for tile in islice(_WORD.finditer(line), width + 1)]
    if len(tiles) != width:
        raise fault("wall-row-length", number, found=_count(line), width=width)
    row = [int(tile) if _TILE.fullmatch(tile) else 0 for tile in tiles]
    for column, mosquitoes in enumerate(row):
        if not 1 <= mosquitoes <= MAX_MOSQUITOES:
            text = excerpt(tiles[column])
            raise fault("wall-tile", number, tile=column + 1, most=MAX_MOSQUITOES, text=text)
    return row
