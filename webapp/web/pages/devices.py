"""/devices: being the same player on another device.

A key travels in the query, which Flask leaves out of its log, and no page passes it on.
"""

from flask import Blueprint, Response, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.play import devices, players
from webapp.play.refusals import KeySpent
from webapp.web.http.session import tell_once
from webapp.web.http.visits import this_visit

blueprint = Blueprint("devices", __name__)


@blueprint.after_request
def _keep_keys_out_of_referrers(response: Response) -> Response:
    if request.endpoint == "devices.confirm":
        response.headers["Referrer-Policy"] = "no-referrer"
    return response


@blueprint.route("/devices", methods=("GET", "POST"))
def page() -> str:
    visit, link, for_recovery = this_visit(), None, "recovery" in request.form
    if request.method == "POST":
        key = devices.new_key(visit, for_recovery=for_recovery)
        link = url_for(".confirm", key=key, _external=True)
    return render_template(
        "pages/devices.html",
        link=link,
        for_recovery=for_recovery,
        has_recovery=devices.has_recovery_key(visit),
        minutes=devices.LINK_MINUTES,
    )


@blueprint.route("/devices/link", methods=("GET", "POST"))
def confirm() -> ResponseReturnValue:
    came_as, visit, key = session.get("player"), this_visit(), request.values.get("key", "")
    if request.method == "POST":
        try:
            session["player"] = devices.become_owner(visit, key)
        except KeySpent:
            if came_as in (None, visit.player):  # else the first of two presses has merged it
                raise
        tell_once("linked")
        return redirect(url_for("stats.page"), 303)
    owner = devices.owner(visit, key)
    name = players.name_of(visit._replace(player=owner))
    return render_template("pages/link.html", key=key, name=name, is_own=owner == visit.player)
