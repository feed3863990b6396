"""What one clue proves, and what two prove together, for a whole board whose layout is known.

Knowing the mines makes the rules cheap. A clue is satisfied exactly when it touches no unproved
mine, and full exactly when it touches no unproved safe cell. A player can tell both by counting.
"""

from collections.abc import Iterator
from itertools import product

from webapp.engine import Grid

_BLOCK = list(product((-1, 0, 1), repeat=2))
_PARTNERS = sorted(
    (offset for offset in product(range(-2, 3), repeat=2) if 0 < sum(map(abs, offset)) < 4),
    key=lambda offset: offset[0] ** 2 + offset[1] ** 2,
)
# For each partner's offset: the part of a clue's 3×3 that the partner does not touch.
_UNSHARED = {
    (x, y): [(i, j) for i, j in _BLOCK if max(abs(i - x), abs(j - y)) > 1] for x, y in _PARTNERS
}


def proved_by_one_clue(grid: Grid, clues: int, mines: int, safe: int) -> int:
    """Return the set of cells that single clues prove, of the `mines` and `safe` cells left."""
    return grid.spread(clues & (grid.spread(mines) ^ grid.spread(safe))) & (mines | safe)


def proved_by_pairs(grid: Grid, clues: int, mines: int, safe: int) -> Iterator[int]:
    """Yield the sets of cells that pairs of clues prove, the closest pairs first.

    `mines` and `safe` are the cells not yet proved. Two clues settle the cells they do not share
    if one's are mines and the other's safe. That is all that two clues can prove, and hints use
    the same rule.
    """
    shift = grid.shift
    sees_safe = {(i, j): shift(safe, -i, -j) for i, j in _BLOCK}
    sees_mine = {(i, j): shift(mines, i, j) for i, j in _BLOCK}
    for (x, y), own in _UNSHARED.items():
        not_heavy = not_light = proved = 0
        for offset in own:
            not_heavy |= sees_safe[offset]
            not_light |= sees_mine[offset]
        if heavy := clues & ~not_heavy & shift(clues & ~not_light, -x, -y):
            light = shift(heavy, x, y)
            for i, j in own:
                proved |= shift(heavy, i, j) | shift(light, -i, -j)
            if proved := proved & (mines | safe):
                yield proved
