"""The table of difficulties, followed to the letter. It shares no code with the solver."""

from itertools import product


def plain_grade(rows, start, safe_cells):
    """The difficulty, or None if a guess is needed, and the cells as they show at the end.

    `safe_cells(cells)` gives the covered cells that are safe in every layout that fits.
    """
    width, flat = len(rows[0]), "".join(rows)
    mines = {cell for cell, symbol in enumerate(flat) if symbol == "*"}
    numbers, found, needed = {}, set(), set()

    def around(cell):
        row, column = divmod(cell, width)
        block = product(range(row - 1, row + 2), range(column - 1, column + 2))
        return {y * width + x for y, x in block if 0 <= y < len(rows) and 0 <= x < width} - {cell}

    def shown():
        return "".join(str(numbers.get(cell, "#")) for cell in range(len(flat)))

    near = [around(cell) for cell in range(len(flat))]
    proved = {start: False}
    while proved:
        for cell, is_mine in proved.items():
            assert is_mine == (cell in mines)
            if is_mine:
                found.add(cell)
            else:
                numbers[cell] = len(near[cell] & mines)
        unknown = set(range(len(flat))) - numbers.keys() - found
        if len(numbers) + len(mines) == len(flat):
            return next((d for d in ("hard", "medium") if d in needed), "easy"), shown()
        clues = [
            (near[at] & unknown, number - len(near[at] & found))
            for at, number in numbers.items()
            if near[at] & unknown
        ]
        proved = dict.fromkeys(unknown, False) if len(found) == len(mines) else one_clue(clues)
        if not proved:
            needed.add("medium")
            proved = two_clues(clues)
        if not proved:
            needed.add("hard")
            proved = dict.fromkeys(safe_cells(shown()), False)
    return None, shown()


def one_clue(clues):
    return {cell: need > 0 for cells, need in clues if need in (0, len(cells)) for cell in cells}


def two_clues(clues):
    """Tries every count of mines in the shared cells, so it leans on no pattern."""
    proved = {}
    for (one, need), (other, other_need) in product(clues, repeat=2):
        if shared := one & other:
            counts = {
                count
                for count in range(len(shared) + 1)
                if 0 <= need - count <= len(one - other)
                and 0 <= other_need - count <= len(other - one)
            }
            if len(counts) == 1:
                proved |= one_clue([(shared, *counts), (one - other, need - min(counts))])
    return proved
