"""The board of a RAWVF replay. Its events are not read."""

import re

from webapp.engine import Layout, Size

from ._errors import FormatError, located, quoted
from ._text import NUMBER, Lines, read_rows, refuse_extra_row

SIZE_KEY = re.compile(r"(width|height|mines)\s*:\s*(.*)", re.IGNORECASE | re.ASCII)
_BOARD_KEY = re.compile(r"board\s*:", re.IGNORECASE)


def read_rawvf(lines: Lines) -> Layout:
    number, values = _read_header(lines)
    for key in ("width", "height", "mines"):
        if key not in values:
            raise FormatError(f"line {number}: no '{key.title()}:' line comes before the board")
    with located(f"the header above line {number}"):
        size = Size(**values)
    rows = read_rows(lines, size.width, size.height, "0*", number)
    refuse_extra_row(lines, size.height, "0*")
    layout = Layout.from_rows([row.replace("0", "=") for row in rows])
    if layout.size != size:
        raise FormatError(
            f"line {number}: the board has {layout.size.mines} mines,"
            f" but the header says {size.mines}"
        )
    return layout


def _read_header(lines: Lines) -> tuple[int, dict[str, int]]:
    number, entries = 0, {}
    for number, line in lines:
        if _BOARD_KEY.fullmatch(line):
            break
        if entry := SIZE_KEY.fullmatch(line):
            entries[entry[1].lower()] = number, entry[2]
    else:
        raise FormatError(f"line {number}: the RAWVF file ends before its 'Board:' line")
    for key, (place, value) in entries.items():
        if not re.fullmatch(NUMBER, value):
            raise FormatError(f"line {place}: {key} must be a number, not {quoted(value)}")
    return number, {key: int(value) for key, (_, value) in entries.items()}
