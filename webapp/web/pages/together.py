"""/together: starting or joining a room, and the player's challenges."""

from flask import (
    Blueprint,
    abort,
    get_template_attribute,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from webapp.play.game import challenges
from webapp.play.refusals import Refusal, RoomAsleep, RoomLocked
from webapp.play.room import rooms
from webapp.web.http.forms import whole_number
from webapp.web.http.session import back, is_htmx
from webapp.web.http.visits import this_visit
from webapp.web.text.refusals import refused

blueprint = Blueprint("together", __name__)


@blueprint.get("/together")
def page() -> ResponseReturnValue:
    visit, status, error = this_visit(), 200, None
    if "code" in request.args:
        try:
            room = rooms.find(visit, request.args["code"])
            return redirect(url_for("room.page", code=room.code))
        except (RoomAsleep, RoomLocked):  # its own page lets a member in with their seat's code
            return redirect(url_for("room.page", code=rooms.code_in(request.args["code"])))
        except Refusal as refusal:
            status, error = refused(refusal)
    lists = {
        "rooms": rooms.own_rooms(visit),
        "challenges": challenges.read_answers(visit),
        "answered": challenges.own_answers(visit),
    }
    return render_template("together/page.html", error=error, **lists), status


@blueprint.post("/together")
def start() -> ResponseReturnValue:
    if (mode := request.form.get("kind", "")) not in rooms.ROOM_MODES:
        abort(400)
    return redirect(url_for("room.page", code=rooms.create(this_visit(), mode)), 303)


@blueprint.route("/together/news", methods=("GET", "POST"))
def news() -> ResponseReturnValue:
    """Show the news of challenges. A post marks it as read, up to a result's number."""
    visit = this_visit()
    if request.method == "POST":
        challenges.acknowledge(visit, whole_number("through", 0))
    if not is_htmx():
        return back()
    card = get_template_attribute("together/challenge.html", "news_card")
    return str(card(challenges.news(visit), oob=True))
