"""A game's review: made in steps when it is first asked for, and stored."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from webapp.engine import Layout
from webapp.engine.guess_mode import GuessMode
from webapp.formats.replays import zini
from webapp.play.jobs import logs
from webapp.play.jobs.replay import Playback
from webapp.play.modes import mode_of
from webapp.play.refusals import GameGone, Refusal
from webapp.play.visit import Visit
from webapp.solver.reviewing import Review, Verdict
from webapp.solver.reviewing.stored import from_json, to_json
from webapp.storage.database import ConflictError
from webapp.storage.practice import add_mistakes
from webapp.storage.records import Result, StoredGame
from webapp.storage.results import load_entry
from webapp.storage.reviews import StoredReview, load_review, save_review, save_zini

from . import access, replays


class ReviewedGame(NamedTuple):
    """All that a replay's page shows. `review` is None if the solver had no room to begin it."""

    game: StoredGame
    result: Result
    player_name: str | None
    replay: Playback
    review: Review | None
    zini: int | None


def advance(visit: Visit, game_id: str) -> Review:
    """Take a game's review one step further, unless it is complete."""
    game, layout = access.ended(visit, game_id)
    so_far = _stored(visit, game)
    return so_far if so_far and so_far.is_complete else _step(visit, game, layout, so_far)


def study(visit: Visit, game_id: str, frame: int | None) -> ReviewedGame:
    """Make a game's replay, and take its review one step further."""
    game, layout = access.ended(visit, game_id)
    replay, review, fewest = replays.replay(visit, game, frame), _stored(visit, game), None
    # If the solver is busy, the replay is shown without a review.
    with suppress(Refusal):
        if not (review and review.is_complete):
            review = _step(visit, game, layout, review)
        fewest = _zini(visit, game, layout)
    entry = load_entry(visit.database, game.id)
    if entry is None:
        raise GameGone
    return ReviewedGame(game, entry.result, entry.name_in_public, replay, review, fewest)


def _stored(visit: Visit, game: StoredGame) -> Review | None:
    stored = load_review(visit.database, game.id)
    return from_json(Review, stored[0]) if stored else None


def _step(visit: Visit, game: StoredGame, layout: Layout, so_far: Review | None) -> Review:
    assert game.attempt.first_ending
    turn_count = game.attempt.first_ending.turn
    so_far = so_far or Review.not_begun(GuessMode.STRICT if game.deal.strict else None)
    job = partial(logs.review_step, layout, turn_count, so_far)
    # Reviews run among the long jobs, so that they delay no hint.
    review = replays.work_on_log(visit, game, job, is_long=True)
    stored = StoredReview(
        to_json(review),
        review.bookmark.turn if review.bookmark else turn_count,
        review.counts[Verdict.NEEDLESS_GUESS] if review.is_complete else None,
        review.fatal,
    )
    try:
        if review.is_complete and mode_of(game).keeps_mistakes and not game.attempt.played_on:
            add_mistakes(visit.database, game.id, game.player, _mistakes(review))
        save_review(visit.database, game.id, stored)
    except ConflictError:
        raise GameGone from None
    return review


def _mistakes(review: Review) -> list[int]:
    """The turns that took a risk while there was a safe cell to find."""
    wrong = (Verdict.NEEDLESS_GUESS, Verdict.PROVED_MINE)
    return [each.turn for each in review.moments if each.verdict in wrong and each.better_risk == 0]


def _zini(visit: Visit, game: StoredGame, layout: Layout) -> int | None:
    """The board's ZiNi, worked out when somebody first looks. 0 is stored for no answer."""
    _, fewest = load_review(visit.database, game.id) or ("", 0)
    if fewest is None:
        fewest = visit.work(partial(zini, layout), is_long=True) or 0
        save_zini(visit.database, game.id, fewest)
    return fewest or None
