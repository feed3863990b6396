"""Answers that a browser saves as a file."""

from collections.abc import Iterable

from flask import Response

from webapp.spreadsheet import csv_text


def csv_file(name: str, rows: Iterable[Iterable[object]]) -> Response:
    # Without the mark, Excel garbles names that are not in Latin letters.
    data = csv_text(rows).encode("utf-8-sig")
    disposition = f"attachment; filename=minesweeper-{name}.csv"
    return Response(data, mimetype="text/csv", headers={"Content-Disposition": disposition})
