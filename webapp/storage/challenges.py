"""Results that were sent out to be beaten, and the games that answer them."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from ._snapshot import dumps
from ._tables import answers, challenges, results
from .database import Database, insert_if_absent
from .records import Entry
from .results import ENTRIES, read_entry

_CHALLENGES = ENTRIES.join(challenges, challenges.c.game == results.c.game).add_columns(
    challenges.c.id.label("challenge"), challenges.c.made_at, challenges.c.pace
)
_ANSWERS = (
    ENTRIES.join(answers, answers.c.game == results.c.game)
    .join(challenges, challenges.c.id == answers.c.challenge)
    .add_columns(answers.c.challenge, answers.c.is_told)
    .where(results.c.player != challenges.c.player)  # as they may be after a merge
)


class Challenge(NamedTuple):
    """`pace` pairs milliseconds with the per cent of the board that was then clear."""

    id: str
    entry: Entry
    made_at: int
    pace: list[tuple[int, int]]


class Answer(NamedTuple):
    challenge: str
    entry: Entry
    is_told: bool


def _challenges(database: Database, query: Select[*tuple[Any, ...]]) -> list[Challenge]:
    with database.reading() as connection:
        return [
            Challenge(row.challenge, read_entry(row), row.made_at, json.loads(row.pace))
            for row in connection.execute(query)
        ]


def load_challenge(database: Database, challenge_id: str) -> Challenge | None:
    found = _challenges(database, _CHALLENGES.where(challenges.c.id == challenge_id))
    return next(iter(found), None)


def challenge_made_of(database: Database, game_id: str) -> str | None:
    return database.rows("SELECT max(id) FROM challenges WHERE game = ?", game_id)[0][0] or None


def challenge_answered_by(database: Database, game_id: str) -> str | None:
    """The latest, if a game answers several."""
    query = "SELECT challenge FROM answers WHERE game = ? ORDER BY id DESC LIMIT 1"
    return next((found for (found,) in database.rows(query, game_id)), None)


def last_challenge_at(database: Database, player: str) -> int:
    query = "SELECT max(made_at) FROM challenges WHERE player = ?"
    return database.rows(query, player)[0][0] or 0


def challenges_of(database: Database, player: str, limit: int) -> list[Challenge]:
    own = _CHALLENGES.where(challenges.c.player == player)
    return _challenges(database, own.order_by(challenges.c.made_at.desc()).limit(limit))


def answers_to(
    database: Database, player: str, limit: int, *, untold: bool = False
) -> list[Answer]:
    """Those that have ended, the latest first."""
    query = _ANSWERS.where(challenges.c.player == player, *([~answers.c.is_told] if untold else []))
    with database.reading() as connection:
        rows = connection.execute(query.order_by(results.c.id.desc()).limit(limit))
        return [Answer(row.challenge, read_entry(row), row.is_told) for row in rows]


def add_challenge(
    database: Database, game_id: str, player: str, pace: list[tuple[int, int]], **row: object
) -> None:
    """A game keeps its first. `row` has its `id` and `made_at`."""
    with database.writing() as connection:
        insert_if_absent(
            connection, challenges, game=game_id, player=player, pace=dumps(pace), **row
        )


def add_answer(database: Database, challenge_id: str, game_id: str) -> None:
    """It becomes the game's latest, unless the game has answered it before."""
    with database.writing() as connection:
        insert_if_absent(connection, answers, challenge=challenge_id, game=game_id)


def mark_told(database: Database, player: str, through: int) -> None:
    """Of the answers whose results have up to that number."""
    own = answers.c.challenge.in_(select(challenges.c.id).filter_by(player=player))
    ended = select(results).where(results.c.game == answers.c.game, results.c.id <= through)
    with database.writing() as connection:
        untold = answers.update().where(own, ~answers.c.is_told, ended.exists())
        connection.execute(untold, {"is_told": True})
