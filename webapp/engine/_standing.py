"""What a game counts for: win rate, records and its board's table."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple


class Origin(StrEnum):
    RANDOM = "random"
    GIVEN = "given"
    RETRY = "retry"


class Kind(StrEnum):
    RANDOM = "random"
    SHARED = "shared"
    GIVEN = "given"
    RETRY = "retry"
    ASSISTED = "assisted"

    @classmethod
    def of(cls, origin: Origin, *, shared: bool, assisted: bool) -> "Kind":
        if assisted:
            return cls.ASSISTED
        return cls.SHARED if shared and origin is Origin.RANDOM else cls(origin)


class Result(NamedTuple):
    """An ending. `rated` games count in the win rate; `at_once` means by the first click."""

    won: bool
    kind: Kind
    rated: bool
    at_once: bool
    time_ms: int
    table_ms: int
    three_bv: int
    solved: int
    clicks: int
    turns: int

    @property
    def is_rated_win(self) -> bool:
        return self.won and self.kind is Kind.RANDOM

    @property
    def can_be_record(self) -> bool:
        return self.is_rated_win and not self.at_once

    @property
    def is_in_table(self) -> bool:
        return self.kind not in (Kind.ASSISTED, Kind.RETRY)

    @property
    def speed(self) -> float | None:
        """3BV a second."""
        return 1000 * self.solved / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """3BV a click."""
        return self.solved / self.clicks if self.clicks else None


class Tally(NamedTuple):
    """A player's running totals over the rated games of one level."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time_ms: int | None = None
    best_speed: float | None = None

    def add(self, result: Result) -> "Tally":
        streak = self.streak + 1 if result.is_rated_win else 0
        time_ms, speed = self.best_time_ms, self.best_speed
        if result.can_be_record:
            time_ms = result.time_ms if time_ms is None else min(time_ms, result.time_ms)
            speed = max(speed or 0, result.speed or 0) or None
        wins = self.wins + result.is_rated_win
        return Tally(self.games + 1, wins, streak, max(streak, self.best_streak), time_ms, speed)


def daily_streak(outcomes: Collection[tuple[date, bool]], today: date) -> int:
    """Daily boards won in a row, from (day, won) pairs. Today may still be unplayed."""
    won = dict(outcomes)
    last = today if today in won else today - timedelta(1)
    streak = 0
    while won.get(last - timedelta(streak)):
        streak += 1
    return streak
