"""A game as a whole page, or as the fragments that bring a page up to date."""

from collections.abc import Iterable

from flask import get_template_attribute, render_template, session

from webapp.engine import Size
from webapp.engine.change import Change, Reach
from webapp.play.game import challenges, choosing, instant
from webapp.play.game.coach import Coaching
from webapp.play.game.updates import Update
from webapp.play.limits import Rate
from webapp.play.modes.practice import Practice
from webapp.play.modes.puzzle import Puzzle
from webapp.play.refusals import Refusal
from webapp.play.visit import Visit
from webapp.solver.wording import Mark

from .advice import Advice, advice_of
from .cells import Painter, shading
from .scene import Scene, panels_of, scene_of
from .sharing import Invitation

# Each fragment costs htmx a swap, so past this many cells whole rows are quicker.
_MOST_CELLS = 100
_COSTLY_CELLS = 2500
_PAGES = {Practice.name: "learn/practice.html", Puzzle.name: "learn/puzzle.html"}
_SOLO_PAGE = "game/solo.html"  # for any other game at its own address


def render_page(
    visit: Visit,
    update: Update,
    action: str = "",
    template: str = "",
    *,
    refusal: Refusal | None = None,
    **context: object,
) -> str:
    """Draw a game's page. Moves go to `action`, or the game's address, or else the page's."""
    game, coaching = update.game, update.coaching or Coaching()
    pay_for_grid(visit, game.attempt.position.size)
    scene, panels = scene_of(visit, game), panels_of(visit, game)
    advice, shades = advice_of(coaching), coaching.chances and shading(coaching.chances)
    template = template or _PAGES.get(game.mode, _SOLO_PAGE)
    if template == _SOLO_PAGE:
        following = choosing.fresh(visit, panels.next_size, panels.next_deal)
        context.update(
            next_scene=scene_of(visit, following), next_panels=panels_of(visit, following)
        )
        context.update(no_coaching=Coaching(), news=challenges.news(visit))
    return render_template(
        template,
        now=visit.now,
        applied=instant.applied_clicks(visit, game),
        action=action or scene.url,
        is_first_visit="game" not in session,
        scene=scene,
        panels=panels,
        advice=advice,
        shades=shades,
        painter=Painter(
            scene.view, (panels.proof.marks if panels.proof else _marks(scene, advice)), shades
        ),
        refusal=refusal or coaching.refusal,
        **context,
    )


def render_update(
    visit: Visit,
    update: Update,
    *,
    invite: Invitation | None = None,
    refusal: Refusal | None = None,
    announcement: str = "",
    has_cost: bool = False,
) -> str:
    game, change, coaching = update
    scene, advice = scene_of(visit, game), advice_of(coaching)
    marks = _marks(scene, advice) if coaching else {}
    cells, rows, is_whole = _to_draw(change, marks, scene.view.size)
    if is_whole:
        pay_for_grid(visit, scene.view.size)
    answer = get_template_attribute("game/answer.html", "answer")
    return str(
        answer(
            scene,
            Painter(scene.view, marks),
            cells=cells,
            rows=rows,
            is_whole=is_whole or scene.hides_board,
            panels=panels_of(visit, game) if change.reach > Reach.CELLS else None,
            coaching=coaching,
            advice=advice,
            shades=coaching and coaching.chances and shading(coaching.chances),
            invite=invite,
            refusal=refusal,
            announcement=announcement,
            has_cost=has_cost,
        )
    )


def pay_for_grid(visit: Visit, size: Size) -> None:
    if size.area > _COSTLY_CELLS:
        visit.spend(Rate.COSTLY_PAGES)


def _marks(scene: Scene, advice: Advice | None) -> dict[int, Mark]:
    said = advice.said if advice else scene.exercise and scene.exercise.step
    return said.marks if said else {}


def _to_draw(change: Change, marks: Iterable[int], size: Size) -> tuple[list[int], list[int], bool]:
    """Choose the cells to draw, or else the rows, or else the whole grid."""
    cells = sorted({*marks, *size.grid.unpack(change.cells)})
    rows = sorted({cell // size.width for cell in cells}) if len(cells) > _MOST_CELLS else []
    return cells, rows, change.reach is Reach.EVERYTHING or 2 * len(rows) > size.height
