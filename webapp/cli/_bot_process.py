"""Runs a bot in its own process, which is sent views and never a mine."""

import os
import random
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection
from operator import index
from pathlib import Path
from reprlib import repr as short
from traceback import walk_stack, walk_tb
from types import ModuleType
from typing import Any, NamedTuple

from webapp.engine import View

_LONGEST_CAUSE = 300


class BotFault(NamedTuple):
    cause: str
    line: int | None = None


class _BadAnswer(Exception):
    pass


def run_bot(path: str, moves: Connection, alarm: Connection) -> None:
    """Load the bot and send an empty list, then answer each view with cells, or a `BotFault`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    os.dup2(2, 1)  # standard output is for the result
    sys.stdout = sys.stderr
    threading.Thread(target=_stop_on_alarm, args=(alarm, path), daemon=True).start()
    try:
        choose = _load(path)
        moves.send([])
        while True:
            seed, view = moves.recv()
            if seed is not None:
                random.seed(seed)
            moves.send(_checked_cells(choose(view), view))
    except BaseException as error:  # a bot may call exit()
        with suppress(OSError):
            moves.send(_fault(error, path))


def _stop_on_alarm(alarm: Connection, path: str) -> None:
    """End the process when time is up or the parent dies, after sending the line that runs."""
    with suppress(EOFError, OSError):
        alarm.recv()
        stack = walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
        alarm.send(next((at for frame, at in stack if frame.f_code.co_filename == path), None))
    os._exit(1)


def _load(path: str) -> Callable[[View], Any]:
    """Load the bot as a module: it can import the files beside it, and runs no main block."""
    sys.path.insert(0, str(Path(path).resolve().parent))
    sys.argv = [path]
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = path
    random.seed(0)
    exec(compile(Path(path).read_bytes(), path, "exec"), vars(module))
    choose: Callable[[View], Any] | None = getattr(module, "choose_cells", None)
    if not callable(choose):
        raise _BadAnswer("it has no function choose_cells(view)")
    return choose


def _checked_cells(answer: object, view: View) -> list[int]:
    if not isinstance(answer, Iterable):
        raise _BadAnswer(f"choose_cells returned {short(answer)}, not a list of cells")
    cells: dict[int, None] = {}  # without repeats, so an endless answer takes no memory
    for item in answer:
        if isinstance(item, bool) or not hasattr(item, "__index__"):
            raise _BadAnswer(f"it chose {short(item)}, but a cell is row * width + column")
        cell = index(item)
        if not 0 <= cell < view.size.area:
            raise _BadAnswer(f"cell {short(cell)} is off the board (0 to {view.size.area - 1})")
        if view.cells[cell] != "#":
            raise _BadAnswer(f"cell {cell} is already open")
        cells[cell] = None
    if not cells:
        raise _BadAnswer("choose_cells returned no cell")
    return list(cells)


def _fault(error: BaseException, path: str) -> BotFault:
    if isinstance(error, _BadAnswer):
        return BotFault(str(error))
    lines = [at for frame, at in walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    line, text = lines[-1] if lines else None, str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        line, text = error.lineno, error.msg
    return BotFault(f"{type(error).__name__}: {text}".removesuffix(": ")[:_LONGEST_CAUSE], line)
