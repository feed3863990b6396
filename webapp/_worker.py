"""Start-up of the web app's worker processes. It is outside `web` so that they load no Flask."""

import os
import signal
import threading
import time
from importlib import import_module


def prepare(server_pid: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to handle
    if hasattr(os, "nice"):
        os.nice(5)
        threading.Thread(target=_end_with, args=(server_pid,), daemon=True).start()
    import_module("webapp.solver")


def _end_with(server_pid: int) -> None:
    while os.getppid() == server_pid:
        time.sleep(0.5)
    os._exit(0)
