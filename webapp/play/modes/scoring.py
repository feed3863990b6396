"""What a game counts for. The words for each kind are in web/game/kinds.py."""

from enum import Flag, auto
from typing import NamedTuple


class Counts(Flag):
    NOWHERE = 0
    PLAYED = auto()  # in the win rate, where all but a counted win ends the streak
    WIN = auto()
    RECORD = auto()
    TABLE = auto()


class Scoring(NamedTuple):
    """The `kind` of game that it now is, and what it `counts` for as of its first ending.

    A kind is a mode, an origin, or what has become of the game: "shared", "late" or "assisted".
    """

    kind: str
    counts: Counts
