"""/gecko: the best path down a pasted or a random wall."""

from functools import partial
from random import randint

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge, TooManyRequests

from webapp.formats import FormatError, read_wall
from webapp.gecko import best_path

from . import _workers
from ._limits import Rate

blueprint = Blueprint("gecko", __name__)

_MOST_DRAWN = 40
_RANDOM_WIDTH, _RANDOM_HEIGHT = 8, 10


def _page(status: int = 200, **context: object) -> ResponseReturnValue:
    return render_template("gecko.html", most_drawn=_MOST_DRAWN, **context), status


@blueprint.get("/gecko")
def page() -> ResponseReturnValue:
    if "random" not in request.args:
        return _page()
    wall = [[randint(1, 99) for _ in range(_RANDOM_WIDTH)] for _ in range(_RANDOM_HEIGHT)]
    lines = [(_RANDOM_WIDTH, _RANDOM_HEIGHT), *wall]
    text = "\n".join(" ".join(map(str, line)) for line in lines)
    return _page(text=text, wall=wall, path=best_path(wall))


@blueprint.post("/gecko")
def solve() -> ResponseReturnValue:
    text = request.form.get("text", "")
    try:
        wall = _workers.run(partial(read_wall, text), Rate.IMPORTS, timeout=10)
        path = _workers.run(partial(best_path, wall), timeout=10)
    except FormatError as error:
        return _page(400, text=text, error=f"The wall cannot be read: {error}.")
    except TooManyRequests as refusal:
        return _page(429, text=text, error=refusal.description)
    return _page(text=text, wall=wall, path=path)


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    return _page(413, error="The wall is over the limit of 8 MB.")
