"""Each cause is told once a minute."""

import logging
import time

from webapp.log import OncePerMinute


def test_a_cause_is_told_once_a_minute_whatever_its_counts(monkeypatch):
    once_a_minute = OncePerMinute()

    def is_told(at, message, *values):
        monkeypatch.setattr(time, "monotonic", lambda: at)
        return once_a_minute.filter(logging.makeLogRecord({"msg": message, "args": values}))

    assert is_told(0, "failed: %s, %d times", "locked", 1)
    assert is_told(1, "failed: %s, %d times", "full", 1)
    assert not is_told(59, "failed: %s, %d times", "locked", 2)
    assert is_told(60, "failed: %s, %d times", "locked", 3)
    assert not is_told(60, "failed: %s, %d times", "full", 2)
