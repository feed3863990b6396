"""Which cells of a board touch which. Every neighbour in Python is worked out from here."""

_REACH = 2  # two numbers this far apart can still share a cell


class Geometry:
    """Moves and widens sets of cells, held in an integer with `bits` bits for each cell."""

    def __init__(self, width: int, height: int, bits: int) -> None:
        self._bits, self._row = bits, bits * width
        self._all_bits = (1 << self._row * height) - 1
        self.everything = self._all_bits // ((1 << bits) - 1)
        first_column = self._all_bits // ((1 << self._row) - 1)
        self._may_move = {
            right: first_column * sum(1 << bits * x for x in range(width) if 0 <= x + right < width)
            for right in range(-_REACH, _REACH + 1)
        }
        self._has_left, self._has_right = self._may_move[-1], self._may_move[1]

    def shift(self, cells: int, right: int, down: int) -> int:
        """The cells moved by up to two columns and any rows, without those that leave the board."""
        cells &= self._may_move[right]
        distance = down * self._row + right * self._bits
        return cells << distance & self.everything if distance > 0 else cells >> -distance

    def spread(self, cells: int) -> int:
        """The cells and all their neighbours."""
        bits, row = self._bits, self._row
        wide = cells | (cells & self._has_left) >> bits | (cells & self._has_right) << bits
        return (wide | wide >> row | wide << row) & self.everything


class Counters(Geometry):
    """Counts around every cell at once. A count takes at least four `bits`."""

    def in_blocks(self, cells: int) -> int:
        """For each cell, how many of `cells` lie in the 3×3 of which it is the middle."""
        bits, row = self._bits, self._row
        wide = cells + ((cells & self._has_left) >> bits) + ((cells & self._has_right) << bits)
        return (wide + (wide >> row) + (wide << row)) & self._all_bits
