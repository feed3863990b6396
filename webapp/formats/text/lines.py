"""Splits input into numbered lines, however it was saved. Every text reader starts here."""

import re
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from itertools import islice
from typing import BinaryIO

from webapp.formats._faults import fault
from webapp.formats.errors import Cause, excerpt

MAX_BYTES = 8 * 1024 * 1024
MAX_TITLE_LINES = 10
HEAD_LINES = 300  # a title and the tallest grid, even with an empty row after each
NUMBER = "([-+]?[0-9]{1,20})"
SIDES = re.compile(rf"{NUMBER}\s+{NUMBER}")

Line = tuple[int, str]
Lines = Iterator[Line]
Source = bytes | str | BinaryIO

NOT_TEXT = re.compile("[\0\udc80-\udcff]")
_CHUNK = 4096
_LONGEST_TYPED = 16 * 1024  # a copy of a huge line would take too much memory
# What Chinese and Japanese keyboards type for digits, signs, a space and a comma.
_FULL_WIDTH = {0xFEE0 + code: code for code in range(0x21, 0x7F)} | {0x3000: 0x20, 0x3001: 0x2C}


def text_lines(source: Source) -> Lines:
    """The numbered lines that are not blank, stripped. A stream is read only as far as asked."""
    for number, line in raw_lines(source):
        if NOT_TEXT.search(line):
            raise fault("not-text", number)
        yield number, line


def raw_lines(source: Source, *, keep_tabs: bool = False) -> Lines:
    """Like `text_lines`, but a line may hold bytes that are not text."""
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
            if not line.isascii() and len(line) <= _LONGEST_TYPED:
                line = line.translate(_FULL_WIDTH)
            if line := line.strip(" \n" if keep_tabs else None):
                yield number, line
    finally:
        if not source.closed:
            text.detach()  # the stream is the caller's to close


def chunks(line: str, start: int = 0) -> Iterator[str]:
    """Cut a line into short parts: splitting a huge one whole takes up to twenty times its size."""
    return (line[first : first + _CHUNK] for first in range(start, len(line), _CHUNK))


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
