"""A result that is sent out to be beaten, and how those who answer it compare."""

import re
import secrets
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from webapp.engine import Layout
from webapp.engine.attempt import Ending
from webapp.play.jobs import logs
from webapp.play.modes import mode_of
from webapp.play.modes.base import Counts
from webapp.play.refusals import GameGone, NoChallenge
from webapp.play.visit import Visit
from webapp.storage import challenges as stored
from webapp.storage.challenges import Answer, Challenge
from webapp.storage.database import ConflictError
from webapp.storage.games import games_on, load_game
from webapp.storage.records import Origin, StoredGame

from . import access, replays
from .scores import scoring_of

_ID = re.compile("[0-9a-f]{12}")
_MOST_LISTED = 20
_MOST_ANSWERS = 200
_AWAITED_MS = 7 * 24 * 60 * 60 * 1000


class Lead(NamedTuple):
    """How one ending compares with another: `sign` is 1 if better, -1 if worse, 0 for a tie.

    Two wins differ `by_ms`. Of two losses, the one that got further is better.
    """

    sign: int
    by_ms: int = 0


class News(NamedTuple):
    """The answers that the player has not seen, and the `challenge` of the latest one.

    `is_awaited` is true for a week after a challenge was made, and the page then polls for answers.
    """

    answers: list[Answer]
    is_awaited: bool
    challenge: Challenge | None = None


def lead(own: Ending, other: Ending) -> Lead:
    if own.won != other.won:
        return Lead(1 if own.won else -1)
    ahead = other.table_ms - own.table_ms if own.won else own.solved - other.solved
    sign = (ahead > 0) - (ahead < 0)
    return Lead(sign, by_ms=abs(ahead) if own.won else 0)


def can_issue(visit: Visit, game: StoredGame) -> bool:
    has_ended = game.attempt.first_ending is not None
    return has_ended and visit.owns(game) and Counts.TABLE in scoring_of(game, visit.now).counts


def issued(visit: Visit, game: StoredGame) -> str | None:
    return stored.challenge_made_of(visit.database, game.id) if can_issue(visit, game) else None


def issue(visit: Visit, game_id: str) -> StoredGame:
    game, _ = access.ended(visit, game_id)
    if not (game.attempt.first_ending and can_issue(visit, game)):
        raise NoChallenge
    if not issued(visit, game):
        job = partial(logs.pace, game.attempt.rewound(), game.attempt.first_ending.turn)
        row = {"id": secrets.token_hex(6), "made_at": visit.now}
        pace = [(point.time_ms, point.percent) for point in replays.work_on_log(visit, game, job)]
        try:
            stored.add_challenge(visit.database, game.id, game.player, pace, **row)
        except ConflictError:
            raise GameGone from None
    return game


def _source(visit: Visit, challenge_id: str) -> StoredGame | None:
    if not _ID.fullmatch(challenge_id):
        return None
    challenge = stored.load_challenge(visit.database, challenge_id)
    return load_game(visit.database, challenge.entry.game_id) if challenge else None


def board_of(visit: Visit, challenge_id: str) -> Layout | date | None:
    """Return the day of a challenge while that day is open, and afterwards its mines."""
    if (source := _source(visit, challenge_id)) is None:
        return None
    is_secret = access.access_to(visit, source).is_embargoed
    return source.day if is_secret else source.attempt.board


def answer_with(visit: Visit, game: StoredGame, challenge_id: str) -> StoredGame:
    """Make the visitor's first attempt at the game's board an answer, and return that attempt."""
    source, layout = _source(visit, challenge_id), game.attempt.position.layout
    if source is None or layout is None or source.attempt.position.layout != layout:
        return game
    if visit.owns(source):
        return source
    if game.origin is Origin.RETRY:
        earlier = games_on(visit.database, visit.player, layout)
        alike = (each for each in earlier if each.attempt.position.layout == layout)
        # A round or an uploaded replay on these mines had other rules, so it is no answer.
        game = next((each for each in alike if each.origin in (Origin.GIVEN, Origin.RANDOM)), game)
    if game.origin is Origin.OTHER:
        return game
    if not game.is_stored:
        return game._replace(challenge=challenge_id)
    with suppress(ConflictError):
        stored.add_answer(visit.database, challenge_id, game.id)
    return game


def answered_by(visit: Visit, game: StoredGame) -> Challenge | None:
    if not (mode_of(game).has_board_table(game) and visit.owns(game)):
        return None
    challenge_id = game.challenge
    if game.is_stored and (game.origin is not Origin.RANDOM or game.attempt.first_ending):
        challenge_id = stored.challenge_answered_by(visit.database, game.id)
    return stored.load_challenge(visit.database, challenge_id) if challenge_id else None


def news(visit: Visit) -> News:
    last_at = stored.last_challenge_at(visit.database, visit.player)
    if not last_at:
        return News([], is_awaited=False)
    answers = stored.answers_to(visit.database, visit.player, _MOST_LISTED, untold=True)
    challenge = stored.load_challenge(visit.database, answers[0].challenge) if answers else None
    return News(answers, visit.now - last_at < _AWAITED_MS, challenge)


def acknowledge(visit: Visit, through: int) -> None:
    stored.mark_told(visit.database, visit.player, through)


def read_answers(visit: Visit) -> list[tuple[Challenge, list[Answer]]]:
    """List the visitor's latest challenges with their answers, which are then no longer news."""
    answers = stored.answers_to(visit.database, visit.player, _MOST_ANSWERS)
    if not all(answer.is_told for answer in answers):
        acknowledge(visit, answers[0].entry.number)
    return [
        (challenge, [answer for answer in answers if answer.challenge == challenge.id])
        for challenge in stored.challenges_of(visit.database, visit.player, _MOST_LISTED)
    ]


def own_answers(visit: Visit) -> list[tuple[Challenge, Answer]]:
    """The challenges that the visitor has answered, the latest first."""
    return [
        (challenge, answer)
        for answer in stored.answers_by(visit.database, visit.player, _MOST_LISTED)
        if (challenge := stored.load_challenge(visit.database, answer.challenge))
    ]
