"""Why something is not done. `web/text/refusals.py` words each."""

from dataclasses import dataclass

from webapp.engine import Size
from webapp.solver.facts import Facts
from webapp.storage.records import Deal


class Refusal(Exception):
    pass


class Temporary(Refusal):
    """The same request may succeed after `wait` seconds."""

    wait = 1


class NotYet(Refusal):
    """What was asked for is secret only until a game, a round or a day is over."""


class SolverBusy(Temporary):
    pass


class SolverFailed(Temporary):
    """The solver's process died."""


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


class Embargoed(NotYet):
    """Another's game on a board that the visitor has yet to finish."""


class NotEnded(NotYet):
    pass


class BoardSecret(NotYet):
    pass


class BoardPrivate(Refusal):
    pass


class NoFileYet(NotYet):
    pass


class NoSuchDay(Refusal):
    pass


@dataclass
class OffBoard(Refusal):
    cell: int
    size: Size


class TooManyTurns(Refusal):
    pass


@dataclass
class NoFairBoard(Refusal):
    """No board was found as it was `asked` for. Those in `offers` can be had instead."""

    asked: Deal
    offers: list[tuple[Size, Deal]]


class TooHardToJudge(Refusal):
    pass


class HintTooEarly(Refusal):
    pass


@dataclass
class NameTooLong(Refusal):
    length: int
    most: int


class NameHasControls(Refusal):
    pass


class NameBlank(Refusal):
    pass


class NameOverloaded(Refusal):
    """A letter bears so many combining marks that it would spill over the page."""


class NameIsListed(Refusal):
    """A player who is in Best times has tried to do without a name."""


class NameBlocked(Refusal):
    pass


class NoChallenge(Refusal):
    pass


class NoMistakes(Refusal):
    pass


class NoPuzzle(Refusal):
    pass


class NoPuzzleLeft(Refusal):
    pass


class PositionGone(Refusal):
    """A page shows a drill's position that was never stored, and is no longer the next."""


@dataclass
class Unproved(Refusal):
    facts: Facts


class NoRoom(Refusal):
    pass


class RoomEnded(Refusal):
    pass


class NotHost(Refusal):
    pass


class RoomAsleep(Refusal):
    """Its host has been away for a day, so it is only for its members."""


class WrongSeatCode(Refusal):
    pass


class NotSeated(Refusal):
    pass


class Removed(Refusal):
    pass


class RoomLocked(Refusal):
    pass


class NameTaken(Refusal):
    pass


@dataclass
class PlayingAs(Refusal):
    """The player has begun the running round under this name, and cannot take another."""

    name: str


class NoStart(Refusal):
    pass


class NeedsGuess(Refusal):
    pass


@dataclass
class BadClosing(Refusal):
    most_days: int


class NobodyJoined(Refusal):
    pass


class RoundRunning(NotYet):
    pass


class NoRound(Refusal):
    pass


class KeySpent(Refusal):
    pass


@dataclass
class RoomFull(Refusal):
    most: int
