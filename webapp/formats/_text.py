"""Text as people save and type it. Every text reader starts here."""

import re
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import BinaryIO

from ._faults import fault
from .errors import Cause

MAX_BYTES = 8 * 1024 * 1024
MAX_TITLE_LINES = 10
NUMBER = "([-+]?[0-9]{1,20})"

Lines = Iterator[tuple[int, str]]
Source = bytes | str | BinaryIO

_NOT_TEXT = re.compile("[\0\udc80-\udcff]")
_EXCERPT = 30
_PIECE = 4096


def text_lines(source: Source) -> Lines:
    """The numbered lines that are not blank, stripped. A stream is read only as far as asked."""
    if isinstance(source, str):
        source = source.encode(errors="surrogatepass")
    if isinstance(source, bytes):
        if len(source) > MAX_BYTES:
            raise fault("too-large")
        source = BytesIO(source)
    # Bad bytes are kept until their line is reached, so that the error can name the line.
    text = TextIOWrapper(source, encoding="utf-8-sig", errors="surrogateescape")
    number = length = 0
    try:
        while line := text.readline(MAX_BYTES + 1):
            number += 1
            length += len(line)
            if length > MAX_BYTES:
                raise fault("too-large")
            if line := line.strip():
                if _NOT_TEXT.search(line):
                    raise fault("not-text", number)
                yield number, line
    finally:
        if not source.closed:
            text.detach()  # the stream is the caller's to close


def excerpt(text: str) -> str:
    return text if len(text) <= _EXCERPT else text[:_EXCERPT] + "…"


def pieces(line: str, start: int = 0) -> Iterator[str]:
    """To split a huge line whole, or change its case, takes up to twenty times its size."""
    return (line[first : first + _PIECE] for first in range(start, len(line), _PIECE))


def read_heading(
    lines: Lines, pattern: re.Pattern[str], *, missing: Cause, wrong: Cause
) -> tuple[int, list[int]]:
    """The line number and the numbers of the heading, which may stand below a title."""
    suspect = None
    for number, line in islice(lines, MAX_TITLE_LINES + 1):
        if heading := pattern.fullmatch(line):
            return number, [int(value) for value in heading.groups()]
        # A line of numbers is a wrong heading or data without one, and no title.
        if not line.strip("0123456789 \t"):
            suspect = number, line
            break
        suspect = suspect or (number, line)
    if suspect is None:
        raise fault(missing)
    raise fault(wrong, suspect[0], text=excerpt(suspect[1]))


def take_rows(lines: Lines, height: int, after: int) -> Lines:
    """Exactly `height` lines. `after` is the number of the line before them."""
    for row in range(height):
        after, line = next(lines, (after, ""))
        if not line:
            raise fault("few-rows", after, found=row, height=height)
        yield after, line


def read_rows(lines: Lines, width: int, height: int, symbols: str, after: int) -> list[str]:
    """Rows of single-character cells, in upper case and without spaces."""
    rows: list[str] = []
    for number, line in take_rows(lines, height, after):
        row = ""
        for piece in pieces(line):
            cells = "".join(piece.upper().split())
            if strange := cells.strip(symbols):
                raise fault(
                    "strange-cell",
                    number,
                    text=strange[0],
                    symbols=" ".join(symbols),
                    row=len(rows) + 1,
                    height=height,
                )
            row += cells
        if len(row) != width:
            raise fault("row-length", number, found=len(row), width=width)
        rows.append(row)
    return rows


def refuse_extra_row(lines: Lines, height: int, symbols: str) -> None:
    """A row too many means a wrong height, and reading on would give another board."""
    number, line = next(lines, (0, ""))
    if line and not any(piece.upper().strip(symbols + " \t") for piece in pieces(line)):
        raise fault("extra-row", number, height=height)
