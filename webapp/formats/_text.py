"""Text as people save and type it. Every text reader starts here."""

import re
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import BinaryIO

from ._errors import FormatError, quoted

MAX_BYTES = 8 * 1024 * 1024
TOO_LARGE = "the input is over the limit of 8 MB"
MAX_TITLE_LINES = 10
NUMBER = "([-+]?[0-9]{1,20})"

Lines = Iterator[tuple[int, str]]
Source = bytes | str | BinaryIO

_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


def text_lines(source: Source) -> Lines:
    """The numbered lines that are not blank, stripped. A stream is read only as far as asked."""
    if isinstance(source, str):
        source = source.encode(errors="surrogatepass")
    if isinstance(source, bytes):
        if len(source) > MAX_BYTES:
            raise FormatError(TOO_LARGE)
        source = BytesIO(source)
    # Bad bytes are kept until their line is reached, so that the error can name the line.
    text = TextIOWrapper(source, encoding="utf-8-sig", errors="surrogateescape")
    number = length = 0
    try:
        while line := text.readline(MAX_BYTES + 1):
            number += 1
            length += len(line)
            if length > MAX_BYTES:
                raise FormatError(TOO_LARGE)
            if line := line.strip():
                if _NOT_TEXT.search(line):
                    raise FormatError(f"line {number}: this is not UTF-8 text; save it as UTF-8")
                yield number, line
    finally:
        if not source.closed:
            text.detach()  # the stream is the caller's to close


def read_heading(lines: Lines, pattern: re.Pattern[str], wanted: str) -> tuple[int, list[int]]:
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
        raise FormatError(f"the input is empty: expected {wanted}")
    raise FormatError(f"line {suspect[0]}: expected {wanted}, found {quoted(suspect[1])}")


def take_rows(lines: Lines, height: int, after: int) -> Lines:
    """Exactly `height` lines. `after` is the number of the line before them."""
    for row in range(height):
        after, line = next(lines, (after, ""))
        if not line:
            raise FormatError(f"line {after}: the input ends after {row} of {height} rows")
        yield after, line


def read_rows(lines: Lines, width: int, height: int, symbols: str, after: int) -> list[str]:
    """Rows of single-character cells, in upper case and without spaces."""
    rows: list[str] = []
    for number, line in take_rows(lines, height, after):
        row = "".join(line.upper().split())
        if strange := row.strip(symbols):
            raise FormatError(
                f"line {number}: row {len(rows) + 1} of {height} holds {strange[0]!r},"
                f" but a cell is one of {' '.join(symbols)}"
            )
        if len(row) != width:
            raise FormatError(f"line {number}: the row has {len(row)} cells, not {width}")
        rows.append(row)
    return rows


def refuse_extra_row(lines: Lines, height: int, symbols: str) -> None:
    """A row too many means a wrong height, and reading on would give another board."""
    number, line = next(lines, (0, ""))
    if line and not line.upper().strip(symbols + " \t"):
        raise FormatError(f"line {number}: there are more rows than the {height} stated")
