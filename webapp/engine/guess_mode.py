"""The modes in which mines move during play to decide a guess. Internal."""

from enum import StrEnum


class GuessMode(StrEnum):
    STRICT = "strict"  # This mode is ours. The others are those of other programs.
    NEEDLESS_LOSES = "needless-loses"  # on a board with no forced guess
    ONLY_FORCED_IS_SAFE = "only-forced-is-safe"  # and a needless one loses
    FORCED_IS_SAFE = "forced-is-safe"  # and a needless one is left to luck
    ALL_ARE_SAFE = "all-are-safe"

    def makes_safe(self, *, is_forced: bool) -> bool:
        return self is not GuessMode.NEEDLESS_LOSES if is_forced else self is GuessMode.ALL_ARE_SAFE

    @property
    def has_luck(self) -> bool:
        return self is GuessMode.FORCED_IS_SAFE
