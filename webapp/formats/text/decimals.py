"""Turns a grid of 0.0 and 1.0, as NumPy and pandas save it, into rows of 0 and 1."""

import re

from webapp.formats._faults import fault
from webapp.formats.errors import excerpt

from .lines import Line

_LONGEST_ROW = 4096  # a hundred cells as `numpy.savetxt` writes them
_CELL = re.compile(r"([01])(?=[.,e])(?:[.,]0*)?(?:e[-+]?0+)?", re.IGNORECASE)
_AROUND = re.compile(r"^array\(|(?<=\])(?:, *dtype=\w+)?\)$|[][\"']")
_DECIMAL_COMMAS = re.compile(r"[01],0.*[;\t]")


def without_decimals(lines: list[Line]) -> list[Line]:
    """Rewrite each such row. Any other line stays as it is, except the column labels of pandas."""
    plain: list[Line] = []
    is_unfinished = False
    for number, line in lines:
        words = _words(line) if len(line) <= _LONGEST_ROW else []
        # pandas puts the row's number before its cells.
        words = words[bool(words and words[0].isdigit()) :]
        cells = [_CELL.fullmatch(word) for word in words]
        if sum(map(bool, cells)) < max(2 - is_unfinished, len(cells) / 2):
            plain.append((number, line))
            continue
        if None in cells:  # or else a first row with "nan" in it would pass for a title
            raise fault("not-0-or-1", number, text=excerpt(words[cells.index(None)]))
        row = "".join(cell[1] for cell in cells if cell)
        if is_unfinished:
            number, row = plain[-1][0], plain.pop()[1] + row
        elif plain and _words(plain[-1][1]) == [str(label) for label in range(len(row))]:
            plain.pop()
        plain.append((number, row))
        # NumPy wraps a long row, which then ends with its bracket on a later line.
        is_unfinished = (is_unfinished or "[" in line) and "]" not in line
    return plain


def _words(line: str) -> list[str]:
    separators = r"[\s;]+" if _DECIMAL_COMMAS.search(line) else r"[\s,;]+"
    return [word for word in re.split(separators, _AROUND.sub("", line[:_LONGEST_ROW])) if word]
