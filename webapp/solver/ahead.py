"""The cells ahead of a player: covered, but proved safe by what is open or would then be open.

A page that holds their numbers can paint a click at once, and has learnt only what safe clicks
would have shown. The layout only makes the rules cheap, and never decides what is proved.
"""

from collections.abc import Mapping
from functools import lru_cache

from webapp.engine import Grid, Layout, Size

from .proving.known_layout import proved_by_one_clue, proved_by_pairs

# A larger board is searched only in the rows around the player, which bounds time and bytes.
_MOST_CELLS = 1500


def cells_ahead(
    layout: Layout, opened: int, steps: int, near: int = 0, *, floods: bool = True
) -> Mapping[int, int]:
    """Return the number of each cell ahead, in reading order.

    A step opens what is proved safe, with its floods. Only the first compares pairs of clues,
    which is most of the cost and rarely matters further on. `near` is the cell played last.
    """
    height = min(layout.height, _MOST_CELLS // layout.width)
    top = min(max(near // layout.width - height // 2, 0), layout.height - height)
    return _in_rows(layout, opened, steps, top, height, floods)


# The cache serves flags, which open nothing and so leave the same cells ahead.
@lru_cache(maxsize=512)
def _in_rows(
    layout: Layout, opened: int, steps: int, top: int, height: int, floods: bool
) -> Mapping[int, int]:
    width = layout.width
    grid, first = Size(width, height, 0).grid, top * width
    mines, opened = (cells >> first & grid.everything for cells in (layout.mines, opened))
    # A number in the first or last row of the part also counts mines outside it, so it cannot be
    # used.
    usable = grid.everything
    if top:
        usable &= usable << width
    if top + height < layout.height:
        usable &= grid.everything >> width

    zeros = usable & ~grid.spread(mines)
    known, unproved = opened & usable, grid.everything ^ opened
    for step in range(steps):
        unproved = _left_unproved(grid, known, unproved, mines, pairs=step == 0)
        safe = usable & ~(unproved | mines | known)
        if not safe:
            break
        known |= grid.flood(safe, through=zeros if floods else 0, within=usable & ~known)
        unproved &= ~known
    numbers = grid.neighbour_counts(mines).to_bytes(grid.area, "little")
    return {first + cell: numbers[cell] for cell in grid.unpack(known & ~opened)}


def _left_unproved(grid: Grid, clues: int, unproved: int, mines: int, *, pairs: bool) -> int:
    """Take from `unproved` all that follows from the clues, alone or also in pairs."""
    while True:
        unproved_mines, unproved_safe = unproved & mines, unproved & ~mines
        proved = proved_by_one_clue(grid, clues, unproved_mines, unproved_safe)
        if pairs and not proved:
            unsatisfied = clues & grid.spread(unproved_mines)
            for cells in proved_by_pairs(grid, unsatisfied, unproved_mines, unproved_safe):
                proved |= cells
        if not proved:
            return unproved
        unproved ^= proved
