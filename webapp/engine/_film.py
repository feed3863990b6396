"""A finished attempt as frames, for its replay."""

from collections.abc import Iterable
from typing import NamedTuple

from ._attempt import Attempt, Turn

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
