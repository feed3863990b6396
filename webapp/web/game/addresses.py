"""The addresses of games and boards."""

from datetime import date
from typing import Any

from flask import Flask, url_for

from webapp.engine import LEVELS, Layout, Size
from webapp.formats import write_code
from webapp.storage.records import Deal


def install(app: Flask) -> None:
    app.jinja_env.globals.update(levels=LEVELS, new_url=new_url, deal_query=deal_query)


def game_url(game_id: str) -> str:
    return url_for("game.game", game_id=game_id)


def deal_query(deal: Deal) -> dict[str, Any]:
    return {
        "no_guess": +deal.no_guess or None,
        "difficulty": deal.difficulty or None,
        "strict": +deal.strict or None,
    }


def new_url(size: Size, deal: Deal) -> str:
    width, height, mines = size.width, size.height, size.mines
    return url_for("game.new", width=width, height=height, mines=mines, **deal_query(deal))


def board_url(
    board: Layout | date,
    *,
    retry: bool = False,
    challenge: str | None = None,
    external: bool = False,
) -> str:
    """A daily board goes by its date, which holds no mines."""
    query: dict[str, Any] = {"retry": +retry or None, "c": challenge, "_external": external}
    if isinstance(board, date):
        return url_for("game.dated_daily", day=board, **query)
    return url_for("game.board", code=write_code(board), **query)
