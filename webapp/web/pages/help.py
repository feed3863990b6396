"""/help: the rules and the controls."""

from flask import Blueprint, render_template

from webapp.engine.attempt import PENALTY_MS

blueprint = Blueprint("help", __name__)


@blueprint.get("/help")
def page() -> str:
    return render_template("pages/help.html", penalty_ms=PENALTY_MS)
