"""What a phone needs to install the game. Both are at the root, since that sets their scope."""

from flask import Blueprint, Response, jsonify, render_template, url_for

from webapp.language import _

blueprint = Blueprint("installing", __name__)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": url_for("static", filename=f"icons/app-{side}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for side in (192, 512)
    ]
    response = jsonify(
        name=_("Minesweeper"),
        start_url=url_for("game.home"),
        scope=url_for("game.home"),
        display="standalone",
        background_color="#f4f1ea",
        theme_color="#f4f1ea",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
def worker() -> Response:
    script = render_template("pages/worker.js", page=render_template("pages/no_signal.html"))
    return Response(script, mimetype="text/javascript")
