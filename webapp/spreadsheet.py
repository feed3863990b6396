"""CSV files in which what a person typed stays text."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

# Many spreadsheets also split at a semicolon or a tab, even within quotes.
_BEFORE_A_FORMULA = re.compile('^(?=[-=+@])|(?<=[;\t])(?="*[-=+@])')


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _BEFORE_A_FORMULA.sub("'", value) if isinstance(value, str) else value
