"""/import: a board, a position or a replay that is pasted or uploaded, and the editor."""

import re
from datetime import date

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.engine import Layout, Size, SizeError, View
from webapp.formats import MAX_BYTES, FormatError, read_link, write_code
from webapp.formats.replays import has_rawvf_clicks, is_replay
from webapp.formats.wording import explain
from webapp.language import _
from webapp.play.game import access, choosing, uploads
from webapp.play.game.coach import Coaching
from webapp.play.refusals import BoardSecret, GameGone, NoFileYet, Refusal
from webapp.solver import ImpossiblePositionError
from webapp.web.game.addresses import board_url
from webapp.web.game.advice import advice_of
from webapp.web.game.cells import Painter, shading
from webapp.web.game.render import pay_for_grid
from webapp.web.http.bodies import upload_limit_mb
from webapp.web.http.forms import number_or_text, page_keeping
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit
from webapp.web.text.refusals import refused

blueprint = Blueprint("import", __name__)

_BLANK = Size(9, 9, 0)


def _size() -> Size:
    return Size(number_or_text("width"), number_or_text("height"), 0)


def _former_size() -> Size:
    """Return the size that the editor had when a form was sent."""
    try:
        return Size(int(request.args["columns"]), int(request.args["rows"]), 0)
    except (KeyError, ValueError):
        return _BLANK


def _page(status: int = 200, size: Size | None = None, **context: object) -> Response:
    size = size or _former_size()
    if request.method == "GET":  # a form's answer must bring back what was typed
        pay_for_grid(this_visit(), size)
    text = "" if status == 413 else request.form.get("text", "")
    context.update(size=size, easel=Painter(View(size, "0" * size.area)), max_bytes=MAX_BYTES)
    response = page_keeping(text, "pages/import.html", status, **context)
    if request.method == "POST":
        response.headers["Cache-Control"] = "private, no-cache"  # Back need not send it again
    return response


@blueprint.get("/import")
def page() -> Response:
    """The editor starts from a `board`'s code, from a finished `game`, or from a size."""
    try:
        if "board" in request.args:
            layout = read_link(request.args["board"])
        elif "game" in request.args:
            layout = access.board_for_file(this_visit(), request.args["game"])
        else:
            return _page(size=_size() if "width" in request.args else None)
    except FormatError as error:
        return _page(400, error=explain(error))
    except SizeError as error:
        return _page(400, size_error=error)
    return _page(size=layout.size, given=layout)


@blueprint.post("/import")
def read() -> ResponseReturnValue:
    text, upload = request.form.get("text", ""), request.files.get("file")
    # The page's script says when the file was chosen after the text, and shows that it counts.
    if upload and text and not text.isspace() and not request.form.get("file_is_newer"):
        return _page(400, error=_("There is both a text and a file. Give one of them."))
    try:
        return _opened(upload.read(), upload.filename or "") if upload else _opened(text)
    except FormatError as error:
        cause = explain(error)
        if upload:
            cause = _("%(file)s cannot be read. %(cause)s", file=upload.filename, cause=cause)
        else:
            cause = _("The pasted text cannot be read. %(cause)s", cause=cause)
        return _page(400, error=cause)
    except ImpossiblePositionError:
        return _page(400, error=_("No layout of mines fits this position."))
    except BoardSecret:
        return _page(403, error=_("This board is secret. Ask its player for the link from Share."))
    except Refusal as refusal:
        status, cause = refused(refusal)
        return _page(status, error=cause)


def _opened(source: str | bytes, filename: str = "") -> ResponseReturnValue:
    visit, wants_game = this_visit(), "edit" not in request.form
    if wants_game and isinstance(source, bytes) and is_replay(source, filename):
        return _review_of(source)
    warnings = []
    if wants_game and has_rawvf_clicks(source):
        why = _("To review a replay, choose it as a file.")
        if isinstance(source, bytes):
            try:
                return _review_of(source)
            except FormatError as error:
                why = explain(error)
        warnings = [_("Only the board was read, and not the moves."), why]
    try:
        content, unread = uploads.read(visit, source)
    except FormatError as error:
        if address := _own_address(error):
            return redirect(address, 303)
        raise
    warnings += map(explain, unread)
    if isinstance(content, View):
        chances, hint = uploads.assess(visit, content)
        advice = advice_of(Coaching(hint=hint))
        painter = Painter(content, advice.said.marks if advice else {}, shading(chances))
        return _page(position=painter, advice=advice, warnings=warnings)
    if warnings:
        return _page(warnings=warnings, onward=_address(content))
    return redirect(_address(content), 303)


def _review_of(replay: bytes) -> ResponseReturnValue:
    return redirect(url_for("replay.page", game_id=uploads.save_replay(this_visit(), replay)), 303)


def _own_address(error: FormatError) -> str | None:
    """Where a pasted address leads, if it is that of this server's daily or of a game here."""
    visit, own = this_visit(), (request.host + request.script_root).lower()
    if error.cause == "daily-address" and error.values["server"].lower() in ("", own):
        if "edit" in request.form:
            raise NoFileYet
        return f"{request.script_root}{error.values['path']}"
    if error.cause != "game-address":
        return None
    try:
        game = access.visible(visit, error.values["game"])
    except GameGone:  # it may be another server's
        return None
    board = access.board_for_link(visit, game)
    if "edit" in request.form and isinstance(board, date):
        board = access.board_for_file(visit, game.id)
    return _address(board, retry=choosing.needs_retry(visit, game))


def _address(layout: Layout | date, *, retry: bool = False) -> str:
    if "edit" not in request.form or isinstance(layout, date):
        return board_url(layout, retry=retry)
    return url_for(".page", board=write_code(layout), _anchor="draw")


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> Response:
    cause = _("The file is over the limit of %(most)s MB.", most=upload_limit_mb(request))
    return _page(413, error=cause)


@blueprint.post("/import/drawing")
def drawing() -> ResponseReturnValue:
    """`cells` has a character a cell: `*` a mine, `=` safe, `S` the start."""
    cells = request.form.get("cells", "")
    try:
        size = _size()
    except SizeError as error:
        return _page(400, size_error=error)
    if len(cells) != size.area or not re.fullmatch("[=*]*(?:S[=*]*)?", cells):
        abort(400, _("The drawing does not fit its board."))
    mines = (cell for cell, symbol in enumerate(cells) if symbol == "*")
    start = cells.index("S") if "S" in cells else None
    layout = Layout.from_cells(size.width, size.height, mines, start)
    return _verdict(layout) if is_htmx() else redirect(board_url(layout), 303)


def _verdict(layout: Layout) -> str:
    """Draw a drawn board's grade and link. The link comes even if the solver has no time."""
    context: dict[str, object] = {"size": layout.size, "link": board_url(layout, external=True)}
    try:
        if layout.start is not None:
            grade = context["grade"] = uploads.graded(this_visit(), layout)
            context["guesses"] = _guesses(grade.stuck) if grade.stuck else []
    except Refusal as refusal:
        context["refusal"] = refusal
    return render_template("import/verdict.html", **context)


def _guesses(stuck: View) -> list[int]:
    """The undecided cells beside open ones, or all of them if proved mines wall them in."""
    grid = stuck.size.grid
    opened = grid.pack(cell for cell, symbol in enumerate(stuck.cells) if symbol.isdigit())
    covered = grid.pack(cell for cell, symbol in enumerate(stuck.cells) if symbol == "#")
    return grid.unpack(covered & grid.spread(opened) or covered)
