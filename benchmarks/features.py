"""Each feature by page, command and Python, on a small and a large input.

python -m benchmarks.features
"""

import io
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.probabilities import mid_game
from tests.visitor import Visitor, board_path
from webapp.engine import LEVELS, Move, Size
from webapp.engine.turns import Turn
from webapp.formats import read_board, read_position, read_wall, write_text
from webapp.formats.replays import read_replay, write_rawvf
from webapp.gecko import best_path
from webapp.solver import analyse, generate
from webapp.solver.reviewing import review
from webapp.web import create_app

MINESWEEPER = Path(sys.executable).with_name("minesweeper")
SIZES = LEVELS["Beginner"], Size(100, 100, 1500)
PAGES = "/new /daily /learn /learn/1-2 /drill /puzzles /duel /together /best /stats /offline/stock"


def milliseconds(work):
    times = []
    for _ in range(3):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


def command(*words, text=""):
    subprocess.run([MINESWEEPER, *words], input=text.encode(), capture_output=True, check=True)


def features(visitor, size, rng):
    """Each feature's work by page, by command and in Python. Its inputs are new in every run."""
    layout, side = generate(size, rng, no_guess=True), size.width * size.height // 20
    cells = layout.start, *size.grid.unpack(layout.safe)
    turns = (Turn(Move("r", cell), 300 * at, 300 * at) for at, cell in enumerate(cells))
    board, replay = write_text(layout), write_rawvf(layout, turns)
    position = f"{size.width}x{size.height}x{size.mines}\n{mid_game(size, rng)}".replace("#", "H")
    rows = (" ".join(str(rng.randint(1, 999)) for _ in range(side)) for _ in range(side))
    wall = "\n".join([f"{side} {side}", *rows])
    address = f"/new?width={size.width}&height={size.height}&mines={size.mines}&no_guess=1"

    def upload():
        visitor.post("/import", file=(io.BytesIO(replay.encode()), "game.rawvf"))

    return {
        "read a board": (
            lambda: visitor.post("/import", text=board),
            lambda: command("convert", "-", "--to", "link", text=board),
            lambda: read_board(board),
        ),
        "open a board": (lambda: visitor.get(board_path(layout)), None, None),
        "no-guess board": (
            lambda: visitor.open(address).send(f"r{size.centre}"),
            lambda: command("generate", str(size), "--no-guess"),
            lambda: generate(size, rng, no_guess=True),
        ),
        "chances": (
            lambda: visitor.post("/import", text=position),
            lambda: command("analyse", "-", text=position),
            lambda: analyse(read_position(position)),
        ),
        "replay": (
            upload,
            lambda: command("review", "-", text=replay),
            lambda: review(*read_replay(replay.encode())[:2], seconds=60),
        ),
        "gecko": (
            lambda: visitor.post("/gecko", text=wall),
            lambda: command("gecko", text=wall),
            lambda: best_path(read_wall(wall)),
        ),
    }


def main():
    with TemporaryDirectory() as folder:
        visitor = Visitor(create_app({"DATA_DIR": folder, "RATELIMIT_ENABLED": False}))
        plain = milliseconds(partial(visitor.get, "/help"))
        print(
            f"/help {plain:.0f} ms; --version {milliseconds(partial(command, '--version')):.0f} ms"
        )
        for path in PAGES.split():
            print(f"{path}: {milliseconds(partial(visitor.get, path)):.0f} ms")
        for size in SIZES:
            for name, ways in features(visitor, size, Random()).items():
                times = (f"{milliseconds(way):.1f}" if way else "-" for way in ways)
                print(f"{size} {name}, by page / command / Python: {' / '.join(times)} ms")


if __name__ == "__main__":
    main()
