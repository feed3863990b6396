"""CSV files in which what a person typed stays text."""

import csv
import re
from collections.abc import Iterable
from io import StringIO
from typing import NamedTuple

# Many spreadsheets also split at a semicolon or a tab, even within quotes.
_BEFORE_A_FORMULA = re.compile('^(?=[-=+@])|(?<=[;\t])(?="*[-=+@])')


class Style(NamedTuple):
    """How the spreadsheets of a region read a file."""

    separator: str = ","
    decimal_mark: str = "."


ENGLISH = Style()


def csv_text(rows: Iterable[Iterable[object]], style: Style = ENGLISH) -> str:
    text = StringIO()
    cells = ([_cell(value, style) for value in row] for row in rows)
    csv.writer(text, delimiter=style.separator).writerows(cells)
    return text.getvalue()


def _cell(value: object, style: Style) -> object:
    if isinstance(value, float):
        return str(value).replace(".", style.decimal_mark)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _BEFORE_A_FORMULA.sub("'", value) if isinstance(value, str) else value
