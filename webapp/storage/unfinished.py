"""The unfinished games that are worth going back to, and dismissing one."""

from collections.abc import Collection

from sqlalchemy import case, func, select, text

from webapp.engine.turns import Command

from ._tables import games, moves
from .database import Database
from .games import GAMES, read_game
from .records import StoredGame

_WELL_BEGUN_MOVES = 10

# Turns taken over from a replay have no rows of their own, so they are not counted.
_MOVES_MADE = (
    select(func.count())
    .where(moves.c.game == games.c.id, moves.c.number > games.c.dismissed_at)
    .where(*(~moves.c.step.startswith(command) for command in Command))
    .scalar_subquery()
)


def unfinished_games(
    database: Database, player: str, modes: Collection[str], limit: int
) -> list[StoredGame]:
    """Games of these modes that never ended: the well begun ones first, and then the latest.

    One move is worth going back to only in a first attempt at a given board, which still counts.
    """
    # This is written exactly as in the partial index, or SQLite would not use that index.
    is_unfinished = text("is_unfinished")
    query = GAMES.where(games.c.player == player, is_unfinished, games.c.mode.in_(modes))
    query = query.where(case((games.c.is_first, 1), else_=2) <= _MOVES_MADE)
    in_order = query.order_by(_MOVES_MADE < _WELL_BEGUN_MOVES, games.c.moved_at.desc())
    return list(map(read_game, database.rows(in_order.limit(limit))))


def dismiss_game(database: Database, player: str, game_id: str) -> None:
    """Take a game off the list until its next move.

    The game is not deleted, since that would give its player a second first attempt at the board.
    """
    with database.writing() as connection:
        own = games.update().filter_by(id=game_id, player=player)
        connection.execute(own.values(dismissed_at=games.c.turns))
