"""Each game's review, as far as it has come."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select

from ._tables import reviews
from .database import Database, insert_if_absent


class StoredReview(NamedTuple):
    """The solver's `facts` about a game, up to turn `reached`. `needless` is None until the end."""

    facts: str
    reached: int
    needless: int | None = None
    fatal: str | None = None


def load_review(database: Database, game_id: str) -> tuple[str, int | None] | None:
    """A review's facts, and its board's ZiNi if that has been asked for."""
    rows = database.rows(select(*reviews.c["facts", "zini"]).filter_by(game=game_id))
    return (rows[0].facts, rows[0].zini) if rows else None


def save_review(database: Database, game_id: str, review: StoredReview) -> None:
    """Store a review, unless another request has come further."""
    behind = reviews.update().where(reviews.c.game == game_id, reviews.c.reached < review.reached)
    with database.writing() as connection:
        insert_if_absent(connection, reviews, game=game_id, **review._asdict())
        connection.execute(behind, review._asdict())


def save_zini(database: Database, game_id: str, zini: int) -> None:
    with database.writing() as connection:
        connection.execute(reviews.update().where(reviews.c.game == game_id), {"zini": zini})


def load_findings(
    database: Database, game_ids: Collection[str]
) -> dict[str, tuple[int, str | None]]:
    """The needless guesses and the fatal verdict of those games whose review is complete."""
    query = select(reviews.c.game, reviews.c.needless, reviews.c.fatal).where(
        reviews.c.game.in_(game_ids), reviews.c.needless.is_not(None)
    )
    return {game: (needless, fatal) for game, needless, fatal in database.rows(query)}
