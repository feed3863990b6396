"""The app under waitress, as `minesweeper serve` runs it."""

import logging
import sys
import time
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from webapp.log import log
from webapp.workers import Pool

from .http.bodies import RECEIVED_BYTES

_THREADS = 16
_PATIENCE_SECONDS = 0.9
_CONNECTIONS = 450  # select() takes 512 on Windows
_SPARE_CONNECTIONS = 30
_OPEN_FILES = 1024  # macOS allows 256 until asked
# How long a thread may keep the GIL. With the default 5 ms, a large page delays others' moves.
_SWITCH_SECONDS = 0.001


class _Connection(HTTPChannel):
    """A connection that the main loop leaves alone while a thread is sending on it.

    With waitress's own, the loop spins meanwhile and takes the GIL from that very thread.
    """

    def writable(self) -> bool:
        if not super().writable() or not self.outbuf_lock.acquire(blocking=False):
            return False
        self.outbuf_lock.release()
        return True


class Server:
    """Listens from the moment that it is made, and answers once `run` is called."""

    def __init__(self, app: Flask, host: str, port: int) -> None:
        self._pool: Pool = app.extensions["workers"]
        self._waits_since: float | None = None
        self._sockets: dict[int, Any] = {}
        self._waitress = create_server(
            app,
            map=self._sockets,
            host=host,
            port=port,
            threads=_THREADS,
            connection_limit=_CONNECTIONS,
            max_request_body_size=RECEIVED_BYTES,
            max_request_header_size=64 * 1024,
            # The app decides whether to trust them, by MINESWEEPER_TRUSTED_PROXIES.
            clear_untrusted_proxy_headers=False,
        )
        for listener in self._sockets.values():
            listener.channel_class = _Connection
        self.port = getattr(self._waitress, "effective_port", port)

    def run(self) -> None:
        """Serve until Ctrl+C or `sys.exit`, then stop the solver processes."""
        # It logs every request that waits at all, as a first visit's scripts do.
        logging.getLogger("waitress.queue").disabled = True
        sys.setswitchinterval(_SWITCH_SECONDS)
        _raise_open_file_limit()
        with suppress(KeyboardInterrupt, SystemExit):
            self._pool.start()
            while True:
                wasyncore.loop(timeout=1, map=self._sockets, count=1)
                self._close_idle_connections()
                self._report_exhausted_threads()
        self._pool.close()
        self._waitress.task_dispatcher.shutdown()
        self._waitress.close()

    def _report_exhausted_threads(self) -> None:
        if not self._waitress.task_dispatcher.queue:
            self._waits_since = None
        elif self._waits_since is None:
            self._waits_since = time.monotonic()
        elif time.monotonic() - self._waits_since > _PATIENCE_SECONDS:
            log.warning("All %d threads are busy, so requests are waiting.", _THREADS)

    def _close_idle_connections(self) -> None:
        """Near the limit, close those idle longest. Waitress would just stop accepting new ones."""
        if len(self._sockets) < _CONNECTIONS - _SPARE_CONNECTIONS:
            return
        channels = (each for each in self._sockets.values() if isinstance(each, HTTPChannel))
        idle = [channel for channel in channels if not channel.requests]
        idle.sort(key=lambda channel: channel.last_activity)
        for channel in idle[:_SPARE_CONNECTIONS]:
            channel.handle_close()


def _raise_open_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # the host has set a lower limit
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, _OPEN_FILES), most))
