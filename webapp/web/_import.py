"""/import: a board that is pasted, uploaded or drawn."""

import re
from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge, TooManyRequests

from webapp.engine import Layout, Size, SizeError, View
from webapp.formats import MAX_BYTES, FormatError, read_board, write_code

from . import _workers
from ._cells import Painter
from ._forms import number_or_text
from ._limits import Rate

blueprint = Blueprint("import", __name__)

_BLANK = Size(9, 9, 0)


def _page(status: int = 200, size: Size = _BLANK, **context: object) -> ResponseReturnValue:
    painter = Painter(View(size, "#" * size.area))
    return render_template("import.html", painter=painter, max_bytes=MAX_BYTES, **context), status


def _play(layout: Layout) -> ResponseReturnValue:
    return redirect(url_for("play.board", code=write_code(layout)), 303)


def _drawing_size() -> Size:
    return Size(number_or_text("width"), number_or_text("height"), 0)


@blueprint.get("/import")
def page() -> ResponseReturnValue:
    try:
        return _page(size=_drawing_size() if "width" in request.args else _BLANK)
    except SizeError as error:
        return _page(400, drawing_error=error)


@blueprint.post("/import")
def read() -> ResponseReturnValue:
    text, upload = request.form.get("text", ""), request.files.get("file")
    try:
        job = partial(read_board, upload.read() if upload else text)
        return _play(_workers.run(job, Rate.IMPORTS, timeout=10))
    except FormatError as error:
        source = upload.filename if upload else "The pasted text"
        return _page(400, text=text, error=f"{source} cannot be read: {error}.")
    except TooManyRequests as refusal:
        return _page(429, text=text, error=refusal.description)


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    return _page(413, error="The file is over the limit of 8 MB.")


@blueprint.post("/import/drawing")
def drawing() -> ResponseReturnValue:
    """`cells` has a character a cell: `*` a mine, `=` safe, `S` the start."""
    cells = request.form.get("cells", "")
    try:
        size = _drawing_size()
    except SizeError as error:
        return _page(400, drawing_error=error)
    if len(cells) != size.area or not re.fullmatch("[=*]*(?:S[=*]*)?", cells):
        return _page(400, size, drawing_error="the drawing does not fit its board")
    mines = (cell for cell, symbol in enumerate(cells) if symbol == "*")
    start = cells.index("S") if "S" in cells else None
    return _play(Layout.from_cells(size.width, size.height, mines, start))
