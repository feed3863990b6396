"""The player's next puzzle, and a puzzle by its address."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from webapp.course.puzzles import LESSON_OF
from webapp.language import _
from webapp.play.game import puzzles
from webapp.play.modes.puzzle import puzzle_of
from webapp.play.visit import Visit
from webapp.solver.puzzles import Theme
from webapp.storage.records import StoredGame
from webapp.web.game.answers import answer_look, answer_moves
from webapp.web.http.visits import this_visit

blueprint = Blueprint("puzzles", __name__)
blueprint.add_app_template_global(LESSON_OF.get, "lesson_of_theme")


@blueprint.app_template_global()
def chosen_theme() -> Theme | None:
    name = request.args.get("theme", "").strip().lower()
    if name and name not in list(Theme):
        abort(404, _("A puzzle’s theme is one of: %(choices)s.", choices=", ".join(Theme)))
    return Theme(name) if name else None


@blueprint.get("/puzzles")
def page() -> ResponseReturnValue:
    visit = this_visit()
    return _show(visit, puzzles.next_puzzle(visit, chosen_theme()))


@blueprint.route("/puzzles/<puzzle_id>", methods=("GET", "POST"))
def puzzle(puzzle_id: str) -> ResponseReturnValue:
    visit = this_visit()
    game = puzzles.named(visit, puzzle_id)
    if request.method == "POST":
        return answer_moves(visit, game.id, lambda visit: puzzles.named(visit, puzzle_id))
    return _show(visit, game)


def _show(visit: Visit, game: StoredGame) -> ResponseReturnValue:
    action = url_for(".puzzle", puzzle_id=puzzle_of(game).id, theme=chosen_theme())
    return answer_look(visit, game, action)
