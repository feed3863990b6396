"""Positions (`.mine` files), and sizes as the commands take them."""

import re

from webapp.engine import Size, View

from ._faults import checking_size, fault
from ._text import NUMBER, Source, excerpt, read_heading, read_rows, refuse_extra_row, text_lines

_SIZE = re.compile(rf"{NUMBER}\s*[x×]\s*{NUMBER}\s*[x×/]\s*{NUMBER}", re.IGNORECASE)
_SYMBOLS = "012345678HF"


def read_size(text: str) -> Size:
    """A size to lay mines on, such as `30x16/99`."""
    size = _SIZE.fullmatch(text.strip())
    if not size:
        raise fault("not-a-size", text=excerpt(text))
    with checking_size("given-size", text=excerpt(text)):
        return Size.custom(*map(int, size.groups()))


def read_position(source: Source) -> View:
    lines = text_lines(source)
    number, values = read_heading(
        lines, _SIZE, missing="no-position-size", wrong="not-position-size"
    )
    with checking_size("size", number):
        size = Size(*values)
    rows = read_rows(lines, size.width, size.height, _SYMBOLS, number)
    refuse_extra_row(lines, size.height, _SYMBOLS)
    return View(size, "".join(rows).replace("H", "#"))
