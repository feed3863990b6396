"""/help: the rules, the controls, and patterns on boards that can be tried."""

from typing import NamedTuple

from flask import Blueprint, render_template, url_for

from webapp.engine import Action, Game, Layout, Move
from webapp.formats import write_code
from webapp.play.days import GRACE_MINUTES
from webapp.web.game.cells import Painter

blueprint = Blueprint("help", __name__)

# Each board shows its lesson as soon as the start is opened. The last item marks the answer.
_BOARDS = {
    "rules": (["*====", "=====", "====*", "====="], 15, {}),
    "chord": (["*=*==", "=====", "====="], 14, {0: "mine", 5: "clue"}),
    "1-1": (["=*==*=", "======", "======"], 14, {6: "clue", 7: "clue", 2: "safe"}),
    "1-2": (["*=**=*", "======", "======"], 14, {6: "clue", 7: "clue", 2: "mine"}),
    "1-2-1": (
        ["=*=*=", "=====", "====="],
        12,
        {6: "clue", 7: "clue", 8: "clue", 1: "mine", 3: "mine", 0: "safe", 2: "safe", 4: "safe"},
    ),
}


class Lesson(NamedTuple):
    painter: Painter
    url: str


def _lesson(rows: list[str], start: int, answer: dict[int, str]) -> Lesson:
    layout = Layout.from_rows(rows, start)
    view = Game.from_layout(layout).play(Move(Action.REVEAL, start)).view()
    return Lesson(Painter(view, answer), url_for("game.board", code=write_code(layout)))


@blueprint.get("/help")
def page() -> str:
    lessons = {name: _lesson(*board) for name, board in _BOARDS.items()}
    return render_template("pages/help.html", lessons=lessons, grace_minutes=GRACE_MINUTES)
