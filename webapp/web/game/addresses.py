"""The addresses of games and boards."""

from flask import Flask, url_for

from webapp.engine import LEVELS, Layout, Size
from webapp.formats import write_code


def install(app: Flask) -> None:
    app.jinja_env.globals.update(levels=LEVELS, new_url=new_url)


def game_url(game_id: str) -> str:
    return url_for("game.game", game_id=game_id)


def new_url(size: Size, no_guess: bool) -> str:
    width, height, mines = size.width, size.height, size.mines
    return url_for("game.new", width=width, height=height, mines=mines, no_guess=+no_guess or None)


def board_url(layout: Layout | None, *, retry: bool = False, external: bool = False) -> str:
    """No layout means a board under embargo: today's."""
    endpoint, code = ("game.board", write_code(layout)) if layout else ("game.daily", None)
    return url_for(endpoint, code=code, retry=+retry or None, _external=external)
