"""Replays: a finished attempt as frames, and playing on from one of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ._attempt import Attempt, Command, Turn

_MAX_CHARACTERS = 8_000_000


class Frame(NamedTuple):
    """After `turns` turns and `time_ms` of play, the view reads `cells` from cell `first` on."""

    turns: int
    time_ms: int
    first: int
    cells: str
    mines_left: int


def film(attempt: Attempt, turns: Iterable[Turn]) -> list[Frame]:
    """The attempt's view, then a frame for each turn that changes it."""
    view = attempt.game.view()
    frames = [Frame(0, 0, 0, view.cells, view.mines_left)]
    characters = 0
    for turn in turns:
        game, shown = attempt.game, view.cells
        attempt = attempt.play(turn)
        if attempt.game is game:
            continue
        view = attempt.game.view()
        changed = int.from_bytes(shown.encode()) ^ int.from_bytes(view.cells.encode())
        if changed:
            first = len(shown) - (changed.bit_length() + 7) // 8
            end = len(shown) - ((changed & -changed).bit_length() - 1) // 8
            cells = view.cells[first:end]
            time_ms = attempt.browser.played
            frames.append(Frame(attempt.turns, time_ms, first, cells, view.mines_left))
            characters += len(cells)
            if characters > _MAX_CHARACTERS:
                raise ValueError("This game is too long to replay.")
    return frames


def played_on(attempt: Attempt, turns: Sequence[Turn], now: int) -> tuple[Attempt, list[Turn]]:
    """An assisted attempt that has just made another's turns, and the log that says so."""
    delay = now - max((turn.clicked_at for turn in turns), default=now)
    log = [
        Turn(step, clicked_at + delay, clicked_at + delay)
        for step, clicked_at, _ in turns
        if step not in (Command.ODDS, Command.SHARE)
    ]
    log.append(Turn(Command.RESUME, now, now))
    attempt = replace(attempt, assisted=True)
    for turn in log:
        attempt = attempt.play(turn)
    return replace(attempt, past=None), log
