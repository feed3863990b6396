"""The clock and the randomness that an app is given. `web/sandbox.py` has the only other kind."""

import time

from webapp.play.chance import Chance
from webapp.play.visit import COUNTDOWN_MS


class Surroundings:
    chance = Chance()
    countdown_ms = COUNTDOWN_MS
    set_at: int | None = None  # the time at which the clock stands still, if it does

    def now(self) -> int:
        """The time in milliseconds since 1970."""
        return int(time.time() * 1000) if self.set_at is None else self.set_at
