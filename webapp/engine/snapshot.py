"""An attempt as text, and back. What an earlier release wrote must still be read. Internal."""

import json
from functools import lru_cache
from typing import Any

from ._game import Game
from ._layout import Layout
from .attempt import Attempt, Ending, Rules, Stopwatch
from .size import Size

_CELL_SETS = ("opened", "flagged", "questioned", "exploded")
_PLAIN = (
    *("shared", "assisted", "played_on", "paused", "away", "stopped", "solved", "lost_by_chord"),
    *("opening_turn", "last_cell", "clicks", "undoable", "layings", "failures"),
)

dumps = json.JSONEncoder(separators=(",", ":")).encode


def dump_layout(layout: Layout) -> str:
    start = "" if layout.start is None else layout.start
    return f"{layout.width},{layout.height},{layout.mines:x},{start}"


# A layout caches its numbers, so using the same object again spares each move that work.
@lru_cache(maxsize=256)
def load_layout(text: str) -> Layout:
    width, height, mines, start = text.split(",")
    return Layout(int(width), int(height), int(mines, 16), int(start) if start else None)


def load_ending(figures: dict[str, Any]) -> Ending:
    if "turns" in figures:  # version 1
        assisted = figures["kind"] == "assisted"
        figures = {"assisted": assisted, "turn": figures["turns"], "ended_at": 0} | figures
    return Ending(*(figures[name] for name in Ending._fields))


def dump_attempt(attempt: Attempt) -> str:
    position, ending = attempt.position, attempt.first_ending
    fields: dict[str, Any] = {
        "size": (position.size.width, position.size.height, position.size.mines),
        "layout": position.layout and dump_layout(position.layout),
        "rules": attempt.rules,
        "own": attempt.own,
        "table": attempt.table,
        "first_ending": ending and dumps(ending._asdict()),
        "shows_odds": attempt.shows_chances,
        "turns": attempt.turn,
        "hit": f"{attempt.hit:x}",
    }
    if attempt.ended_on:
        fields["ended_on"] = dump_layout(attempt.ended_on)
    fields.update({name: f"{getattr(position, name):x}" for name in _CELL_SETS})
    fields.update({name: getattr(attempt, name) for name in _PLAIN})
    return dumps(fields)


def load_progress(text: str) -> tuple[int, int, int, int | None]:
    """Read only the turn, the count of open cells, the mines that were hit, and a win's time."""
    fields = json.loads(text)
    ending = json.loads(fields["first_ending"] or "{}")
    opened, hit = int(fields["opened"], 16).bit_count(), int(fields.get("hit", "0"), 16)
    return fields["turns"], opened, hit, ending["time_ms"] if ending.get("won") else None


def load_attempt(text: str) -> Attempt:
    fields = json.loads(text)
    layout = load_layout(fields["layout"]) if fields["layout"] else None
    cells: dict[str, Any] = {name: int(fields[name], 16) for name in _CELL_SETS}
    # Version 1 did not count the moves that can be undone. This estimate is never too low, and the
    # first undo corrects it.
    fields.setdefault("undoable", max(fields["clicks"] - (not cells["exploded"]), 0))
    if "browser" in fields:  # until version 3, each clock held (played, with pauses, read at)
        fields |= {"own": fields["browser"][::2], "table": fields["server"][1:]}
    return Attempt(
        Game(layout.size if layout else Size(*fields["size"]), layout, **cells),
        Rules(fields.get("rules", Rules.CLASSIC)),
        own=Stopwatch(*fields["own"]),
        table=Stopwatch(*fields["table"]),
        ended_on=load_layout(fields["ended_on"]) if "ended_on" in fields else None,
        first_ending=fields["first_ending"] and load_ending(json.loads(fields["first_ending"])),
        shows_chances=fields["shows_odds"],
        turn=fields["turns"],
        hit=int(fields.get("hit", "0"), 16),
        **{name: fields[name] for name in _PLAIN if name in fields},
    )
