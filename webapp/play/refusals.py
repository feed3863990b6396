"""Why something is not done. `web/text/refusals.py` words each."""

from dataclasses import dataclass

from webapp.engine import Size
from webapp.storage.records import Deal


class Refusal(Exception):
    pass


class Temporary(Refusal):
    """The same request may succeed after `wait` seconds."""

    wait = 1


class SolverBusy(Temporary):
    pass


class SolverFailed(Temporary):
    """Its process died."""


class Contended(Temporary):
    """Other requests kept moving first."""


class TooMuchWork(Refusal):
    """The job was stopped at its time limit, and would be again."""


class BadGameId(Refusal):
    pass


class GameGone(Refusal):
    pass


class NotOwner(Refusal):
    pass


class Embargoed(Refusal):
    """Another's game on a board that the visitor has yet to finish."""


class NotEnded(Refusal):
    pass


class BoardSecret(Refusal):
    pass


class NoFileYet(Refusal):
    pass


class DayTurned(Refusal):
    pass


@dataclass
class OffBoard(Refusal):
    cell: int
    size: Size


class TooManyTurns(Refusal):
    pass


@dataclass
class NoFairBoard(Refusal):
    """`offers` are boards that can be had instead."""

    asked: Deal
    offers: list[tuple[Size, Deal]]


class HintTooEarly(Refusal):
    pass


@dataclass
class NameTooLong(Refusal):
    length: int
    most: int


class NameHasControls(Refusal):
    pass
