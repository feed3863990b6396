"""Answers a look at a game, or moves in it: with fragments for a script, otherwise with a page."""

from collections.abc import Callable

from flask import Response, current_app, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import Move
from webapp.engine.turns import Command, Input
from webapp.play import moves, updates
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.http.forms import whole_number
from webapp.web.http.session import is_htmx
from webapp.web.text.announcements import announcement

from .batch import read_batch
from .render import render_page, render_update


def answer_look(visit: Visit, game: StoredGame, action: str = "") -> ResponseReturnValue:
    if is_htmx():
        seen = whole_number("seen", -1)
        if seen == game.attempt.turn:
            return "", 204
        return _fragments(render_update(visit, updates.since(visit, game, seen)), game)
    # `show` repeats the answer to Hint or Share, once the game bears the mark of asking.
    asked = request.args.get("show")
    update = updates.since(visit, game, -1, wants_hint=asked == Command.HINT)
    return render_page(visit, update, action, shares=asked == Command.SHARE)


def answer_moves(
    visit: Visit, game_id: str, begin: Callable[[], StoredGame] | None = None
) -> ResponseReturnValue:
    batch = read_batch(visit.now)
    played = moves.play(visit, game_id, batch, begin)
    game, last = played.game, batch.inputs[-1][0] if batch.inputs else None
    if game.attempt.turn and session.get("game") != game.id:
        session["game"] = game.id
    refusal = played.refusal or played.coaching.refusal
    if not is_htmx():
        if refusal or not game.attempt.turn:
            shown = updates.since(visit, game, -1)
            return render_page(visit, shown, shares=last is Command.SHARE, refusal=refusal)
        return redirect(_page_after(game, last), 303)
    before = played.before.attempt
    text = render_update(
        visit,
        updates.after(visit, played, batch),
        shares=batch.has(Command.SHARE),
        refusal=played.refusal,
        announcement="" if refusal else announcement(before, game.attempt, last),
        counts_mines=batch.seen != before.turn
        or before.position.flagged != game.attempt.position.flagged,
    )
    return _fragments(text, game, last)


def _fragments(text: str, game: StoredGame, last: Input | None = None) -> Response:
    response, fields = Response(text), request.form or request.args
    # A page from another release cannot show these, so it loads itself again.
    if fields.get("v") != current_app.config["STATIC_VERSION"] and game.attempt.turn:
        response.headers["HX-Redirect"] = _page_after(game, last, in_place=False)
    return response


def _page_after(game: StoredGame, last: Input | None, *, in_place: bool = True) -> str:
    show = last if last in (Command.HINT, Command.SHARE) else None
    # The anchor keeps a large board where it was. A script that went to one would load nothing.
    anchor = f"c{last.cell}" if isinstance(last, Move) and in_place else None
    return url_for("game.game", game_id=game.id, show=show, _anchor=anchor)
