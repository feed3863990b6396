from datetime import date
from typing import NamedTuple

from webapp.engine._attempt import Attempt


class StoredGame(NamedTuple):
    """`day` is set on a daily board. A game without turns is not stored yet."""

    id: str
    player: str
    no_guess: bool
    day: date | None
    attempt: Attempt
