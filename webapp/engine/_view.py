"""What the player sees. Pages and the solver get only this, so they cannot leak or peek."""

from dataclasses import dataclass
from enum import StrEnum

from .size import Size


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    WON = "won"
    LOST = "lost"

    @property
    def is_over(self) -> bool:
        return self is Status.WON or self is Status.LOST


@dataclass(frozen=True, slots=True)
class View:
    """A board as its player sees it. `cells` has a character a cell, in reading order.

    `0` to `8` is an open cell, `#` a covered one, `F` a flag and `?` a question mark. After a loss,
    `*` is a mine, `X` a mine that was hit and `W` a wrong flag.
    """

    size: Size
    cells: str
    status: Status = Status.PLAYING
    start: int | None = None

    def __post_init__(self) -> None:
        # Statuses are compared with `is`, so a plain string is turned into the enum.
        object.__setattr__(self, "status", Status(self.status))

    @property
    def mines_left(self) -> int:
        return self.size.mines - self.cells.count("F") - self.cells.count("W")

    def rows(self) -> list[str]:
        width = self.size.width
        return [self.cells[first : first + width] for first in range(0, len(self.cells), width)]

    def __str__(self) -> str:
        return "\n".join(self.rows())
