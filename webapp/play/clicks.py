"""What a page sends to a game."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.engine.turns import Command, Input


class Click(NamedTuple):
    """An input, with the time, the turn and the reading of the `clock` that its page showed."""

    input: Input
    at: int
    seen: int
    clock: int | None = None


class Batch(NamedTuple):
    """Clicks, numbered from `sequence` by the page that sent them, which now shows turn `seen`.

    They have a `seat` if they came by way of a room. The page has already told a screen reader of
    the set of cells `announced`. A page that was reloaded may have taken over waiting clicks:
    `follows` has the last sequence number that it took from each earlier page.
    """

    sender: str
    sequence: int
    seen: int
    clicks: list[Click]
    seat: int | None = None
    announced: int = 0
    follows: Mapping[str, int] = {}

    @property
    def last(self) -> Input | None:
        return self.clicks[-1].input if self.clicks else None

    def has(self, command: Command) -> bool:
        return any(click.input is command for click in self.clicks)
