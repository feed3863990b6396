"""Answers a look at a game, or moves in it: with fragments for a script, otherwise with a page."""

from collections.abc import Callable

from flask import Response, abort, current_app, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import Move
from webapp.engine.turns import Command, Input
from webapp.language import _
from webapp.play.clicks import Batch
from webapp.play.game import moves, updates
from webapp.play.game.access import GAME_ID
from webapp.play.game.moves import FindGame, Played
from webapp.play.game.scores import has_cost
from webapp.play.modes import mode_of
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.http.forms import whole_number
from webapp.web.http.newcomers import take_offer_of_recovery
from webapp.web.http.session import is_htmx
from webapp.web.text.announcements import announcement

from .batch import read_batch
from .panels import SOLO_SCREEN, screen_of
from .render import render_page, render_update
from .sharing import challenge_invitation, invitation
from .table import whole_table


def answer_look(visit: Visit, game: StoredGame, action: str = "") -> ResponseReturnValue:
    if is_htmx():
        seen = whole_number("seen", -1)
        if seen == game.attempt.turn:
            return "", 204
        text = render_update(visit, updates.since(visit, game, seen))
        return fragments(text, lambda: _page_after(game))
    if "table" in request.args:
        return whole_table(visit, game)
    # Without scripts, Share and a challenge redirect here with `show`, to have their link
    # displayed.
    asked, invite = request.args.get("show"), None
    if asked in (Command.SHARE, "challenge"):
        invite = (invitation if asked == Command.SHARE else challenge_invitation)(visit, game)
    update = updates.since(visit, game, -1, wants_hint=True)
    return render_page(visit, update, action, invite=invite)


def answer_moves(visit: Visit, game_id: str, begin: FindGame | None = None) -> ResponseReturnValue:
    batch = read_batch(visit.now)
    played = moves.play(visit, game_id, batch, begin)
    game, last = played.game, batch.last
    if "elsewhere" in request.form:  # the page shows something else, and only delivers these
        if played.refusal:
            raise played.refusal
        return "", 204
    is_in_play = game.is_stored and mode_of(game).is_resumable and last is not Command.AWAY
    if is_in_play and session.get("game") != game.id:
        session["game"] = game.id
    if is_htmx():
        return fragments(render_played(visit, played, batch), lambda: _page_after(game, last))
    refusal = played.refusal or played.coaching.refusal
    if refusal or not game.is_stored:
        shown = updates.since(visit, game, -1)
        shown = shown._replace(coaching=played.coaching) if played.coaching.objection else shown
        invite = invitation(visit, game) if last is Command.SHARE else None
        return render_page(visit, shown, invite=invite, refusal=refusal)
    return redirect(_page_after(game, last) + anchor_of(last), 303)


def answer_first_moves(visit: Visit, begin: FindGame) -> ResponseReturnValue:
    """Begin the game that the page names, so that a request sent twice begins only one."""
    game_id = request.form.get("game", "")
    if not GAME_ID.fullmatch(game_id):
        abort(400, _("The moves do not say which game they begin."))
    return answer_moves(visit, game_id, begin)


def render_played(visit: Visit, played: Played, batch: Batch) -> str:
    before, game = played.before.attempt, played.game
    is_refused = played.refusal or played.coaching.refusal
    ending = game.attempt.first_ending
    has_just_won = bool(ending and ending.won and not before.first_ending)
    said = announcement(before, game.attempt, batch.last, batch.announced)
    return render_update(
        visit,
        updates.after(visit, played, batch),
        invite=invitation(visit, game) if batch.has(Command.SHARE) else None,
        refusal=played.refusal,
        has_cost=has_cost(played.before, game, visit.now),
        offers_recovery=has_just_won
        and screen_of(game) is SOLO_SCREEN
        and take_offer_of_recovery(visit),
        announcement="" if is_refused else said,
    )


def fragments(text: str, own_page: Callable[[], str]) -> Response:
    response, fields = Response(text), request.form or request.args
    # A page from another release cannot show these, so it loads itself again.
    if fields.get("v") != current_app.config["STATIC_VERSION"] and (address := own_page()):
        response.headers["HX-Redirect"] = address
    return response


def anchor_of(last: Input | None) -> str:
    """Return an anchor that scrolls a page without scripts back to the last move."""
    return f"#c{last.cell}" if isinstance(last, Move) else ""


def _page_after(game: StoredGame, last: Input | None = None) -> str:
    show = last if last is Command.SHARE else None
    return url_for("game.game", game_id=game.id, show=show) if game.is_stored else ""
