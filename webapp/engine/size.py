from dataclasses import dataclass

from ._grid import Grid, shared_grid

MIN_SIDE = 2
MAX_SIDE = 100


class SizeError(ValueError):
    """An impossible board. `field` is "width", "height" or "mines".

    `Size` also gives the `value` that it refused, and the `least` and `most` that it takes.
    """

    value: object = None
    least: int | None = None
    most: int | None = None

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field

    @classmethod
    def outside(cls, field: str, value: object, least: int, most: int) -> "SizeError":
        error = cls(field, f"{field} must be a whole number from {least} to {most}, not {value!r}")
        error.value, error.least, error.most = value, least, most
        return error

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.field, *self.args), vars(self)


def _require(field: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise SizeError.outside(field, value, least, most)


@dataclass(frozen=True, slots=True)
class Size:
    """A board's sides and its number of mines, which on a given board may be none or all."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        _require("width", self.width, MIN_SIDE, MAX_SIDE)
        _require("height", self.height, MIN_SIDE, MAX_SIDE)
        _require("mines", self.mines, 0, self.area)

    @classmethod
    def custom(cls, width: int, height: int, mines: int) -> "Size":
        """A size to lay mines on: it has at least one mine and one safe cell."""
        _require("mines", mines, 1, cls(width, height, 0).area - 1)
        return cls(width, height, mines)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> int:
        return self.height // 2 * self.width + self.width // 2

    @property
    def grid(self) -> Grid:
        return shared_grid(self.width, self.height)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}/{self.mines}"


LEVELS = {"Beginner": Size(9, 9, 10), "Intermediate": Size(16, 16, 40), "Expert": Size(30, 16, 99)}
