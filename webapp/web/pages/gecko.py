"""/gecko: the best path down a pasted or a random wall."""

from random import randint

from flask import Blueprint, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.formats import FormatError
from webapp.formats.wording import explain
from webapp.gecko import best_path
from webapp.language import _
from webapp.play.game import uploads
from webapp.play.refusals import Refusal
from webapp.web.http.bodies import upload_limit_mb
from webapp.web.http.forms import page_keeping
from webapp.web.http.visits import this_visit
from webapp.web.text.refusals import refused

blueprint = Blueprint("gecko", __name__)

_RANDOM_WIDTH, _RANDOM_HEIGHT = 8, 10


def _page(status: int = 200, text: str = "", **context: object) -> Response:
    response = page_keeping(text, "pages/gecko.html", status, **context)
    if request.method == "POST":
        response.headers["Cache-Control"] = "private, no-cache"  # Back need not send it again
    return response


@blueprint.get("/gecko")
def page() -> Response:
    if "random" not in request.args:
        return _page()
    wall = [[randint(1, 99) for _tile in range(_RANDOM_WIDTH)] for _row in range(_RANDOM_HEIGHT)]
    lines = [(_RANDOM_WIDTH, _RANDOM_HEIGHT), *wall]
    text = "\n".join(" ".join(map(str, line)) for line in lines)
    return _page(text=text, wall=wall, path=best_path(wall))


@blueprint.post("/gecko")
def solve() -> Response:
    text = request.form.get("text", "")
    try:
        path, wall, unread = uploads.wall(this_visit(), text)
    except FormatError as error:
        cause = explain(error)
        return _page(400, text, error=_("The wall cannot be read. %(cause)s", cause=cause))
    except Refusal as refusal:
        status, cause = refused(refusal)
        return _page(status, text, error=cause)
    return _page(text=text, wall=wall, path=path, unread=map(explain, unread))


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> Response:
    cause = _("The wall is over the limit of %(most)s MB.", most=upload_limit_mb(request))
    return _page(413, error=cause)
