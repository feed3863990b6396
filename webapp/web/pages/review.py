"""The review of a finished game, which is also its replay, and playing on from a moment of it."""

from bisect import bisect_left
from typing import NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from webapp.engine import View
from webapp.engine.attempt import Ending
from webapp.formats import FormatError
from webapp.formats.wording import explain
from webapp.language import _
from webapp.play.game import access, choosing, daily, replays, reviews
from webapp.play.jobs.replay import Playback
from webapp.solver.reviewing import Moment, Review, Verdict
from webapp.solver.wording import Mark, mode_note, moment_line, summary
from webapp.web.game.addresses import game_url
from webapp.web.game.advice import Telling, telling
from webapp.web.game.cells import STATES, Painter
from webapp.web.http.forms import whole_number
from webapp.web.http.visits import this_visit
from webapp.web.text.figures import public_name

blueprint = Blueprint("replay", __name__)


class MomentCard(NamedTuple):
    """A moment at the `frame` before it, with the marks of its cells and of its proof."""

    moment: Moment
    title: str
    line: str
    frame: int
    solved: int
    marks: dict[int, Mark]
    proof: dict[int, Mark]
    said: Telling | None
    is_folded: bool = False
    next_frame: int | None = None


def _cards(review: Review | None, replay: Playback, ending: Ending) -> list[MomentCard]:
    """Make a card for each moment. Sound forced guesses teach nothing, so they share one."""

    def is_sound(moment: Moment) -> bool:
        choice, was_fatal = moment.facts and moment.facts.choice, moment.turn == ending.turn
        was_safest = choice and not choice.safer and moment.risk == moment.better_risk
        is_best = moment.better_risk is None or bool(was_safest)
        return moment.verdict is Verdict.FORCED_GUESS and is_best and (ending.won or not was_fatal)

    cards = [_card(moment, replay) for moment in (review.moments if review else ())]
    folds = sum(is_sound(card.moment) for card in cards) > 1
    following = [*(card.frame for card in cards[1:]), None]
    return [
        card._replace(is_folded=folds and is_sound(card.moment), next_frame=frame)
        for card, frame in zip(cards, following, strict=False)
    ]


def _card(moment: Moment, replay: Playback) -> MomentCard:
    marks = dict.fromkeys(moment.tried if moment.risk is not None else (), Mark("tried", "✕"))
    if (choice := moment.facts and moment.facts.choice) and choice.safer:
        marks = dict.fromkeys(choice.fifty_fifty, Mark("cell", "½")) | marks
    if moment.better is not None:
        marks[moment.better] = Mark("guess", "?") if moment.better_risk else Mark("safe", "✓")
    frame = bisect_left(replay.turns, moment.turn) - 1
    solved = next((solved for at, solved in reversed(replay.curve) if at < moment.time_ms), 0)
    said = moment.facts and telling(moment.facts, is_current=frame == replay.number)
    title, line = moment_line(moment)
    proof = (said.marks if said.shown else marks | said.marks) if said else marks
    return MomentCard(
        moment, title, line, frame=frame, solved=solved, marks=marks, proof=proof, said=said
    )


@blueprint.get("/game/<game_id>/replay")
def page(game_id: str) -> str:
    visit = this_visit()
    frame = whole_number("step", 0) if "step" in request.args else None
    game, result, name, replay, review, zini = reviews.study(visit, game_id, frame)
    moments = _cards(review, replay, result.ending)
    current = next((shown for shown in moments if shown.frame == replay.number), None)
    return render_template(
        "pages/review.html",
        game_id=game.id,
        day=daily.date_of(visit, game),
        result=result,
        name=public_name(name),
        access=access.access_to(visit, game),
        painter=Painter(
            View(game.attempt.position.size, replay.cells), current.proof if current else {}
        ),
        replay=replay,
        review=review,
        summary=summary(review) if review and review.is_complete else None,
        mode_note=review and mode_note(review),
        zini=zini,
        moments=moments,
        states=STATES,
    )


@blueprint.get("/game/<game_id>/replay.rawvf")
def download(game_id: str) -> Response:
    try:
        text = replays.as_rawvf(this_visit(), game_id)
    except FormatError as error:
        abort(409, explain(error))
    disposition = f"attachment; filename=minesweeper-{game_id[:6]}.rawvf"
    # Not as text, or a phone adds ".txt" to the name.
    kind = "application/octet-stream"
    return Response(text, mimetype=kind, headers={"Content-Disposition": disposition})


@blueprint.get("/game/<game_id>/review")
def line(game_id: str) -> Response:
    """Give the review's one line, for the Result card. The status 202 means "ask again"."""
    review = reviews.advance(this_visit(), game_id)
    if not review.is_complete:
        return Response("", 202, mimetype="text/plain")
    risks = sum(review.counts.values()) - review.counts[Verdict.LONG_THINK]
    if review.fatal and risks == 1:
        return Response(_("Every earlier move was safe."), mimetype="text/plain")
    counts = review.counts | {Verdict.PROVED_MINE: 0} if review.fatal else review.counts
    return Response(summary(review._replace(fatal=None, counts=counts)), mimetype="text/plain")


@blueprint.post("/game/<game_id>/play-on")
def play_on(game_id: str) -> ResponseReturnValue:
    game = choosing.play_on(this_visit(), game_id, whole_number("turns", 0))
    session["game"] = game.id
    return redirect(game_url(game.id), 303)
