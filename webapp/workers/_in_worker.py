"""What runs inside a worker process."""

import _thread
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TypeVar

import psutil

_Result = TypeVar("_Result")
_time_is_up = threading.Event()


class TimeIsUp(BaseException):
    """Interrupts a job at its time limit. It is not an `Exception`, so no job can swallow it."""

    cpu_seconds = 0.0


def prepare(server_pid: int, niceness: int) -> None:
    """Set a new worker up, and load the code that its jobs need."""
    signal.signal(signal.SIGINT, _on_interrupt)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_server, args=(server_pid,), daemon=True).start()
    for package in ("formats", "solver"):
        import_module(f"webapp.{package}")


def run_for(seconds: float, job: Callable[[], _Result]) -> _Result:
    """Run `job`, and interrupt it after `seconds`. Replacing the process would cost 0.5 s more."""
    alarm = threading.Timer(seconds, _interrupt_job)
    began = _cpu_seconds()
    try:
        alarm.start()
        return job()
    except TimeIsUp as stop:
        stop.cpu_seconds = _cpu_seconds() - began
        raise
    finally:
        alarm.cancel()
        alarm.join()
        _time_is_up.clear()


def _cpu_seconds() -> float:
    """Return this process's CPU time, with that of the programs that it has run."""
    return sum(os.times()[:4])


def _interrupt_job() -> None:
    _time_is_up.set()
    _thread.interrupt_main()


def _on_interrupt(*_: object) -> None:
    # Otherwise it is Ctrl+C, which is for the server to handle.
    if _time_is_up.is_set():
        _time_is_up.clear()
        raise TimeIsUp


def _exit_with_server(server_pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        server = psutil.Process(server_pid)
        while server.is_running() and server.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(0)
