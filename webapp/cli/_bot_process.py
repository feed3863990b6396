"""Runs a bot in its own process, which is sent views and never a mine."""

import os
import random
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from traceback import walk_stack, walk_tb
from types import ModuleType
from typing import NamedTuple

from ._bot_kinds import BadAnswer, chooser_maker

_LONGEST_CAUSE = 300
_MEMORY_AMONG_OTHERS = 2 * 1024**3


class BotFault(NamedTuple):
    cause: str
    line: int | None = None

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}" if self.line else self.cause


def run_bot(path: str, among_others: bool, moves: Connection, alarm: Connection) -> None:
    """Load the bot and send an empty list, then answer each view with cells, or a `BotFault`.

    Each answer comes with whether the solver has been imported.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    if among_others:
        _keep_from_disturbing()
    os.dup2(2, 1)  # standard output is for the result
    sys.stdout = sys.stderr
    threading.Thread(target=_stop_on_alarm, args=(alarm, path), daemon=True).start()
    # In a class, the bot's folder is searched last, so that one student's `copy.py` cannot hide
    # Python's.
    sys.path.insert(len(sys.path) if among_others else 0, str(Path(path).resolve().parent))
    answer: list[int] | BotFault = []
    try:
        new_game = chooser_maker(_load(path))
    except BaseException as error:  # a bot may call exit()
        answer = _fault(error, path)
    with suppress(EOFError, OSError):
        while True:
            moves.send((answer, "webapp.solver" in sys.modules))
            seed, view = moves.recv()
            try:
                if seed is not None:
                    random.seed(seed)
                    choose = new_game()
                answer = choose(view)
            except BaseException as error:
                answer = _fault(error, path)


def _keep_from_disturbing() -> None:
    """Drop what the bot prints, and keep it from taking the memory that the others need."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # it is lower already, or macOS refuses
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_AMONG_OTHERS, _MEMORY_AMONG_OTHERS))


def _stop_on_alarm(alarm: Connection, path: str) -> None:
    """End the process when time is up or the parent dies, after sending the line that runs."""
    with suppress(EOFError, OSError):
        alarm.recv()
        stack = walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
        alarm.send(next((at for frame, at in stack if frame.f_code.co_filename == path), None))
    os._exit(1)


def _load(path: str) -> ModuleType:
    """Load the bot's file as a module, so that its main block does not run."""
    sys.argv = [path]
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = path
    random.seed(0)
    exec(compile(Path(path).read_bytes(), path, "exec"), vars(module))
    return module


def _fault(error: BaseException, path: str) -> BotFault:
    if isinstance(error, BadAnswer):
        return BotFault(str(error))
    lines = [at for frame, at in walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
    line, text = lines[-1] if lines else None, str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        line, text = error.lineno, error.msg
    return BotFault(f"{type(error).__name__}: {text}".removesuffix(": ")[:_LONGEST_CAUSE], line)
