"""A game as a whole page, or as the fragments that bring a page up to date."""

from collections.abc import Iterable

from flask import get_template_attribute, render_template

from webapp.engine import Size
from webapp.engine.change import Change, Reach
from webapp.play.game import challenges, choosing, instant
from webapp.play.game.coach import Coaching
from webapp.play.game.updates import Update
from webapp.play.limits import Rate
from webapp.play.player.today import today
from webapp.play.refusals import Refusal
from webapp.play.visit import Visit
from webapp.solver.wording import Mark
from webapp.storage.records import StoredGame

from .advice import Advice, advice_of
from .cells import Painter, shading
from .panels import SOLO_PAGE, Panels, panels_of, screen_of, solo_panels
from .scene import Scene, scene_of
from .sharing import Invitation

# Each fragment costs htmx a swap, so past this many cells whole rows are quicker.
_MOST_CELLS = 100
_COSTLY_CELLS = 2500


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
    proof = panels.puzzle and panels.puzzle.proof
    template = template or screen_of(game).template
    if template == SOLO_PAGE:
        context.update(_around_solo_page(visit, game, panels))
    return render_template(
        template,
        now=visit.now,
        today=visit.today,
        applied=instant.applied_clicks(visit, game),
        action=action or scene.url,
        scene=scene,
        panels=panels,
        advice=advice,
        shades=shades,
        painter=Painter(scene.view, proof.marks if proof else _marks(scene, advice), shades),
        refusal=refusal or coaching.refusal,
        **context,
    )


def _around_solo_page(visit: Visit, game: StoredGame, panels: Panels) -> dict[str, object]:
    solo = panels.solo = panels.solo or solo_panels(visit, game)
    solo.today = solo.today or today(visit)
    following = choosing.fresh(visit, solo.next_size, solo.next_deal)
    return {
        "next_scene": scene_of(visit, following),
        "next_panels": panels_of(visit, following),
        "no_coaching": Coaching(),
        "news": challenges.news(visit),
    }


def render_update(
    visit: Visit,
    update: Update,
    *,
    invite: Invitation | None = None,
    refusal: Refusal | None = None,
    announcement: str = "",
    has_cost: bool = False,
    offers_recovery: bool = False,
) -> str:
    game, change, coaching = update
    scene, advice = scene_of(visit, game), advice_of(coaching)
    # A loss's marks are shown only with its proof, which a script opens.
    marks = _marks(scene, advice) if coaching and not coaching.verdict else {}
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
            offers_recovery=offers_recovery,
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
