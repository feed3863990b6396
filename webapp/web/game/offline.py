"""What a browser keeps for play with no signal, and where it delivers those games."""

from flask import Blueprint, Response, abort, current_app, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp import __version__
from webapp.engine import LEVELS, Game, Layout
from webapp.formats import FormatError, read_link, write_code
from webapp.formats.wording import explain
from webapp.language import catalogue
from webapp.play.game import instant, offline, updates
from webapp.play.visit import Visit
from webapp.web.http.session import csrf_token
from webapp.web.http.settings import setting
from webapp.web.http.static import files_for
from webapp.web.http.visits import this_visit

from .answers import answer_first_moves
from .render import render_page
from .scene import write_runs

blueprint = Blueprint("offline", __name__, url_prefix="/offline")

_MODULES = (
    *("js/site.js", "js/early.js", "js/game.js", "js/game/sounds.js", "js/game/sandbox.js"),
    *("js/offline/boot.js", "js/offline/play.js"),
)


@blueprint.app_template_global()
def stock_edition() -> str:
    """Name the release, language and look of a kept page. A browser renews one that differs."""
    release = __version__, current_app.config["STATIC_VERSION"]
    return " ".join((*release, catalogue().tag, *map(setting, ("theme", "look"))))


@blueprint.get("")
def page() -> ResponseReturnValue:
    """The service worker answers here with the kept page. Without one, the player gets a board."""
    return redirect(f"{url_for('game.new')}?{request.query_string.decode('latin-1')}")


@blueprint.get("/stock")
def stock() -> Response:
    visit = this_visit()
    return jsonify(
        edition=stock_edition(),
        page=_kept_page(visit),
        files={_as_kept(address): address for address in files_for(_MODULES)},
        boards={
            str(layouts[0].size): list(map(_board, layouts))
            for layouts in offline.deal_stock(visit)
        },
    )


def _kept_page(visit: Visit) -> str:
    """Draw the game's page with no board and with nothing of its player, not even the token."""
    game = offline.new_game(visit, Game(LEVELS["Beginner"]))
    html = render_page(visit, updates.since(visit, game, -1), template="game/offline.html")
    return _as_kept(html).replace(csrf_token(), "")


def _as_kept(text: str) -> str:
    """Give the kept files addresses of their own, so that no other page waits for the store."""
    return text.replace(f"{request.script_root}/static/", f"{url_for('.page')}/static/")


def _board(layout: Layout) -> dict[str, object]:
    return {
        "address": url_for(".deliver", code=write_code(layout)),
        "start": layout.start,
        "ahead": write_runs(instant.whole_board(layout)),
    }


@blueprint.get("/line")
def line() -> Response:
    """Tell a kept page that the server answers again, and give it the token that its posts need."""
    return Response(csrf_token(), mimetype="text/plain")


@blueprint.post("/b/<code>")
def deliver(code: str) -> ResponseReturnValue:
    try:
        position = Game.from_layout(read_link(code))
    except FormatError as error:
        abort(404, explain(error))
    return answer_first_moves(this_visit(), lambda visit: offline.new_game(visit, position))
