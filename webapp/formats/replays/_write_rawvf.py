"""Writes a finished game as RAWVF."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from webapp.engine import LEVELS, Action, Game, Layout, Move
from webapp.engine.attempt import Attempt, Ending
from webapp.engine.turns import Command, Turn
from webapp.formats._faults import fault

from ._playback import Click
from ._read_rawvf import CELL_PIXELS, MARKS

_EVENTS_OF = {Action.REVEAL: ("lc", "lr"), Action.CHORD: ("mc", "mr")}


def fits_rawvf(turns: Iterable[Turn]) -> bool:
    """Whether a game has none of what RAWVF lacks: undo, a room's rules, and mines that move."""
    return all(t.input not in (Command.UNDO, Command.ROUND) and t.mines is None for t in turns)


def write_rawvf(layout: Layout, turns: Iterable[Turn]) -> str:
    """Write a game up to its first ending. Raises `FormatError` if RAWVF cannot hold it."""
    clicks, ended = _plain_clicks(layout, turns)
    switches = _switches(layout, clicks)
    has_question_marks = next(iter(switches.values()), False)
    header = {
        "RawVF_Version": "Rev6.1",
        "Program": "Minesweeper for the web",
        "Level": next((name for name, size in LEVELS.items() if size == layout.size), "Custom"),
        "Width": layout.width,
        "Height": layout.height,
        "Mines": layout.size.mines,
        "Marks": "On" if has_question_marks else "Off",
        "SquareSize": CELL_PIXELS,
        "Time": f"{ended.time_ms / 1000:.3f}",
        "Status": "won" if ended.won else "blast",
    }
    rows = [row.replace("=", "0") for row in layout.rows()]
    events = _written_events(clicks, layout.width, switches)
    lines = [f"{key}: {value}" for key, value in header.items()]
    return "\n".join([*lines, "Board:", *rows, "Events:", *events, ""])


def _plain_clicks(layout: Layout, turns: Iterable[Turn]) -> tuple[list[Click], Ending]:
    """The clicks that end the game the same way on a board with no start, without pauses."""
    attempt, plain = (
        Attempt(Game.from_layout(layout)),
        Game.from_layout(replace(layout, start=None)),
    )
    clicks: list[Click] = []
    for turn in turns:
        if turn.input is Command.ROUND or turn.mines is not None:
            break
        if turn.input is Command.UNDO and attempt.allows(Command.UNDO):
            raise fault("rawvf-no-undo")
        before, attempt = attempt, attempt.play(turn)._replace(past=None)
        if isinstance(move := turn.input, Move) and attempt.clicks > before.clicks:
            moves = [move]
            if layout.start is not None and attempt.position.opened and not plain.opened:
                # Here the first reveal opens the start, wherever it is made and despite a flag.
                moves = [Move(Action.FLAG, layout.start)] * (plain.flagged >> layout.start & 1)
                moves.append(Move(Action.REVEAL, layout.start))
            for move in moves:
                plain = plain.play(move)
                clicks.append(Click(move, attempt.own.ms))
        if attempt.first_ending:
            break
    ending = attempt.first_ending
    if not ending or (plain.opened, plain.status) != (attempt.position.opened, attempt.status):
        raise fault("rawvf-no-such-rules")
    return clicks, ending


def _switches(layout: Layout, clicks: list[Click]) -> dict[int, bool]:
    """Find the clicks for which question marks must be switched on or off, by their places.

    Only a right click on a marked cell depends on them. The first entry is how the game begins.
    """
    game, switches, are_on = Game.from_layout(replace(layout, start=None)), {}, None
    for place, (move, *_) in enumerate(clicks):
        is_marked = (game.flagged | game.questioned) >> move.cell & 1
        if move.action in MARKS and is_marked and are_on != (move.action is Action.MARK):
            are_on = switches[place] = move.action is Action.MARK
        game = game.play(move)
    return switches


def _written_events(clicks: list[Click], width: int, switches: dict[int, bool]) -> Iterator[str]:
    # The community's reference parser stops at `mt`, so the header says as much as it can.
    toggled = set(list(switches)[1:])
    for number, ((action, cell), at, _) in enumerate(clicks):
        (row, column), seconds = divmod(cell, width), f"{at / 1000:.3f}"
        x, y = column * CELL_PIXELS + CELL_PIXELS // 2, row * CELL_PIXELS + CELL_PIXELS // 2
        place = f"{column + 1} {row + 1} ({x} {y})"
        if number in toggled:
            yield f"{seconds} mt {place}"
        for name in _EVENTS_OF.get(action, ("rc", "rr")):
            yield f"{seconds} {name} {place}"
