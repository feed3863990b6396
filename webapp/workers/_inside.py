"""What runs inside a worker process."""

import _thread
import os
import signal
import threading
import time
from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

_Result = TypeVar("_Result")
_time_is_up = threading.Event()


class TimeIsUp(BaseException):
    """Not an `Exception`, so that no job can swallow it."""


def prepare(server_pid: int, niceness: int) -> None:
    signal.signal(signal.SIGINT, _interrupt)
    if hasattr(os, "nice"):
        os.nice(niceness)
        threading.Thread(target=_end_with, args=(server_pid,), daemon=True).start()
    for package in ("formats", "solver"):
        import_module(f"webapp.{package}")


def run_for(seconds: float, job: Callable[[], _Result]) -> _Result:
    """Interrupting a job keeps the process warm, where killing it would cost half a second."""
    alarm = threading.Timer(seconds, _ring)
    try:
        alarm.start()
        return job()
    finally:
        alarm.cancel()
        alarm.join()
        _time_is_up.clear()


def _ring() -> None:
    _time_is_up.set()
    _thread.interrupt_main()


def _interrupt(*_: object) -> None:
    # Otherwise it is Ctrl+C, which is for the server to handle.
    if _time_is_up.is_set():
        _time_is_up.clear()
        raise TimeIsUp


def _end_with(server_pid: int) -> None:
    while os.getppid() == server_pid:
        time.sleep(0.5)
    os._exit(0)
