"""Engine values as stored text. A change of this format needs a migration."""

import json
from hashlib import sha256
from typing import Any

from webapp.engine import Game, Layout, Size
from webapp.engine._attempt import Attempt, Stopwatch
from webapp.engine._standing import Kind, Origin, Result

_CELL_SETS = ("opened", "flagged", "questioned", "exploded")
_PLAIN = ("shared", "assisted", "paused", "shows_odds", "lost_by_chord", "turns", "clicks")

_dumps = json.JSONEncoder(separators=(",", ":")).encode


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


def dump_result(result: Result) -> str:
    return _dumps(result._asdict())


def load_result(text: str) -> Result:
    figures = json.loads(text)
    return Result(**{**figures, "kind": Kind(figures["kind"])})


def dump_attempt(attempt: Attempt) -> str:
    game = attempt.game
    fields: dict[str, Any] = {
        "size": (game.size.width, game.size.height, game.size.mines),
        "layout": game.layout and dump_layout(game.layout),
        "origin": attempt.origin,
        "browser": attempt.browser,
        "server": attempt.server,
        "first_ending": attempt.first_ending and dump_result(attempt.first_ending),
    }
    fields.update((name, f"{getattr(game, name):x}") for name in _CELL_SETS)
    fields.update((name, getattr(attempt, name)) for name in _PLAIN)
    return _dumps(fields)


def load_attempt(text: str) -> Attempt:
    fields = json.loads(text)
    layout = load_layout(fields["layout"]) if fields["layout"] else None
    cells: dict[str, Any] = {name: int(fields[name], 16) for name in _CELL_SETS}
    return Attempt(
        Game(layout.size if layout else Size(*fields["size"]), layout, **cells),
        Origin(fields["origin"]),
        browser=Stopwatch(*fields["browser"]),
        server=Stopwatch(*fields["server"]),
        first_ending=fields["first_ending"] and load_result(fields["first_ending"]),
        **{name: fields[name] for name in _PLAIN},
    )
