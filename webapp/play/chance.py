"""Where boards get their randomness. A sandbox passes in a `SeededChance` instead."""

from collections import Counter
from random import Random
from secrets import randbits
from threading import Lock

from webapp.engine import Layout, Size


class Chance:
    """Randomness that no player can predict."""

    def fresh(self, purpose: str) -> Random:
        """Return a generator that differs on every call."""
        return Random(randbits(256))

    def repeatable(self, secret: str, purpose: str) -> Random:
        """Return the same generator whenever it is given the same secret."""
        return Random(secret)

    def take_chosen_board(self, size: Size) -> Layout | None:
        """Return the board that a test has chosen for the next game of this size, once."""
        return None


class SeededChance(Chance):
    """Randomness that follows from a seed and from what each generator is for.

    So a look at the daily board does not change the next random one. Secrets are ignored, since
    they hold the ids of players and games, which differ from run to run.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._drawn = Counter[str]()
        self._chosen: dict[Size, Layout] = {}
        self._lock = Lock()

    def fresh(self, purpose: str) -> Random:
        with self._lock:
            self._drawn[purpose] += 1
            return Random(f"{self.seed} {purpose} {self._drawn[purpose]}")

    def repeatable(self, secret: str, purpose: str) -> Random:
        return Random(f"{self.seed} {purpose}")

    def choose_board(self, layout: Layout) -> None:
        self._chosen[layout.size] = layout

    def take_chosen_board(self, size: Size) -> Layout | None:
        return self._chosen.pop(size, None)
