"""The ways a board leaves the server: its link and its file."""

from typing import NamedTuple

import segno
from flask import Blueprint, Response, redirect
from flask.typing import ResponseReturnValue

from webapp.formats import write_mbf, write_text
from webapp.play import access, games
from webapp.play.visit import Visit
from webapp.storage.records import StoredGame
from webapp.web.http.visits import this_visit

from .addresses import board_url

blueprint = Blueprint("sharing", __name__)


class Invitation(NamedTuple):
    link: str
    qr_svg: str


def invitation(visit: Visit, game: StoredGame) -> Invitation | None:
    may = access.access_to(visit, game)
    if not (may.is_own and may.is_public):
        return None
    link = board_url(access.board_for_link(visit, game), external=True)
    # A code is already noise, so the slow search for the best QR mask would gain nothing.
    qr = segno.make(link, error="L", mask=2, micro=False)
    svg = qr.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return Invitation(link, svg)


@blueprint.get("/game/<game_id>/play")
def play_board(game_id: str) -> ResponseReturnValue:
    visit = this_visit()
    game = access.visible(visit, game_id)
    layout = access.board_for_link(visit, game)
    return redirect(board_url(layout, retry=games.needs_retry(visit, game)))


@blueprint.get("/game/<game_id>/board.<any(mbf, txt):extension>")
def download(game_id: str, extension: str) -> Response:
    layout = access.board_for_file(this_visit(), game_id)
    name = f"minesweeper-{layout.width}x{layout.height}-{game_id[:6]}.{extension}"
    return Response(
        write_mbf(layout) if extension == "mbf" else write_text(layout),
        mimetype="application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename={name}"},
    )
