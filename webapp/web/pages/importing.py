"""/import: a board that is pasted, uploaded or drawn."""

import re

from flask import Blueprint, Response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.engine import Layout, Size, SizeError, View
from webapp.formats import MAX_BYTES, FormatError
from webapp.formats.replays import is_replay
from webapp.formats.wording import explain
from webapp.language import _
from webapp.play import uploads
from webapp.play.refusals import Refusal
from webapp.web.game.addresses import board_url
from webapp.web.game.cells import Painter
from webapp.web.http.bodies import upload_limit_mb
from webapp.web.http.forms import number_or_text, page_keeping
from webapp.web.http.visits import this_visit
from webapp.web.text.refusals import refused

blueprint = Blueprint("import", __name__)

_BLANK = Size(9, 9, 0)


def _page(status: int = 200, size: Size = _BLANK, text: str = "", **context: object) -> Response:
    context.update(painter=Painter(View(size, "#" * size.area)), max_bytes=MAX_BYTES)
    return page_keeping(text, "pages/import.html", status, **context)


def _drawing_size() -> Size:
    return Size(number_or_text("width"), number_or_text("height"), 0)


@blueprint.get("/import")
def page() -> Response:
    try:
        return _page(size=_drawing_size() if "width" in request.args else _BLANK)
    except SizeError as error:
        return _page(400, size_error=error)


@blueprint.post("/import")
def read() -> ResponseReturnValue:
    text, upload = request.form.get("text", ""), request.files.get("file")
    try:
        address = _opened(upload) if upload else board_url(uploads.board(this_visit(), text))
    except FormatError as error:
        cause = explain(error)
        if upload:
            cause = _("%(file)s cannot be read. %(cause)s", file=upload.filename, cause=cause)
        else:
            cause = _("The pasted text cannot be read. %(cause)s", cause=cause)
        return _page(400, text=text, error=cause)
    except Refusal as refusal:
        status, cause = refused(refusal)
        return _page(status, text=text, error=cause)
    return redirect(address, 303)


def _opened(upload: FileStorage) -> str:
    data = upload.read()
    if is_replay(data, upload.filename or ""):
        return url_for("replay.page", game_id=uploads.replay(this_visit(), data))
    return board_url(uploads.board(this_visit(), data))


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> Response:
    cause = _("The file is over the limit of %(most)s MB.", most=upload_limit_mb(request))
    return _page(413, error=cause)


@blueprint.post("/import/drawing")
def drawing() -> ResponseReturnValue:
    """`cells` has a character a cell: `*` a mine, `=` safe, `S` the start."""
    cells = request.form.get("cells", "")
    try:
        size = _drawing_size()
    except SizeError as error:
        return _page(400, size_error=error)
    if len(cells) != size.area or not re.fullmatch("[=*]*(?:S[=*]*)?", cells):
        return _page(400, size, drawing_error=_("The drawing does not fit its board."))
    mines = (cell for cell, symbol in enumerate(cells) if symbol == "*")
    start = cells.index("S") if "S" in cells else None
    return redirect(board_url(Layout.from_cells(size.width, size.height, mines, start)), 303)
