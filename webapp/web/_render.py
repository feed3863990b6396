"""A game as a whole page, or as the fragments that a move changed."""

from flask import get_template_attribute, render_template

from webapp.engine import Status, View
from webapp.engine._attempt import Attempt, Command
from webapp.engine._standing import Kind
from webapp.storage._stored_game import StoredGame

from ._cells import Painter
from ._coach import Coaching, coach
from ._moves import Notice, Played
from ._scene import Scene
from ._sharing import invitation
from ._wording import summary

# Each fragment costs htmx a swap, so past this many cells whole rows are quicker.
_MOST_CELLS = 100
_PANELS = frozenset({"panels", "coach"})
_EVERYTHING = _PANELS | {"board", "counter"}


def _coaching(scene: Scene, wants_hint: bool) -> Coaching:
    if not scene.is_own or scene.status is Status.PAUSED:
        return Coaching()
    # However a hint is asked for, only a game that bears the mark of it gets one.
    may_hint = scene.kind is Kind.ASSISTED or scene.status is Status.READY
    return coach(scene.view, wants_hint=wants_hint and may_hint, wants_odds=scene.shows_odds)


def _context(scene: Scene, coaching: Coaching) -> dict[str, object]:
    painter = Painter(scene.view, coaching.highlights, coaching.odds)
    return {"scene": scene, "coaching": coaching, "painter": painter}


def _fragments(scene: Scene, coaching: Coaching, **changes: object) -> str:
    answer = get_template_attribute("game/answer.html", "answer")
    return str(answer(**_context(scene, coaching), **changes))


def render_page(
    game: StoredGame, action: str = "", *, asked: str | None = None, notice: Notice | None = None
) -> str:
    """`asked` repeats the answer to Hint or Share, once the game bears the mark of asking."""
    scene = Scene(game, action)
    shares = asked == Command.SHARE and scene.is_own and scene.is_public
    coaching = _coaching(scene, asked == Command.HINT)
    invite = invitation(game) if shares else None
    return render_template(
        "game/page.html", invite=invite, notice=notice, **_context(scene, coaching)
    )


def render_update(game: StoredGame) -> str:
    """For a page that is out of date."""
    scene = Scene(game)
    return _fragments(scene, _coaching(scene, False), parts=_EVERYTHING)


def render_answer(played: Played, seen: int) -> str:
    before, game, steps, notice = played
    scene, old = Scene(game), before.game.view()
    changed = _changed(old, scene.view)
    wants_hint = steps[-1:] == [Command.HINT]
    parts = set(_EVERYTHING) if seen != before.turns else _parts(before, game.attempt)
    if scene.view.mines_left != old.mines_left:
        parts.add("counter")
    if wants_hint or "board" in parts or (changed and game.attempt.assisted):
        parts.add("coach")
    if "coach" in parts and scene.shows_odds and scene.status is Status.PLAYING:
        parts.add("board")
    coaching = _coaching(scene, wants_hint) if "coach" in parts else Coaching()

    cells = sorted({*changed, *coaching.highlights, *_moved_start(old, scene.view)})
    rows = sorted({cell // scene.size.width for cell in cells}) if len(cells) > _MOST_CELLS else []
    if 2 * len(rows) > scene.size.height:
        parts.add("board")
    return _fragments(
        scene,
        coaching,
        parts=parts,
        cells=cells,
        rows=rows,
        invite=invitation(game) if Command.SHARE in steps else None,
        notice=notice,
        announcement=_announcement(played, scene, old, changed),
    )


def _changed(old: View, new: View) -> list[int]:
    width, cells = new.size.width, []
    for row, (was, now) in enumerate(zip(old.rows(), new.rows(), strict=True)):
        if was != now:
            cells += [row * width + at for at in range(width) if was[at] != now[at]]
    return cells


def _moved_start(old: View, new: View) -> list[int]:
    return [cell for cell in {old.start} ^ {new.start} if cell is not None]


def _parts(before: Attempt, after: Attempt) -> set[str]:
    """The parts of the page that change with the game's phase."""

    def phase(attempt: Attempt) -> tuple[object, ...]:
        return attempt.status, attempt.kind, attempt.is_rated, attempt.first_ending

    def overlay(attempt: Attempt) -> tuple[bool, bool]:
        return attempt.paused, attempt.shows_odds and attempt.status is Status.PLAYING

    if overlay(before) != overlay(after):
        return {*_PANELS, "board"}
    ends_again = after.status.is_over and before.game != after.game
    return set(_PANELS) if phase(before) != phase(after) or ends_again else set()


def _announcement(played: Played, scene: Scene, old: View, changed: list[int]) -> str:
    last = played.steps[-1] if played.steps else None
    if played.notice or last is Command.HINT:
        return ""  # these have live regions of their own
    if last is Command.SHARE:
        return "The link is ready to copy"
    if last is Command.ODDS:
        return "Probabilities shown" if scene.shows_odds else "Probabilities hidden"
    if scene.status.is_over or last in (Command.PAUSE, Command.RESUME):
        return scene.headline
    if played.before.status.is_over:
        return "The last move is undone"
    return summary(old, scene.view, changed)
