"""/help: the rules and the controls."""

from flask import Blueprint, render_template

from webapp.engine.attempt import PENALTY_MS
from webapp.play.modes.daily import GRACE_MINUTES

blueprint = Blueprint("help", __name__)


@blueprint.get("/help")
def page() -> str:
    return render_template("pages/help.html", grace_minutes=GRACE_MINUTES, penalty_ms=PENALTY_MS)
