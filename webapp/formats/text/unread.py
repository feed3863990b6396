"""Warns of input that follows a board, so that nothing is dropped in silence."""

import re

from webapp.formats._faults import fault
from webapp.formats.errors import FormatError, Warn, excerpt

from .lines import SIDES, Lines
from .rows import non_empty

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
