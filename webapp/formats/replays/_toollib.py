"""A program around ms_toollib, which aborts its process on a bad file. Never import it.

`_toollib.py TASK SECONDS BYTES` reads standard input and prints a line of JSON. The task is a
replay's format, or `zini`.
"""

import json
import sys
from contextlib import suppress
from typing import Any

import ms_toollib

_CHORD = 3  # an event's `useful_level`


def _limit(seconds: int, memory: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: seconds, resource.RLIMIT_AS: memory}
        for name, most in limits.items():
            with suppress(ValueError, OSError):  # it is lower already, or macOS refuses
                resource.setrlimit(name, (most, most))


def _replay(kind: str, data: bytes) -> dict[str, object]:
    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    video.parse()
    video.analyse()
    rows = ["".join("*" if cell == -1 else "=" for cell in row) for row in video.board]
    return {"rows": rows, "time_ms": video.rtime_ms, "mode": video.mode, "clicks": _clicks(video)}


def _clicks(video: Any) -> list[tuple[str, int, int]]:
    """Each click's action, cell and time, found from the library's running counts of clicks.

    Its `useful_level` would leave out idle clicks, and those on question marks.
    """
    clicks: list[tuple[str, int, int] | None] = []
    left = right = double = last_press = 0
    for event in video.events:
        if not event.event.is_mouse():
            continue
        mouse, counts = event.event.unwrap_mouse(), event.key_dynamic_params
        action = None
        if counts.double > double or event.useful_level == _CHORD:
            action = "c"
        elif counts.left > left:
            action = "r"
        elif counts.right > right or (counts.right < right and mouse.mouse == "rc"):
            # Taking off the only flag before the first click sets the counts back.
            action, last_press = "f", len(clicks)
        if counts.right < right and mouse.mouse != "rc":
            clicks[last_press] = None  # it marked nothing, and began this chord
        left, right, double = counts.left, counts.right, counts.double
        if action:
            row, column = mouse.y // video.pix_size, mouse.x // video.pix_size
            click = action, row * video.column + column, round(1000 * event.time)
            clicks.append(click if row < video.row and column < video.column else None)
    return [click for click in clicks if click]


def _zini(rows: list[str]) -> int:
    board = [[-(cell == "*") for cell in row] for row in rows]
    return int(ms_toollib.cal_zini(ms_toollib.cal_board_numbers(board)))


if __name__ == "__main__":
    task, seconds, memory = sys.argv[1:]
    _limit(int(seconds), int(memory))
    data = sys.stdin.buffer.read()
    print(json.dumps(_zini(data.decode().split()) if task == "zini" else _replay(task, data)))
