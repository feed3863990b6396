"""A result that is sent out to be beaten, and how those who answer it compare."""

import re
import secrets
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from webapp.engine import Layout
from webapp.engine.attempt import Ending
from webapp.storage import challenges as stored
from webapp.storage.challenges import Answer, Challenge
from webapp.storage.database import ConflictError
from webapp.storage.games import games_on, load_game
from webapp.storage.records import StoredGame

from . import access, history, jobs
from .refusals import GameGone, NoChallenge
from .standing import Counts, Kind, standing
from .visit import Visit

_ID = re.compile("[0-9a-f]{12}")
_MOST_LISTED = 20
_MOST_ANSWERS = 200
_AWAITED_MS = 7 * 24 * 60 * 60 * 1000


class Lead(NamedTuple):
    """`sign` is 1 for the better of two endings, -1 for the worse and 0 for a tie.

    Of two wins, `by_ms` is the difference in time; of two losses, `by_3bv` in how far they got.
    """

    sign: int
    by_ms: int = 0
    by_3bv: int = 0


class News(NamedTuple):
    """`is_awaited` while more answers are likely."""

    answers: list[Answer]
    is_awaited: bool


def lead(own: Ending, other: Ending) -> Lead:
    if own.won != other.won:
        return Lead(1 if own.won else -1)
    ahead = other.table_ms - own.table_ms if own.won else own.solved - other.solved
    sign = (ahead > 0) - (ahead < 0)
    return Lead(sign, by_ms=abs(ahead)) if own.won else Lead(sign, by_3bv=abs(ahead))


def can_issue(visit: Visit, game: StoredGame) -> bool:
    has_ended = game.attempt.first_ending is not None
    return (
        has_ended
        and game.player == visit.player
        and Counts.TABLE in standing(game, visit.now).counts
    )


def issued(visit: Visit, game: StoredGame) -> str | None:
    return stored.challenge_made_of(visit.database, game.id) if can_issue(visit, game) else None


def issue(visit: Visit, game_id: str) -> StoredGame:
    game, _ = access.ended(visit, game_id)
    if not (game.attempt.first_ending and can_issue(visit, game)):
        raise NoChallenge
    if not issued(visit, game):
        job = partial(jobs.pace, game.attempt.rewound(), game.attempt.first_ending.turn)
        row = {"id": secrets.token_hex(6), "made_at": visit.now}
        try:
            stored.add_challenge(
                visit.database, game.id, game.player, history.on_log(visit, game, job), **row
            )
        except ConflictError:
            raise GameGone from None
    return game


def _source(visit: Visit, challenge_id: str) -> StoredGame | None:
    if not _ID.fullmatch(challenge_id):
        return None
    challenge = stored.load_challenge(visit.database, challenge_id)
    return load_game(visit.database, challenge.entry.game_id) if challenge else None


def public_board(visit: Visit, challenge_id: str) -> Layout | None:
    """A challenge's board, unless it is a daily's whose day is open."""
    source = _source(visit, challenge_id)
    return source and access.board_for_link(visit, source)


def answering(visit: Visit, game: StoredGame, challenge_id: str) -> StoredGame:
    """In place of a game on the challenge's board, the visitor's first attempt as its answer."""
    source, layout = _source(visit, challenge_id), game.attempt.position.layout
    if source is None or layout is None or source.attempt.position.layout != layout:
        return game
    if source.player == visit.player:
        return source
    if game.origin == Kind.RETRY:
        earlier = games_on(visit.database, visit.player, layout)
        alike = (each for each in earlier if each.attempt.position.layout == layout)
        game = next((each for each in alike if each.origin != Kind.RETRY), game)
    if not game.attempt.turn:
        return game._replace(challenge=challenge_id)
    with suppress(ConflictError):
        stored.add_answer(visit.database, challenge_id, game.id)
    return game


def answered_by(visit: Visit, game: StoredGame) -> Challenge | None:
    if game.player != visit.player or game.round or game.task:
        return None
    challenge_id = game.challenge
    if game.attempt.turn and (game.origin != Kind.RANDOM or game.attempt.first_ending):
        challenge_id = stored.challenge_answered_by(visit.database, game.id)
    return stored.load_challenge(visit.database, challenge_id) if challenge_id else None


def news(visit: Visit) -> News:
    last_at = stored.last_challenge_at(visit.database, visit.player)
    if not last_at:
        return News([], is_awaited=False)
    answers = stored.answers_to(visit.database, visit.player, _MOST_LISTED, untold=True)
    return News(answers, visit.now - last_at < _AWAITED_MS)


def acknowledge(visit: Visit, through: int) -> None:
    stored.mark_told(visit.database, visit.player, through)


def sent(visit: Visit) -> list[tuple[Challenge, list[Answer]]]:
    """The latest, with their answers, which are then no longer news."""
    answers = stored.answers_to(visit.database, visit.player, _MOST_ANSWERS)
    if not all(answer.is_told for answer in answers):
        acknowledge(visit, answers[0].entry.number)
    return [
        (challenge, [answer for answer in answers if answer.challenge == challenge.id])
        for challenge in stored.challenges_of(visit.database, visit.player, _MOST_LISTED)
    ]
