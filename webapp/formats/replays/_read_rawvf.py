"""Reads the events of RAWVF, the text in which programs pass replays around."""

import re
from typing import NamedTuple

from webapp.engine import Action, Layout, Move
from webapp.formats._faults import fault, reading_as
from webapp.formats.boards.rawvf import BOARD_KEY, OTHER_RULES, read_rawvf_head
from webapp.formats.errors import FormatError, excerpt
from webapp.formats.text.lines import raw_lines

from ._playback import MAX_CLICKS, Click, Recording

CELL_PIXELS = 16  # of a cell's side, unless the file says otherwise
_MOST_EVENTS = 5 * MAX_CLICKS
_SECONDS = "[-+]?[0-9]{1,8}(?:[.,][0-9]{1,20})?"
# `sc` is a left press with Shift, and `mt` switches question marks on or off.
_BUTTON = re.compile(r"(\S{1,40})\s+([lrm][cr]|sc|mt)\b", re.IGNORECASE)
_PIXEL = re.compile(r"\(\s*(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})\s*\)")
_OFF = "", "off", "no", "false", "0"
MARKS = Action.FLAG, Action.MARK  # without and with question marks


class _ButtonEvent(NamedTuple):
    name: str
    cell: int | None  # None is off the board
    at: int


def read_recording(data: bytes) -> Recording:
    with reading_as("rawvf"):
        layout, header, lines = read_rawvf_head(raw_lines(data))
    for option in OTHER_RULES:
        usual = ("", "0", "1") if option == "Lives" else _OFF
        if header.get(option.lower(), "") not in usual:
            raise fault("rawvf-option", key=option)
    pixels = header.get("squaresize", "")
    side = int(pixels) if re.fullmatch("[1-9][0-9]{0,3}", pixels) else CELL_PIXELS
    events: list[_ButtonEvent] = []
    damage = None
    for number, line in lines:
        if BOARD_KEY.fullmatch(line):
            raise fault("second-board", number)
        if not damage and (button := _BUTTON.match(line)):
            try:
                events.append(_read_event(button, number, layout, side))
            except FormatError as error:
                # A damaged event is an error only if the game has not ended before it.
                damage = error
        if len(events) > _MOST_EVENTS:
            raise fault("replay-too-long")
    marks = {"on": [True], "off": [False]}.get(header.get("marks", ""), [False, True])
    readings = [_clicks(events, has_question_marks) for has_question_marks in marks]
    left_chords = header.get("superclick", "") not in _OFF
    time_ms = max(_milliseconds(header.get("time", "")) or 0, 0)
    return Recording(layout, readings, time_ms or None, damage=damage, left_chords=left_chords)


def _milliseconds(seconds: str) -> int | None:
    is_number = re.fullmatch(_SECONDS, seconds)
    return round(1000 * float(seconds.replace(",", "."))) if is_number else None


def _read_event(button: re.Match[str], line: int, layout: Layout, side: int) -> _ButtonEvent:
    """Read an event by its pixel, since programs count its column and row from 0 or from 1."""
    at, name, pixel = _milliseconds(button[1]), button[2].lower(), _PIXEL.search(button.string)
    if at is None or not (pixel or name == "mt"):
        raise fault("rawvf-event", line, text=excerpt(button.string))
    column, row = (int(value) // side for value in pixel.groups()) if pixel else (-1, -1)
    is_on_board = 0 <= column < layout.width and 0 <= row < layout.height
    return _ButtonEvent(name, row * layout.width + column if is_on_board else None, at)


def _clicks(events: list[_ButtonEvent], has_question_marks: bool) -> list[Click]:
    """Turn presses and releases into moves, as the desktop game does."""
    clicks: list[Click] = []
    held: set[str] = set()
    on_release: Action | None = Action.REVEAL  # a file may begin after the first press
    marked_last = False
    for name, cell, at in events:
        action = None
        if name == "mt":
            has_question_marks = not has_question_marks
        elif name == "mr":
            action, on_release = Action.CHORD, None
        elif name in ("lc", "sc"):
            on_release = Action.CHORD if "r" in held or name == "sc" else Action.REVEAL
            if "r" in held and marked_last:
                clicks[-1] = clicks[-1]._replace(begins_chord=True)
            held.add("l")
        elif name == "rc":
            on_release = Action.CHORD if "l" in held else None
            action = None if "l" in held else MARKS[has_question_marks]
            held.add("r")
        elif name in ("lr", "rr"):
            if name == "lr" or on_release is Action.CHORD:
                action, on_release = on_release, None
            held.discard(name[0])
        marked_last = action in MARKS and cell is not None
        if action and cell is not None:
            clicks.append(Click(Move(action, cell), at))
    return clicks
