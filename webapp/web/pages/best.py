"""/best: the server's best times, and joining or leaving them."""

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.language import _
from webapp.play.game.best_rules import LEAST_3BV
from webapp.play.player import best_times, history, identity
from webapp.play.refusals import Refusal
from webapp.play.visit import Visit
from webapp.storage.records import Deal, Level
from webapp.web.game.addresses import deal_query
from webapp.web.http.forms import is_on, requested_deal
from webapp.web.http.visits import this_visit
from webapp.web.text.refusals import refused

blueprint = Blueprint("best", __name__)


@blueprint.route("/best", methods=("GET", "POST"))
def page() -> ResponseReturnValue:
    if not current_app.config["PUBLIC_NAMES"]:
        abort(404, _("This server has no Best times."))
    visit, status, error = this_visit(), 200, ""
    if request.method == "POST":
        try:
            if is_on("listed"):
                best_times.join(visit, request.form.get("name", ""))
                return redirect(_address_of_own_row(visit), 303)
            best_times.leave(visit)
            return redirect(request.script_root + request.full_path.rstrip("?"), 303)
        except Refusal as refusal:
            status, error = refused(refusal)
    level, is_all_time = _level(visit), request.args.get("period") == "all"
    is_duels = is_on("duels")
    return render_template(
        "pages/best.html",
        level=level,
        is_all_time=is_all_time,
        is_duels=is_duels,
        player=visit.player,
        table=best_times.ratings(visit)
        if is_duels
        else best_times.table(visit, level, is_all_time=is_all_time),
        name=request.form.get("name", identity.name_of(visit)),
        error=error,
    ), status


def _address_of_own_row(visit: Visit) -> str:
    """The table that is shown, or if the player has no time there, the nearest that has one."""
    if is_on("duels"):
        return url_for(".page", duels=1, _anchor="own")
    is_all_time = request.args.get("period") == "all"
    level, is_all_time = best_times.nearest_own(visit, _level(visit), is_all_time=is_all_time)
    period = "all" if is_all_time else None
    return url_for(
        ".page", level=level.size, **deal_query(level.deal), period=period, _anchor="own"
    )


def _level(visit: Visit) -> Level:
    """Return the level that is asked for, or else the one that the visitor plays most."""
    size, deal = request.args.get("level", ""), requested_deal()
    if not size:
        totals = {k: v for k, v in history.totals(visit).items() if k.size in LEAST_3BV}
        usual = history.most_played(totals) or Level(next(iter(LEAST_3BV)))
        size, deal = usual.size, deal if any(deal) else usual.deal
    if size not in LEAST_3BV:
        abort(404, _("Best times has only the three standard levels."))
    return Level(size, Deal(no_guess=deal.no_guess and not deal.strict, strict=deal.strict))
