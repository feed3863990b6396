"""Replays of finished games, and playing on from a moment of one."""

from flask import Blueprint, redirect, render_template, session
from flask.typing import ResponseReturnValue

from webapp.engine import View
from webapp.play import access, history
from webapp.web.game.addresses import game_url
from webapp.web.game.cells import STATES, Painter
from webapp.web.http.forms import whole_number
from webapp.web.http.visits import this_visit

blueprint = Blueprint("replay", __name__)


@blueprint.get("/game/<game_id>/replay")
def page(game_id: str) -> str:
    visit = this_visit()
    game, layout = access.ended(visit, game_id)
    film = history.replay(visit, game, whole_number("step", 0, default=0))
    return render_template(
        "pages/replay.html",
        game_id=game.id,
        day=game.day,
        ending=game.attempt.first_ending,
        access=access.access_to(visit, game),
        painter=Painter(View(layout.size, film.cells)),
        film=film,
        states=STATES,
    )


@blueprint.post("/game/<game_id>/play-on")
def play_on(game_id: str) -> ResponseReturnValue:
    game = history.play_on(this_visit(), game_id, whole_number("turns", 0))
    session["game"] = game.id
    return redirect(game_url(game.id), 303)
