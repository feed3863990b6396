"""Small desktop replays, written byte by byte.

A script is words such as `lc24@100`: an event, its cell and its time in milliseconds. `L24@100`
and `R24@100` are a press and a release of one button. The events are lc, lr, rc, rr, mc and mr (the
left, right or middle button goes down or up), and pf (a flag from before the game).
"""

import re
from struct import pack

PIXELS = 16
_EVF = {"lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7, "pf": 8}
_AVF = {"lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}


def _events(width, script):
    for name, cell, at in re.findall(r"(\D+?)(\d+)@(\d+) ?", script):
        row, column = divmod(int(cell), width)
        for event in {"L": ["lc", "lr"], "R": ["rc", "rr"]}.get(name, [name]):
            yield event, column * PIXELS + 8, row * PIXELS + 8, int(at)


def evf(rows, script, time_ms, *, mode=0):
    cells = "".join(rows).replace("=", "0").replace("*", "1")
    length = (len(cells) + 7) // 8
    head = pack(">BBBBBHBHH", 3, 0, 0, len(rows), len(rows[0]), cells.count("1"), PIXELS, mode, 1)
    texts = b"\0".join([b"program", b"Ada Player", b"", b"", b"1", b"2", b"XX", b"", b""])
    mines = int(cells.ljust(8 * length, "0"), 2).to_bytes(length)
    events = b"".join(
        bytes([_EVF[event]]) + at.to_bytes(3) + pack(">HH", x, y)
        for event, x, y, at in _events(len(rows[0]), script)
    )
    return head + time_ms.to_bytes(3) + texts + mines + events + b"\xff"


def rawvf(rows, script, header=""):
    size = f"Width: {len(rows[0])}\nHeight: {len(rows)}\n"
    board = "\n".join(rows).replace("=", "0")
    events = (f"{at / 1000} {name} ({x} {y})\n" for name, x, y, at in _events(len(rows[0]), script))
    return f"{size}{header}\nBoard:\n{board}\nEvents:\n{''.join(events)}".encode()


def avf(rows, script, time_ms, *, question_marks=False):
    mines = [(y, x) for y, row in enumerate(rows, 1) for x, c in enumerate(row, 1) if c == "*"]
    head = b"4\1\1\1\1\6" + pack(">BBH", len(rows[0]) - 1, len(rows) - 1, len(mines))
    places = b"".join(map(bytes, mines)) + b"\7" * 20 + (b"\x11" if question_marks else b"\x7f")
    dates = "1.2.2020.10:00:00:0000|1.10:00:09:0000"
    size = f"W{len(rows[0])}H{len(rows)}M{len(mines)}"
    summary = f"7[3|{size}|{dates}|HS|B2T{time_ms / 1000 + 1:.2f}]\x0c\x0c".encode()
    events = b"".join(
        bytes([_AVF[event], x >> 8, at // 1000 + 1, x & 255, at % 1000 // 10, y >> 8, 0, y & 255])
        for event, x, y, at in _events(len(rows[0]), script)
    )
    tail = b"cs=x\rRealTime: 1.00\rSkin: 1\rAda Player\rMinesweeper Arbiter 0.52.3. Copyright"
    return head + places + summary + events + bytes(8) + tail
