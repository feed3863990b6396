"""A game's review: made in steps when it is first asked for, and stored."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from webapp.engine import Layout
from webapp.formats.replays import zini
from webapp.solver.review import Review, Verdict
from webapp.solver.stored import from_json, to_json
from webapp.storage.database import ConflictError
from webapp.storage.players import load_name
from webapp.storage.records import Result, StoredGame
from webapp.storage.results import load_result
from webapp.storage.reviews import StoredReview, load_review, save_review, save_zini

from . import access, history, jobs, practice
from .refusals import GameGone, Refusal
from .visit import Visit


class Study(NamedTuple):
    """All that a replay's page shows. `review` is None if the solver had no room to begin it."""

    game: StoredGame
    result: Result
    player_name: str
    film: jobs.Film
    review: Review | None
    zini: int | None


def advanced(visit: Visit, game_id: str) -> Review:
    """One step further, unless it is complete."""
    game, layout = access.ended(visit, game_id)
    so_far = _stored(visit, game)
    return so_far if so_far and so_far.is_complete else _step(visit, game, layout, so_far)


def study(visit: Visit, game_id: str, frame: int) -> Study:
    game, layout = access.ended(visit, game_id)
    film, review, fewest = history.replay(visit, game, frame), _stored(visit, game), None
    # The replay is worth showing without them.
    with suppress(Refusal):
        if not (review and review.is_complete):
            review = _step(visit, game, layout, review)
        fewest = _zini(visit, game, layout)
    result = load_result(visit.database, game.id)
    if result is None:
        raise GameGone
    return Study(game, result, load_name(visit.database, game.player), film, review, fewest)


def _stored(visit: Visit, game: StoredGame) -> Review | None:
    stored = load_review(visit.database, game.id)
    return from_json(Review, stored[0]) if stored else None


def _step(visit: Visit, game: StoredGame, layout: Layout, so_far: Review | None) -> Review:
    assert game.attempt.first_ending
    turn_count = game.attempt.first_ending.turn
    job = partial(jobs.review_step, layout, turn_count, so_far)
    # Nobody's move waits for a review, so it keeps out of the way of hints.
    review = history.on_log(visit, game, job, is_long=True)
    stored = StoredReview(
        to_json(review),
        review.bookmark.turn if review.bookmark else turn_count,
        review.counts[Verdict.NEEDLESS_GUESS] if review.is_complete else None,
        review.fatal,
    )
    if review.is_complete:
        practice.collect_mistakes(visit, game, review)
    try:
        save_review(visit.database, game.id, stored)
    except ConflictError:
        raise GameGone from None
    return review


def _zini(visit: Visit, game: StoredGame, layout: Layout) -> int | None:
    """It costs a process, so it waits until somebody looks. 0 is stored if there is no answer."""
    _, fewest = load_review(visit.database, game.id) or ("", 0)
    if fewest is None:
        fewest = visit.work(partial(zini, layout), is_long=True) or 0
        save_zini(visit.database, game.id, fewest)
    return fewest or None
