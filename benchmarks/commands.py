"""Start-up and scaling of `play` and `gecko`: python -m benchmarks.commands"""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

MINESWEEPER = Path(sys.executable).with_name("minesweeper")


def compare(title, runs, *jobs):
    """Each job is a command and its input. They take turns, so that noise hits both."""
    times = [[], []]
    for _ in range(runs):
        for (command, text), taken in zip(jobs, times, strict=True):
            began = time.perf_counter()
            subprocess.run(command, input=text.encode(), stdout=subprocess.DEVNULL, check=True)
            taken.append(1000 * (time.perf_counter() - began))
    ours, baseline = map(median, times)
    print(f"{title}: {ours:.0f} ms / {baseline:.0f} ms = {ours / baseline:.2f}")


def script(side, commands):
    grid = f"{side} {side}\n" + ("*" + "=" * (side - 1) + "\n") * side
    moves = (f"R {at % side + 1} {at // side % side + 1}\n" for at in range(commands))
    return [MINESWEEPER, "play"], grid + "".join(moves)


def wall(rows):
    row = " ".join(str(tile * 37 % 1000 + 1) for tile in range(500))
    return [MINESWEEPER, "gecko"], f"500 {rows}\n" + f"{row}\n" * rows


if __name__ == "__main__":
    compileall.compile_dir(Path(__file__).parents[1] / "webapp", quiet=1)  # as pip does
    compare(
        "play 4x4 / import click", 60, script(4, 4), ([sys.executable, "-c", "import click"], "")
    )
    compare("500,000 / 50,000 commands", 3, script(100, 500_000), script(100, 50_000))
    compare("250,000 / 25,000 tiles", 7, wall(500), wall(50))
