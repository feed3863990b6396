"""Positions (`.mine` files), and sizes as the commands take them."""

import re

from webapp.engine import Size, View

from ._errors import FormatError, located, quoted
from ._text import NUMBER, Source, read_heading, read_rows, refuse_extra_row, text_lines

_SIZE = re.compile(rf"{NUMBER}\s*[x×]\s*{NUMBER}\s*[x×/]\s*{NUMBER}", re.IGNORECASE)
_SYMBOLS = "012345678HF"


def read_size(text: str) -> Size:
    """A size to lay mines on, such as `30x16/99`."""
    size = _SIZE.fullmatch(text.strip())
    if not size:
        raise FormatError(f"expected a size such as 30x16/99, found {quoted(text)}")
    with located(f"size {quoted(text)}"):
        return Size.custom(*map(int, size.groups()))


def read_position(source: Source) -> View:
    lines = text_lines(source)
    number, values = read_heading(lines, _SIZE, "the size as 'WIDTHxHEIGHTxMINES'")
    with located(f"line {number}"):
        size = Size(*values)
    rows = read_rows(lines, size.width, size.height, _SYMBOLS, number)
    refuse_extra_row(lines, size.height, _SYMBOLS)
    return View(size, "".join(rows).replace("H", "#"))
