"""/duel: the player's duel, or the button that starts one."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.play.game import duels
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.game.answers import answer_look, answer_moves
from webapp.web.http.visits import this_visit

blueprint = Blueprint("duel", __name__)


@blueprint.get("/duel")
def page() -> ResponseReturnValue:
    visit = this_visit()
    if game := duels.current(visit):
        return _show(visit, game)
    last = duels.latest(visit)
    return render_template("duel/start.html", rating=duels.rating_after(last, visit.now), last=last)


@blueprint.post("/duel")
def start() -> ResponseReturnValue:
    duels.start(this_visit(), request.form.get("after", ""))
    return redirect(url_for(".page"), 303)


@blueprint.route("/duel/<game_id>", methods=("GET", "POST"))
def game(game_id: str) -> ResponseReturnValue:
    """Serve one duel by its id. Pages use this, since another tab may have started the next."""
    visit = this_visit()
    if request.method == "POST":
        return answer_moves(visit, game_id)
    return _show(visit, duels.named(visit, game_id))


def _show(visit: Visit, game: StoredGame) -> ResponseReturnValue:
    return answer_look(visit, game, url_for(".game", game_id=game.id))
