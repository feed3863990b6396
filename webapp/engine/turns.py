"""What a player can do in a game, and the log of it. Internal."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ._game import Action, Move


class Command(StrEnum):
    PAUSE = "pause"
    AWAY = "away"  # a pause that a page makes as it is hidden or closed
    RESUME = "resume"
    UNDO = "undo"
    HINT = "hint"
    CHANCES = "odds"  # shows or hides them
    SHARE = "share"
    PLAY_ON = "playon"  # This comes after the turns that were taken over from a replay.
    ROUND = "round"  # opens the start; from then on a mine only costs time
    STOP = "stop"  # the game is over, as when its round is
    FAIL = "fail"  # a click in a puzzle was not proved, and the player may go on trying
    SOLVED = "solved"  # a puzzle is won with safe cells left

    @property
    def is_the_servers(self) -> bool:
        return self in (Command.PLAY_ON, Command.ROUND, Command.STOP, Command.FAIL, Command.SOLVED)


Input = Move | Command

_MOVE = re.compile(f"([{''.join(Action)}])([0-9]{{1,5}})")


def parse_input(text: str) -> Input:
    """The inverse of `str`."""
    move = _MOVE.fullmatch(text)
    return Move(move[1], int(move[2])) if move else Command(text)


class Turn(NamedTuple):
    """An input, with its time by the browser and by the server, in milliseconds since 1970.

    In a Strict game, a move that has `mines` is played on that set of mines. Its first reveal
    always has them, so its log gives the same game whichever of its layouts it is played from.

    `waited_ms` is how long the player could not play since the turn before, although the game was
    not paused. They may have waited for the first cells to open, or for a line that was down.
    """

    input: Input
    clicked_at: int
    received_at: int
    mines: int | None = None
    waited_ms: int = 0

    @property
    def step(self) -> str:
        """The input as a log has it, such as `r12`, or `r12:5~340` with mines and a wait."""
        mines = "" if self.mines is None else f":{self.mines:x}"
        return f"{self.input}{mines}~{self.waited_ms}" if self.waited_ms else f"{self.input}{mines}"


def write_log(turns: Iterable[Turn]) -> str:
    """Turns as text, a numbered line each. So a long log is cheap to store and to pass on."""
    return "".join(
        f"{number} {turn.step} {turn.clicked_at} {turn.received_at}\n"
        for number, turn in enumerate(turns, 1)
    )


def read_log(log: str, count: int) -> list[Turn]:
    """The first turns of a log, whose lines may be in any order."""
    lines = sorted(map(str.split, log.splitlines()), key=lambda line: int(line[0]))
    return [_read_turn(*fields) for _, *fields in lines[:count]]


def _read_turn(step: str, clicked_at: str, received_at: str) -> Turn:
    step, _, waited_ms = step.partition("~")
    text, _, mines = step.partition(":")
    times = int(clicked_at), int(received_at)
    return Turn(parse_input(text), *times, int(mines, 16) if mines else None, int(waited_ms or 0))


def split_last(log: str) -> tuple[str, Turn]:
    """A log that is in order, without its last turn, and that turn."""
    end = log.rfind("\n", 0, -1) + 1
    return log[:end], read_log(log[end:], 1)[0]
