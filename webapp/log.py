"""The server's log. A fault that lasts is told once a minute, not once a request."""

import logging
import time
from threading import Lock

_QUIET_SECONDS = 60


class OncePerMinute(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self.told_at: dict[tuple[object, ...], float] = {}
        self._lock = Lock()

    def filter(self, record: logging.LogRecord) -> bool:
        now = time.monotonic()
        # Counts and durations vary within one cause.
        cause = (record.msg, *(value for value in record.args or () if isinstance(value, str)))
        with self._lock:
            recent = {key: at for key, at in self.told_at.items() if now - at < _QUIET_SECONDS}
            self.told_at = {cause: now} | recent
        return cause not in recent


log = logging.getLogger("minesweeper")
log.addFilter(OncePerMinute())
