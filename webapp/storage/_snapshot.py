"""Engine values as stored text. What an earlier release wrote must still be read."""

import json
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Any

from webapp.engine import Game, Layout, Size
from webapp.engine.attempt import Attempt, Ending, Stopwatch
from webapp.engine.change import EVERYTHING, Change, Reach

from .records import Share, Task

_CELL_SETS = ("opened", "flagged", "questioned", "exploded")
_PLAIN = (
    "shared",
    "assisted",
    "played_on",
    "paused",
    "lost_by_chord",
    "opening_turn",
    "last_cell",
    "clicks",
    "undoable",
)

dumps = json.JSONEncoder(separators=(",", ":")).encode


def dump_layout(layout: Layout) -> str:
    start = "" if layout.start is None else layout.start
    return f"{layout.width},{layout.height},{layout.mines:x},{start}"


def load_layout(text: str) -> Layout:
    width, height, mines, start = text.split(",")
    return Layout(int(width), int(height), int(mines, 16), int(start) if start else None)


def board_key(layout: Layout) -> str:
    """Names a board with its start: games with the same key share a table."""
    return sha256(dump_layout(layout).encode()).hexdigest()[:32]


def mines_key(layout: Layout) -> str:
    """Names a board without its start: whoever has seen these mines has seen the board."""
    return board_key(Layout(layout.width, layout.height, layout.mines))


def dump_change(change: Change) -> str:
    cells = change.cells
    first = max((cells & -cells).bit_length() - 1, 0)
    return f"{change.reach:d},{first},{cells >> first:x}"


def load_change(text: str | None) -> Change:
    if text is None:  # version 1 kept none
        return EVERYTHING
    reach, first, cells = text.split(",")
    return Change(int(cells, 16) << int(first), Reach(int(reach)))


def load_ending(figures: dict[str, Any]) -> Ending:
    if "turns" in figures:  # version 1
        assisted = figures["kind"] == "assisted"
        figures = {"assisted": assisted, "turn": figures["turns"], "ended_at": 0} | figures
    return Ending(*(figures[name] for name in Ending._fields))


def dump_task(task: Task) -> str:
    return dumps(task._asdict())


def load_task(text: str) -> Task:
    topic, number, opened, source = map(json.loads(text).get, Task._fields)
    return Task(topic, number, opened, source and tuple(source))


def dump_snapshot(origin: str, attempt: Attempt, shares: Mapping[int, Share]) -> str:
    position, ending = attempt.position, attempt.first_ending
    fields: dict[str, Any] = {
        "size": (position.size.width, position.size.height, position.size.mines),
        "layout": position.layout and dump_layout(position.layout),
        "origin": origin,
        "browser": attempt.browser,
        "server": attempt.server,
        "first_ending": ending and dumps(ending._asdict()),
        "shows_odds": attempt.shows_chances,
        "turns": attempt.turn,
    }
    fields.update({name: f"{getattr(position, name):x}" for name in _CELL_SETS})
    fields.update({name: getattr(attempt, name) for name in _PLAIN})
    if attempt.forgiving or attempt.hit:
        fields.update(forgiving=attempt.forgiving, stopped=attempt.stopped, hit=f"{attempt.hit:x}")
        fields["shares"] = [(seat, *share) for seat, share in shares.items()]
    return dumps(fields)


def load_snapshot(text: str) -> tuple[str, Attempt, dict[int, Share]]:
    fields = json.loads(text)
    layout = recent_layout(fields["layout"]) if fields["layout"] else None
    cells: dict[str, Any] = {name: int(fields[name], 16) for name in _CELL_SETS}
    # Version 1 did not count them. This is never too few, and the first undo corrects it.
    fields.setdefault("undoable", max(fields["clicks"] - (not cells["exploded"]), 0))
    attempt = Attempt(
        Game(layout.size if layout else Size(*fields["size"]), layout, **cells),
        browser=Stopwatch(*fields["browser"]),
        server=Stopwatch(*fields["server"]),
        first_ending=fields["first_ending"] and load_ending(json.loads(fields["first_ending"])),
        shows_chances=fields["shows_odds"],
        turn=fields["turns"],
        hit=int(fields.get("hit", "0"), 16),
        **{name: fields[name] for name in (*_PLAIN, "forgiving", "stopped") if name in fields},
    )
    shares = {seat: Share(*share) for seat, *share in fields.get("shares", ())}
    return fields["origin"], attempt, shares


# A layout keeps its numbers once they are worked out, which each move of its game needs.
recent_layout = lru_cache(maxsize=256)(load_layout)
