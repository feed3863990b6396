"""The ways a board leaves the server: its link, a challenge and its file."""

from typing import NamedTuple

from flask import Blueprint, Response, get_template_attribute, redirect, url_for
from flask.typing import ResponseReturnValue

from webapp.formats import write_mbf, write_text
from webapp.play.game import access, challenges, choosing
from webapp.play.player import identity
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.http.session import is_htmx
from webapp.web.http.visits import this_visit

from .addresses import board_url
from .scene import panels_of, scene_of

blueprint = Blueprint("sharing", __name__)


class Invitation(NamedTuple):
    """A challenge's has the `name` that it will show."""

    link: str
    name: str | None = None


def invitation(visit: Visit, game: StoredGame) -> Invitation | None:
    may = access.access_to(visit, game)
    if not (may.is_own and may.is_public):
        return None
    return Invitation(board_url(access.board_for_link(visit, game), external=True))


def challenge_invitation(visit: Visit, game: StoredGame) -> Invitation | None:
    if not (challenge := challenges.issued(visit, game)):
        return None
    link = board_url(access.board_for_link(visit, game), challenge=challenge, external=True)
    return Invitation(link, identity.name_of(visit))


@blueprint.post("/game/<game_id>/challenge")
def challenge(game_id: str) -> ResponseReturnValue:
    visit = this_visit()
    game = challenges.issue(visit, game_id)
    if not is_htmx():
        return redirect(url_for("game.game", game_id=game.id, show="challenge"), 303)
    card = get_template_attribute("game/invitation.html", "invitation_answer")
    return str(
        card(scene_of(visit, game), panels_of(visit, game), challenge_invitation(visit, game))
    )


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
