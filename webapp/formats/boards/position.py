"""Positions (`.mine` files), and sizes as the commands take them."""

import re
from itertools import chain, islice

from webapp.engine import Size, View
from webapp.formats._faults import checking_size, fault
from webapp.formats.errors import Warn, excerpt
from webapp.formats.text.lines import (
    MAX_TITLE_LINES,
    NUMBER,
    Line,
    Lines,
    Source,
    read_heading,
    text_lines,
)
from webapp.formats.text.rows import (
    cells_of,
    non_empty,
    oriented_size,
    read_rows,
    refuse_extra_row,
    warn_of_rest,
)

_SIZE = re.compile(rf"{NUMBER}\s*[x×]\s*{NUMBER}\s*[x×/]\s*{NUMBER}[\s,;]*", re.IGNORECASE)
_SYMBOLS = "012345678HF"
_COVERED_ROW = re.compile("[0-8]*[HF?][0-8HF?]*")
_ANALYSIS_LINK = re.compile(
    r"[?&]board=[0-9x]+&analysis=|[?&]analysis=[^&?]*&board=", re.IGNORECASE
)


def read_size(text: str) -> Size:
    """Read a size to lay mines on, such as `30x16/99`."""
    size = _SIZE.fullmatch(text.strip())
    if not size:
        raise fault("not-a-size", text=excerpt(text))
    with checking_size("given-size", text=excerpt(text)):
        return Size.custom(*map(int, size.groups()))


def is_position(head: list[Line]) -> bool:
    """Whether the lines are a size with its mines, then rows of which one has a covered cell."""
    for at, (_, line) in enumerate(head[: MAX_TITLE_LINES + 1]):
        if _SIZE.fullmatch(line):
            rows = (cells_of(row) for _, row in head[at + 1 :])
            return any(_COVERED_ROW.fullmatch(row) for row in rows)
    return False


def refuse_analysis_link(line: Line) -> Line:
    """Raise if the line is a link to a position in JSMinesweeper, and otherwise return it."""
    if _ANALYSIS_LINK.search(line[1]):
        raise fault("analysis-link", line[0])
    return line


def read_position(source: Source, *, warn: Warn | None = None) -> View:
    lines: Lines = map(refuse_analysis_link, text_lines(source))
    number, values = read_heading(
        lines, _SIZE, missing="no-position-size", wrong="not-position-size"
    )
    with checking_size("size", number):
        size = Size(*values)
    first_rows = list(islice(non_empty(lines), 2))
    size = Size(*oriented_size(size.width, size.height, first_rows), size.mines)
    lines = chain(first_rows, lines)
    rows = read_rows(lines, size.width, size.height, _SYMBOLS + "?", number)
    warn_of_rest(refuse_extra_row(lines, size.height, _SYMBOLS), warn)
    return View(size, re.sub("[H?]", "#", "".join(row for _, row in rows)))
