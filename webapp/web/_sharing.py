"""The ways a board leaves the server: its link, its file, and a picture without mines."""

from functools import partial
from typing import NamedTuple

import segno
from flask import Blueprint, Response, abort, redirect, url_for
from flask.typing import ResponseReturnValue

from webapp.engine import Layout, Size, SizeError
from webapp.formats import write_code, write_mbf, write_text
from webapp.storage._stored_game import StoredGame

from . import _boards
from ._forms import number_or_text
from ._limits import Rate, spend
from ._preview import draw_preview
from ._session import YEAR
from ._wording import level, seconds

blueprint = Blueprint("sharing", __name__)


class Invitation(NamedTuple):
    link: str
    text: str
    qr_svg: str


def _board_url(game: StoredGame, layout: Layout, *, external: bool = False) -> str:
    url = partial(url_for, _external=external)
    if _boards.is_todays_daily(game):
        return url("play.daily")
    return url("play.board", code=write_code(layout))


def invitation(game: StoredGame) -> Invitation | None:
    attempt = game.attempt
    layout, ending = attempt.game.layout, attempt.first_ending
    if layout is None or not attempt.is_public:
        return None
    link = _board_url(game, layout, external=True)
    news = "can you clear it?"
    if ending:
        outcome = "I won in" if ending.won else "I lost after"
        aside = "" if ending.is_in_table else f" ({ending.kind})"
        news = f"{outcome} {seconds(ending.table_ms)}{aside}. Your turn:"
    name = f"daily {game.day}" if game.day else level(layout.size)
    # A code is already noise, so the slow search for the best QR mask would gain nothing.
    qr = segno.make(link, error="L", mask=2, micro=False)
    svg = qr.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    return Invitation(link, f"Minesweeper {name}: {news} {link}", svg)


@blueprint.get("/game/<game_id>/play")
def play_board(game_id: str) -> ResponseReturnValue:
    game = _boards.visible(game_id)
    layout = game.attempt.game.layout
    if layout is None or not game.attempt.is_public:
        abort(403, "This board stays secret until its game has ended or been shared.")
    return redirect(_board_url(game, layout))


@blueprint.get("/game/<game_id>/board.<any(mbf, txt):extension>")
def download(game_id: str, extension: str) -> Response:
    game, layout = _boards.ended(game_id)
    if _boards.is_todays_daily(game):
        abort(403, "The daily board can be downloaded once its day has ended.")
    name = f"minesweeper-{layout.width}x{layout.height}-{game.id[:6]}.{extension}"
    return Response(
        write_mbf(layout) if extension == "mbf" else write_text(layout),
        mimetype="application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename={name}"},
    )


@blueprint.get("/preview.png")
def preview() -> Response:
    """The picture that chats show. Its address holds only a size, so it cannot show a mine."""
    try:
        size = Size(*map(number_or_text, ("width", "height", "mines")))
    except SizeError as error:
        abort(400, f"The {error}.")
    spend(Rate.IMPORTS)
    response = Response(draw_preview(size), mimetype="image/png")
    response.cache_control.max_age = int(YEAR.total_seconds())
    return response
