"""Results that were sent out to be beaten, and the games that answer them."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Select, func, select

from webapp.engine.snapshot import dumps

from ._tables import answers, challenges, results
from .aliases import writing_as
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
    """A result to beat. `pace` pairs milliseconds with the per cent that was then clear."""

    id: str
    entry: Entry
    made_at: int
    pace: list[tuple[int, int]]


class Answer(NamedTuple):
    challenge: str
    entry: Entry
    is_told: bool


def _challenges(database: Database, query: Select[*tuple[Any, ...]]) -> list[Challenge]:
    return [
        Challenge(row.challenge, read_entry(row), row.made_at, json.loads(row.pace))
        for row in database.rows(query)
    ]


def load_challenge(database: Database, challenge_id: str) -> Challenge | None:
    found = _challenges(database, _CHALLENGES.where(challenges.c.id == challenge_id))
    return next(iter(found), None)


def challenge_made_of(database: Database, game_id: str) -> str | None:
    return database.value(select(challenges.c.id).filter_by(game=game_id)) or None


def challenge_answered_by(database: Database, game_id: str) -> str | None:
    """The challenge that a game answers: the latest, if there are several."""
    query = select(answers.c.challenge).filter_by(game=game_id).order_by(answers.c.id.desc())
    return database.value(query) or None


def last_challenge_at(database: Database, player: str) -> int:
    query = select(func.max(challenges.c.made_at)).where(challenges.c.player == player)
    return database.value(query) or 0


def challenges_of(database: Database, player: str, limit: int) -> list[Challenge]:
    own = _CHALLENGES.where(challenges.c.player == player)
    return _challenges(database, own.order_by(challenges.c.made_at.desc()).limit(limit))


def answers_to(
    database: Database, player: str, limit: int, *, untold: bool = False
) -> list[Answer]:
    """The ended games that answer the player's challenges, the latest first."""
    query = _ANSWERS.where(challenges.c.player == player, *([~answers.c.is_told] if untold else []))
    rows = database.rows(query.order_by(results.c.id.desc()).limit(limit))
    return [Answer(row.challenge, read_entry(row), row.is_told) for row in rows]


def answers_by(database: Database, player: str, limit: int) -> list[Answer]:
    """The player's ended games that answer a challenge, the latest first."""
    query = _ANSWERS.where(results.c.player == player).order_by(results.c.id.desc()).limit(limit)
    return [Answer(row.challenge, read_entry(row), row.is_told) for row in database.rows(query)]


def add_challenge(
    database: Database, game_id: str, player: str, pace: list[tuple[int, int]], **row: object
) -> None:
    """Store a game's challenge, unless it has one. `row` has its `id` and `made_at`."""
    with writing_as(database, player) as (connection, player):
        insert_if_absent(
            connection, challenges, game=game_id, player=player, pace=dumps(pace), **row
        )


def add_answer(database: Database, challenge_id: str, game_id: str) -> None:
    """Store that a game answers a challenge, unless that is known."""
    with database.writing() as connection:
        insert_if_absent(connection, answers, challenge=challenge_id, game=game_id)


def mark_told(database: Database, player: str, through: int) -> None:
    """Note that the player has heard of the answers whose results have up to that number."""
    own = answers.c.challenge.in_(select(challenges.c.id).filter_by(player=player))
    ended = select(results).where(results.c.game == answers.c.game, results.c.id <= through)
    with database.writing() as connection:
        untold = answers.update().where(own, ~answers.c.is_told, ended.exists())
        connection.execute(untold, {"is_told": True})
