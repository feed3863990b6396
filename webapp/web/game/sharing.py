"""The ways a board leaves the server: its link, a challenge and its file."""

from typing import NamedTuple

from flask import Blueprint, Response, get_template_attribute, redirect, url_for
from flask.typing import ResponseReturnValue

from webapp.engine.attempt import Ending
from webapp.formats import write_mbf, write_text
from webapp.language import N_, _, ngettext
from webapp.play.game import access, challenges, choosing, results
from webapp.play.game.scores import scoring_as_ended
from webapp.play.modes import mode_of
from webapp.play.player import identity
from webapp.play.visit import Visit
from webapp.storage.records import Origin, StoredGame
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit
from webapp.web.text.figures import board_name, ending_line, percent, seconds

from .addresses import board_url
from .kinds import kind_name

blueprint = Blueprint("sharing", __name__)

_LOST = N_("Minesweeper %(board)s: I lost after %(time)s. Your turn:")
_WON = N_("Minesweeper %(board)s: I won in %(time)s. Your turn:")
_WON_AS = {
    "assisted": N_("Minesweeper %(board)s: I won in %(time)s, with help. Your turn:"),
    "retry": N_("Minesweeper %(board)s: I won in %(time)s, as practice. Your turn:"),
}


class Invitation(NamedTuple):
    """A link with its `message`. A challenge has its `ending`, and the `name` that it will show."""

    link: str
    message: str
    is_strict: bool = False
    ending: Ending | None = None
    name: str = ""


def invitation(visit: Visit, game: StoredGame) -> Invitation | None:
    may = access.access_to(visit, game)
    if not (may.is_own and may.is_public):
        return None
    link = board_url(access.board_for_link(visit, game), external=True)
    return Invitation(link, _shared_result(visit, game), game.deal.strict)


def challenge_invitation(visit: Visit, game: StoredGame) -> Invitation | None:
    challenge, ending = challenges.issued(visit, game), game.attempt.first_ending
    if not (challenge and ending):
        return None
    link = board_url(access.board_for_link(visit, game), challenge=challenge, external=True)
    board = board_name(game.attempt.position.size, game.day)
    if ending.won:
        time = seconds(ending.table_ms)
        dare = _("Minesweeper %(board)s: can you beat my %(time)s?", board=board, time=time)
    else:
        further = N_("Minesweeper %(board)s: I solved %(share)s. Can you get further?")
        dare = _(further, board=board, share=percent(ending.share))
    return Invitation(link, dare, ending=ending, name=identity.name_of(visit))


def _shared_result(visit: Visit, game: StoredGame) -> str:
    """Word the ending that counts. Only a loss that was undone may be told by its later ending."""
    attempt, board = game.attempt, board_name(game.attempt.position.size, game.day)
    ending = attempt.first_ending
    if ending and not (mode_of(game).has_common_board or ending.won):
        ending = attempt.ending() if attempt.status.is_over else None
    if ending is None:
        return _("Minesweeper %(board)s: can you clear it?", board=board)
    kind, time = scoring_as_ended(game, ending).kind, seconds(ending.time_ms)
    if about := results.about_daily(visit, game):
        parts = [_("Minesweeper: %(board)s", board=board)]
        parts.append(f"✅ {time}" if ending.won else f"💥 {ending_line(ending)}")
        if kind != Origin.GIVEN:
            parts.append(f"({kind_name(kind)})")
        elif about.streak and about.next_in_ms:
            parts += ["🔥", ngettext("%(num)s day in a row", "%(num)s days in a row", about.streak)]
        return " ".join(parts)
    return _(_WON_AS.get(kind, _WON) if ending.won else _LOST, board=board, time=time)


@blueprint.post("/game/<game_id>/challenge")
def challenge(game_id: str) -> ResponseReturnValue:
    visit = this_visit()
    game = challenges.issue(visit, game_id)
    if not is_htmx():
        return redirect(url_for("game.game", game_id=game.id, show="challenge"), 303)
    card = get_template_attribute("game/invitation.html", "invitation_answer")
    return str(card(challenge_invitation(visit, game)))


@blueprint.get("/game/<game_id>/play")
def play_board(game_id: str) -> ResponseReturnValue:
    visit = this_visit()
    game = access.visible(visit, game_id)
    layout = access.board_for_link(visit, game)
    return redirect(board_url(layout, retry=choosing.needs_retry(visit, game)))


@blueprint.get("/game/<game_id>/board.<any(mbf, txt):extension>")
def download(game_id: str, extension: str) -> Response:
    layout = access.board_for_file(this_visit(), game_id)
    name = f"minesweeper-{layout.width}x{layout.height}-{game_id[:6]}.{extension}"
    return Response(
        write_mbf(layout) if extension == "mbf" else write_text(layout),
        mimetype="application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename={name}"},
    )
