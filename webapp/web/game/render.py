"""A game as a whole page, or as the fragments that bring a page up to date."""

from collections.abc import Iterable

from flask import get_template_attribute, render_template, session

from webapp.engine import Size, Status
from webapp.engine.change import Change, Reach
from webapp.play import games
from webapp.play.coach import Coaching
from webapp.play.refusals import Refusal
from webapp.play.updates import Update
from webapp.play.visit import Visit

from .cells import Painter, highlights, shading
from .scene import panels_of, scene_of
from .sharing import invitation

# Each fragment costs htmx a swap, so past this many cells whole rows are quicker.
_MOST_CELLS = 100


def render_page(
    visit: Visit,
    update: Update,
    action: str = "",
    *,
    shares: bool = False,
    refusal: Refusal | None = None,
) -> str:
    """Until the game is stored, moves go to `action`, by default the page's own address."""
    game, coaching = update.game, update.coaching or Coaching()
    scene, panels = scene_of(visit, game), panels_of(visit, game)
    shades = coaching.chances and shading(coaching.chances)
    following = games.fresh(visit, panels.next_size, panels.next_deal)
    return render_template(
        "game/page.html",
        now=visit.now,
        action=scene.url or action,
        is_first_visit="game" not in session,
        scene=scene,
        panels=panels,
        coaching=coaching,
        shades=shades,
        painter=Painter(scene.view, highlights(coaching.hint or coaching.verdict), shades),
        invite=invitation(visit, game) if shares else None,
        refusal=refusal or coaching.refusal,
        no_coaching=Coaching(),
        next_scene=scene_of(visit, following),
        next_panels=panels_of(visit, following),
    )


def render_update(
    visit: Visit,
    update: Update,
    *,
    shares: bool = False,
    refusal: Refusal | None = None,
    announcement: str = "",
    counts_mines: bool = True,
) -> str:
    game, change, coaching = update
    scene = scene_of(visit, game)
    hints = highlights(coaching and (coaching.hint or coaching.verdict))
    cells, rows, is_whole = _to_draw(change, hints, scene.view.size)
    answer = get_template_attribute("game/answer.html", "answer")
    return str(
        answer(
            scene,
            Painter(scene.view, hints),
            cells=cells,
            rows=rows,
            is_whole=is_whole or scene.status is Status.PAUSED,
            counts_mines=counts_mines or change.reach > Reach.CELLS,
            panels=panels_of(visit, game) if change.reach > Reach.CELLS else None,
            coaching=coaching,
            shades=coaching and coaching.chances and shading(coaching.chances),
            invite=invitation(visit, game) if shares else None,
            refusal=refusal,
            announcement=announcement,
        )
    )


def _to_draw(change: Change, hints: Iterable[int], size: Size) -> tuple[list[int], list[int], bool]:
    """Cells, or else rows, or else the whole grid."""
    cells = sorted({*hints, *size.grid.unpack(change.cells)})
    rows = sorted({cell // size.width for cell in cells}) if len(cells) > _MOST_CELLS else []
    return cells, rows, change.reach is Reach.EVERYTHING or 2 * len(rows) > size.height
