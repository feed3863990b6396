"""/devices: being the same player on another device.

A key travels in the query, which Flask leaves out of its log, and no page passes it on.
"""

from flask import Blueprint, Response, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.play.player import devices
from webapp.play.refusals import KeySpent
from webapp.web.http.session import OLD_COOKIE, begin_anew, tell_once
from webapp.web.http.visits import this_visit

blueprint = Blueprint("devices", __name__)


@blueprint.after_request
def _keep_keys_out_of_referrers(response: Response) -> Response:
    if request.endpoint == "devices.confirm":
        response.headers["Referrer-Policy"] = "no-referrer"
    return response


@blueprint.route("/devices", methods=("GET", "POST"))
def page() -> ResponseReturnValue:
    visit = this_visit()
    key, for_recovery = session.pop("key", (None, False))
    if request.method == "POST":
        for_recovery = "recovery" in request.form
        key = devices.new_key(visit, for_recovery=for_recovery)
        # A reload must not post again, which would end the link that was just saved.
        if "redirect" in request.form:
            session["key"] = key, for_recovery
            return redirect(url_for(".page", forget=request.args.get("forget")), 303)
    return render_template(
        "pages/devices.html",
        link=key and url_for(".confirm", key=key, _external=True),
        for_recovery=for_recovery,
        has_recovery=devices.has_recovery_key(visit),
        minutes=devices.LINK_MINUTES,
        is_forgetting="forget" in request.args,
    )


@blueprint.post("/devices/forget")
def forget() -> ResponseReturnValue:
    begin_anew()
    tell_once("forgotten")
    response = redirect(url_for("stats.page"), 303)
    response.delete_cookie(OLD_COOKIE, request.script_root or "/")
    return response


@blueprint.route("/devices/link", methods=("GET", "POST"))
def confirm() -> ResponseReturnValue:
    visit, key = this_visit(), request.values.get("key", "")
    if request.method == "POST":
        try:
            session["player"] = devices.become_owner(visit, key)
        except KeySpent:
            # If the ids differ, this was a second press, and the first has merged the players.
            if visit.cookie_id == visit.player:
                raise
        session.pop("newcomer", None)
        tell_once("linked")
        return redirect(url_for("stats.page"), 303)
    owner, name = devices.owner(visit, key)
    return render_template("pages/link.html", key=key, name=name, is_own=owner == visit.player)
