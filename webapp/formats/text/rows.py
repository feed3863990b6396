"""Reads rows of single-character cells, and warns of the input that follows them."""

import re
from collections.abc import Iterable
from itertools import chain

from webapp.formats._faults import fault
from webapp.formats.errors import FormatError, Warn, excerpt

from .lines import SIDES, Line, Lines, chunks

# What spreadsheets, tables and lists in a program put around cells.
_SEPARATORS = r"""\s,;|"'\[\]"""
_SEPARATOR = re.compile(f"[{_SEPARATORS}]+")
_FILLED = re.compile(f"[^{_SEPARATORS}]")
_EMPTY_CELL = re.compile(r"(?:^|[,;])\s*[,;]\s*[^\s,;]")


def cells_of(line: str) -> str:
    """A line's cells in upper case, to tell what it is. Only the start of a huge line is read."""
    return _SEPARATOR.sub("", next(chunks(line))).upper()


def non_empty(lines: Iterable[Line]) -> Lines:
    """Leave out the lines that hold only separators, as a spreadsheet's empty rows do."""
    return (line for line in lines if _FILLED.search(line[1]))


def oriented_size(width: int, height: int, rows: list[Line]) -> tuple[int, int]:
    """The width and height, exchanged if the rows show that the size gave them first."""
    lengths = [len(cells_of(row)) for _, row in rows[:2]]
    return (height, width) if lengths == [height, height] else (width, height)


def take_rows(lines: Lines, height: int, after: int) -> Lines:
    """Take exactly `height` lines. `after` is the number of the line before them."""
    for row in range(height):
        after, line = next(non_empty(lines), (after, ""))
        if not line:
            raise fault("few-rows", after, found=row, height=height)
        yield after, line


def read_rows(lines: Lines, width: int, height: int, symbols: str, after: int) -> list[Line]:
    """Read and check the rows, and return them in upper case without separators."""
    rows: list[Line] = []
    for number, line in take_rows(lines, height, after):
        row = ""
        for chunk in chunks(line):
            cells = _SEPARATOR.sub("", chunk)
            if strange := cells.strip(symbols + symbols.lower()):
                listed = " ".join(symbols.replace("012345678", "")) + " 0-8" * ("8" in symbols)
                place = {"row": len(rows) + 1, "height": height}
                raise fault("strange-cell", number, text=strange[0], symbols=listed, **place)
            row += cells.upper()
        if _EMPTY_CELL.search(line):
            raise fault("empty-cell", number)
        if len(row) != width:
            raise fault("row-length", number, found=len(row), width=width)
        rows.append((number, row))
    return rows


def refuse_extra_row(lines: Lines, height: int, symbols: str) -> Lines:
    """Raise if the next line is one more row, since the height is then wrong. Return the rest."""
    number, line = next(lines, (0, ""))
    if line and not any(chunk.upper().strip(symbols + " \t") for chunk in chunks(line)):
        raise fault("extra-row", number, height=height)
    return chain([(number, line)] if line else [], lines)


# A script's commands, and the line that ends a judge's input.
_EXPECTED = re.compile(r"[LR]\s*[-+]?[0-9]+\s+[-+]?[0-9]+|Q|0\s+0", re.IGNORECASE)


def unread_warning(number: int | None, line: str) -> FormatError:
    if SIDES.fullmatch(line):
        return fault("unread-board", number)
    return fault("unread", number, text=excerpt(line))


def first_unread(lines: Lines) -> tuple[int | None, str] | None:
    """The first line left that deserves a warning. A fault in these lines is never raised."""
    try:
        return next((line for line in non_empty(lines) if not _EXPECTED.fullmatch(line[1])), None)
    except FormatError as error:
        return error.line, "…"


def warn_of_rest(lines: Lines, warn: Warn | None) -> None:
    if warn and (line := first_unread(lines)):
        warn(unread_warning(*line))
