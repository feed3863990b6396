"""Answers that a browser saves as a file."""

from collections.abc import Iterable

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol
from flask import Response, request

from webapp.spreadsheet import ENGLISH, Style, csv_text

# Their spreadsheets split at a semicolon, although numbers have a decimal point.
_SEMICOLON_REGIONS = ("CH", "LI")


def spreadsheet_style() -> Style:
    """The style for the browser's first language and region, whatever language the pages are in."""
    language, *parts = (request.accept_languages.best or "en").replace("_", "-").split("-")
    region = next((part.upper() for part in parts if len(part) in (2, 3)), None)
    if language.lower() == "en":
        return ENGLISH
    for name in (f"{language}_{region}", language):
        try:
            mark = get_decimal_symbol(Locale.parse(name, resolve_likely_subtags=False))
        except (ValueError, UnknownLocaleError):
            continue
        return Style(";" if mark == "," or region in _SEMICOLON_REGIONS else ",", mark)
    return ENGLISH


def csv_file(name: str, rows: Iterable[Iterable[object]]) -> Response:
    # Without a byte-order mark, Excel garbles names that are not in Latin letters.
    data = csv_text(rows, spreadsheet_style()).encode("utf-8-sig")
    disposition = f"attachment; filename=minesweeper-{name}.csv"
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": disposition})
