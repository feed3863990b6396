"""The daily board's calendar, in UTC."""

from datetime import UTC, date, datetime, time, timedelta

GRACE_MINUTES = 10


def day_of(now: int) -> date:
    return datetime.fromtimestamp(now / 1000, UTC).date()


def end_of(day: date) -> int:
    return int(datetime.combine(day + timedelta(1), time(), UTC).timestamp() * 1000)


def is_open(day: date, now: int) -> bool:
    """An open day's table takes results, and its mines are secret."""
    return now < end_of(day) + GRACE_MINUTES * 60_000
