"""The board of a RAWVF replay. Its events are not read."""

import re

from webapp.engine import Layout, Size

from ._faults import checking_size, fault
from ._text import NUMBER, Lines, excerpt, read_rows, refuse_extra_row

SIZE_KEY = re.compile(r"(width|height|mines)\s*:\s*(.*)", re.IGNORECASE | re.ASCII)
_BOARD_KEY = re.compile(r"board\s*:", re.IGNORECASE)


def read_rawvf(lines: Lines) -> Layout:
    number, values = _read_header(lines)
    for key in ("width", "height", "mines"):
        if key not in values:
            raise fault("rawvf-key-missing", number, key=key.title())
    with checking_size("header-size", number):
        size = Size(**values)
    rows = read_rows(lines, size.width, size.height, "0*", number)
    refuse_extra_row(lines, size.height, "0*")
    layout = Layout.from_rows([row.replace("0", "=") for row in rows])
    if layout.size != size:
        raise fault("rawvf-mines", number, found=layout.size.mines, stated=size.mines)
    return layout


def _read_header(lines: Lines) -> tuple[int, dict[str, int]]:
    number, entries = 0, {}
    for number, line in lines:
        if _BOARD_KEY.fullmatch(line):
            break
        if entry := SIZE_KEY.fullmatch(line):
            entries[entry[1].lower()] = number, excerpt(entry[2])
    else:
        raise fault("rawvf-cut", number)
    for key, (place, value) in entries.items():
        if not re.fullmatch(NUMBER, value):
            raise fault("rawvf-not-a-number", place, key=key.title(), text=value)
    return number, {key: int(value) for key, (_, value) in entries.items()}
