"""Reads desktop replays, and finds ZiNi. Each call runs its own process, from any thread."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore
from typing import Any, NamedTuple

from webapp.engine import Action, Game, Layout, Move
from webapp.engine.turns import Turn
from webapp.formats._faults import checking_size, fault
from webapp.formats._replay_kind import replay_kind, states_question_marks
from webapp.formats.errors import FormatError
from webapp.formats.text.lines import MAX_BYTES

MAX_CLICKS = 50_000
_SECONDS = 10
_MEMORY = 512 * 1024 * 1024  # enough for 8,000 reveals on 100×100
_SUFFIXES = ".avf", ".rmv", ".evf", ".mvf"
_CLOCKS_DIFFER_MS = 500  # a file's time and that of its last click

_processes = BoundedSemaphore(2)


class Replay(NamedTuple):
    """A finished game, whose layout starts at the first cell opened. `turns` are timed from 0."""

    layout: Layout
    turns: list[Turn]


class _Playback(NamedTuple):
    """The clicks as far as the game's end, timed from the first reveal."""

    layout: Layout
    clicks: list[tuple[Move, int]]
    is_over: bool


def is_replay(data: bytes, filename: str = "") -> bool:
    """Whether the content or the name is a replay's. A name counts, so that the error is apt."""
    return filename.lower().endswith(_SUFFIXES) or replay_kind(data) is not None


def read_replay(data: bytes) -> Replay:
    """Read a finished game in AVF, RMV, EVF or MVF. Raises `FormatError`."""
    layout, clicks, time_ms = _decode(data)
    # The library ignores question marks, so they are told by which reading ends the game on time.
    marks = (
        (Action.MARK, Action.FLAG) if states_question_marks(data) else (Action.FLAG, Action.MARK)
    )
    ended = []
    for mark in marks:
        playback = _play_clicks(layout, clicks, mark)
        if playback.is_over and abs(playback.clicks[-1][1] - time_ms) <= _CLOCKS_DIFFER_MS:
            return _with_file_time(playback, time_ms)
        ended += [playback] if playback.is_over else []
    if not ended:
        raise fault("replay-unfinished")
    return _with_file_time(ended[0], time_ms)


def read_replay_board(data: bytes) -> Layout:
    """Read the board of a replay, whose game need not be finished."""
    layout, clicks, _ = _decode(data)
    return _play_clicks(layout, clicks, Action.FLAG).layout


def zini(layout: Layout) -> int | None:
    """The clicks that a greedy player needs with flags and chords. None if there is no answer."""
    try:
        return int(_run_toollib("zini", "\n".join(layout.rows()).encode()))
    except FormatError:
        return None


def _decode(data: bytes) -> tuple[Layout, list[tuple[str, int, int]], int]:
    if not data:
        raise fault("empty")
    if len(data) > MAX_BYTES:
        raise fault("too-large")
    if not (kind := replay_kind(data)):
        raise fault("not-a-replay")
    found = _run_toollib(kind, data)
    if len(found["clicks"]) > MAX_CLICKS:
        raise fault("replay-too-long")
    with checking_size("replay-size"):
        return Layout.from_rows(found["rows"]), found["clicks"], found["time_ms"]


def _run_toollib(task: str, data: bytes) -> Any:
    program = Path(__file__).with_name("_toollib.py")
    # The process has a limit of its own, in case this one is killed while it waits.
    command = [sys.executable, "-P", str(program), task, str(_SECONDS + 1), str(_MEMORY)]
    try:
        # When it aborts, the library leaves a crash.log in its working directory.
        with _processes, TemporaryDirectory() as folder:
            done = subprocess.run(
                command, input=data, capture_output=True, timeout=_SECONDS, cwd=folder
            )
    except subprocess.TimeoutExpired:
        raise fault("replay-too-long") from None
    if not done.returncode:
        return json.loads(done.stdout.splitlines()[-1])
    if b"memory allocation" in done.stderr or b"MemoryError" in done.stderr:
        raise fault("replay-too-long")
    raise fault("replay-damaged", text=task)


def _play_clicks(layout: Layout, clicks: list[tuple[str, int, int]], mark: Action) -> _Playback:
    game, moves, began = Game.from_layout(layout), [], None
    for letter, cell, at in clicks:
        move = Move(mark if letter == Action.FLAG else letter, cell)
        game = game.play(move)
        if began is None and game.opened:
            began, layout = at, replace(layout, start=cell)
        moves.append((move, 0 if began is None else at - began))
        if game.status.is_over:
            break
    return _Playback(layout, moves, bool(moves) and game.status.is_over)


def _with_file_time(playback: _Playback, time_ms: int) -> Replay:
    """Make the clicks into turns, of which the last comes at the time that the file states."""
    *earlier, (last, _) = playback.clicks
    clicks = [(move, min(max(at, 0), time_ms)) for move, at in earlier] + [(last, time_ms)]
    return Replay(playback.layout, [Turn(move, at, at) for move, at in clicks])
