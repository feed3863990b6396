"""Reads replays, writes RAWVF, and finds ZiNi. ms_toollib gets a process for each call."""

import json
import re
import subprocess
import sys
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore
from typing import Any

from webapp.engine import Action, Layout, Move
from webapp.engine.guess_mode import GuessMode
from webapp.formats._faults import checking_size, fault
from webapp.formats._replay_kind import is_later_mvf, replay_kind, states_question_marks
from webapp.formats.boards.mbf import refuse_early_mvf
from webapp.formats.boards.position import refuse_analysis_link
from webapp.formats.boards.rawvf import is_rawvf
from webapp.formats.errors import FormatError
from webapp.formats.text.lines import HEAD_LINES, MAX_BYTES, Line, raw_lines

from ._playback import MAX_CLICKS, Click, Recording, Replay, finished_game, play_clicks
from ._read_rawvf import MARKS, read_recording
from ._write_rawvf import fits_rawvf, write_rawvf

__all__ = ["fits_rawvf", "has_rawvf_clicks", "is_replay", "read_replay", "write_rawvf", "zini"]

_SECONDS = 10
_MEMORY = 512 * 1024 * 1024  # enough for 8,000 reveals on 100×100
_SUFFIXES = ".avf", ".rmv", ".evf", ".evfs", ".mvf"
_HEAD_BYTES = 64 * 1024
_EVF_MODES = {
    6: GuessMode.NEEDLESS_LOSES,
    7: GuessMode.ONLY_FORCED_IS_SAFE,
    8: GuessMode.FORCED_IS_SAFE,
    9: GuessMode.ALL_ARE_SAFE,
    10: GuessMode.ALL_ARE_SAFE,
}

_processes = BoundedSemaphore(2)


def is_replay(data: bytes, filename: str = "") -> bool:
    """Whether the content or the file's name is that of a binary replay.

    The name counts so that a damaged replay gets an error about replays, and not about boards.
    """
    return filename.lower().endswith(_SUFFIXES) or replay_kind(data) is not None


def has_rawvf_clicks(source: bytes | str) -> bool:
    """Whether the input is RAWVF with more than a board in it."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    return is_rawvf(_head(data)) and bool(re.search(rb"(?i)[ \t][lrm][cr]\s", data))


def read_replay(data: bytes) -> Replay:
    """Read a finished game in AVF, RMV, EVF, MVF or RAWVF. Raises `FormatError`."""
    if not data:
        raise fault("empty")
    if len(data) > MAX_BYTES:
        raise fault("too-large")
    if replay_kind(data):
        return finished_game(_decode(data))
    if is_rawvf(head := _head(data)):
        return finished_game(read_recording(data))
    refuse_early_mvf(data)
    for line in head:
        refuse_analysis_link(line)
    raise fault("not-a-replay")


def read_replay_board(data: bytes) -> Layout:
    """Read the board of a binary replay, whose game need not be finished."""
    recording = _decode(data)
    return play_clicks(recording, recording.readings[0]).layout


def zini(layout: Layout) -> int | None:
    """The clicks that a greedy player needs with flags and chords. None if there is no answer."""
    try:
        return int(_run_toollib("zini", "\n".join(layout.rows()).encode()))
    except FormatError:
        return None


def _head(data: bytes) -> list[Line]:
    return list(islice(raw_lines(data[:_HEAD_BYTES]), HEAD_LINES))


def _decode(data: bytes) -> Recording:
    if (kind := replay_kind(data)) == "EVFS":
        raise fault("replay-evfs")
    try:
        found = _run_toollib(str(kind), data)
    except FormatError as error:
        raise (fault("replay-later-mvf") if is_later_mvf(data) else error) from None
    if len(found["clicks"]) > MAX_CLICKS:
        raise fault("replay-too-long")
    with checking_size("replay-size"):
        layout = Layout.from_rows(found["rows"])
    # The library ignores question marks. So the clicks are read both ways, and the reading that
    # ends the game on time is taken.
    readings = [
        [
            Click(Move(mark if letter == Action.FLAG else letter, cell), at)
            for letter, cell, at in found["clicks"]
        ]
        for mark in (MARKS[::-1] if states_question_marks(data) else MARKS)
    ]
    mode = _EVF_MODES.get(found["mode"]) if kind == "EVF" else None
    return Recording(layout, readings, found["time_ms"], mode)


def _run_toollib(task: str, data: bytes) -> Any:
    if not find_spec("ms_toollib"):  # it has no wheel for some machines
        raise fault("replay-no-library")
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
