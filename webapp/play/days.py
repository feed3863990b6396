"""Dates and their limits, in milliseconds since 1970."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

EARLIEST_ZONE = timezone(timedelta(hours=14))  # a date begins here first
LATEST_ZONE = timezone(timedelta(hours=-12))  # and ends here last


def day_of(now: int, zone: tzinfo = UTC) -> date:
    return datetime.fromtimestamp(now / 1000, zone).date()


def end_of(day: date, zone: tzinfo = UTC) -> int:
    return int(datetime.combine(day + timedelta(1), time(), zone).timestamp() * 1000)
