"""The forms with which a player changes their settings, name and data."""

from collections.abc import Mapping
from contextlib import suppress

from flask import Blueprint, Response, abort, make_response, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import SizeError
from webapp.language import _
from webapp.play.game import access
from webapp.play.player import identity
from webapp.play.player.names import MAX_NAME_LENGTH
from webapp.web.game.addresses import new_url
from webapp.web.http.forms import requested_size
from webapp.web.http.session import back, is_htmx, tell_once
from webapp.web.http.settings import CHOICES, LUCK, choose, deal_of
from webapp.web.http.visits import this_visit

blueprint = Blueprint("player", __name__)
blueprint.add_app_template_global(lambda: MAX_NAME_LENGTH, "max_name_length")


@blueprint.post("/settings")
def save_settings() -> Response:
    form = request.form.copy()
    form.update(LUCK.get(form.get("luck", ""), {}))
    response = make_response(("", 204) if is_htmx() else _after_settings(form))
    for name in CHOICES.keys() & form.keys():
        # A ticked box follows a hidden "off" of the same name, so the last value counts.
        value = form.getlist(name)[-1]
        if value not in CHOICES[name]:
            values = {"name": name, "choices": ", ".join(CHOICES[name])}
            abort(400, _("The setting %(name)s must be one of: %(choices)s.", **values))
        # What the form only showed may have been changed since, in another tab.
        if value != form.get(f"shown_{name}"):
            choose(response, name, value)
    return response


def _after_settings(form: Mapping[str, str]) -> ResponseReturnValue:
    """Redirect after a change of settings. An untouched board is dealt again with the new ones."""
    if "width" in request.form:
        with suppress(SizeError):
            return redirect(new_url(requested_size(), deal_of(form)), 303)
    return back()


@blueprint.post("/name")
def rename() -> ResponseReturnValue:
    """The form beside a table names the `game` on whose board the name is to be shown."""
    visit, game_id = this_visit(), request.form.get("game")
    game = access.find(visit, game_id) if game_id else None
    name = identity.rename(visit, request.form.get("name", ""), game and game.attempt.board)
    if is_htmx():
        return Response(name or _("Anonymous"), mimetype="text/plain")
    tell_once("named")
    return back("#name")


@blueprint.post("/stats/delete")
def delete() -> ResponseReturnValue:
    identity.forget(this_visit())
    session.pop("game", None)
    tell_once("deleted")
    return redirect(url_for("stats.page"), 303)
