"""Jobs that misbehave. Worker processes import this module."""

import os
import signal
import time
from contextlib import suppress


def spin():
    """Never ends, and swallows what an ordinary job might."""
    while True:
        with suppress(Exception):
            sum(range(1000))


def spin_deaf():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    spin()


def die(*_arguments, **_options):
    os.kill(os.getpid(), signal.SIGKILL)


def wait_for(path):
    path.with_suffix(".waiting").write_text(str(os.getpid()))
    while not path.exists():
        time.sleep(0.01)
    return "done"
