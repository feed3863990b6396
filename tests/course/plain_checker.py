"""Checks a puzzle from its line of text alone. It imports nothing of the project."""

from itertools import combinations, permutations
from math import comb


class Board:
    def __init__(self, rows):
        signs = {(y, x): s for y, row in enumerate(rows.split("/")) for x, s in enumerate(row)}
        self.cells, self.mines = set(signs), {cell for cell, s in signs.items() if s in "F*"}
        self.opened, self.flagged, self.to_open = (
            {cell for cell, s in signs.items() if s == sign} for sign in ".Fo"
        )

    def around(self, cell):
        y, x = cell
        return {(y + i, x + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} & self.cells - {cell}

    def clues(self, opened, flagged):
        """Each as its unknown cells, and how many mines they hold."""
        unknown = {frozenset(self.around(at) - opened - flagged) for at in opened}
        return [(cells, len(cells & self.mines)) for cells in unknown if cells]


def given(clues, known):
    return [
        (cells - known.keys(), need - sum(known.get(cell, 0) for cell in cells))
        for cells, need in clues
    ]


def by_one(clues):
    return {c: int(need > 0) for cells, need in clues if need in (0, len(cells)) for c in cells}


def by_two(clues):
    found = {}
    for (one, need), (other, other_need) in permutations(clues, 2):
        if one & other and need - other_need == len(one - other):
            found |= dict.fromkeys(one - other, 1) | dict.fromkeys(other - one, 0)
    return found


def clashes(clues):
    while True:
        if any(not 0 <= need <= len(cells) for cells, need in clues):
            return True
        if any(a[0] & b[0] and a[1] - b[1] > len(a[0] - b[0]) for a, b in permutations(clues, 2)):
            return True
        if not (known := by_one(clues) or by_two(clues)):
            return False
        clues = given(clues, known)


def by_supposing(clues):
    cells = {cell for own, _ in clues for cell in own}
    return {c: 1 - mine for c in cells for mine in (0, 1) if clashes(given(clues, {c: mine}))}


def layouts(clues):
    """Every way to fill the clues' cells, as the set of mines."""
    if any(not 0 <= need <= len(cells) for cells, need in clues):
        return
    if not (clues := [clue for clue in clues if clue[0]]):
        yield frozenset()
        return
    cells, need = min(clues, key=lambda clue: comb(len(clue[0]), clue[1]))
    for mines in combinations(cells, need):
        for rest in layouts(given(clues, {cell: int(cell in mines) for cell in cells})):
            yield rest.union(mines)


def agreed(cells, ways):
    always, ever = frozenset.intersection(*ways), frozenset.union(*ways)
    return dict.fromkeys(always, 1) | dict.fromkeys(cells - ever, 0)


def by_all(clues):
    return agreed({cell for own, _ in clues for cell in own}, list(layouts(clues)))


def by_counting(clues, unknown, left):
    beside = {cell for own, _ in clues for cell in own}
    far = unknown - beside
    ways = [way for way in layouts(clues) if 0 <= left - len(way) <= len(far)]
    spare = {left - len(way) for way in ways}
    sure = dict.fromkeys(far, int(spare != {0})) if spare in ({0}, {len(far)}) else {}
    return agreed(beside, ways) | sure


TOOLS = ("one", "two-clues", "chains", "nested", "counting")


def solve(board, tools):
    """Use the simplest of the first so many tools until none helps.

    Returns the cells that were opened, and for each use of a tool but the first, its number.
    """
    opened, flagged, uses = set(board.opened), set(board.flagged), []
    while True:
        clues, unknown = board.clues(opened, flagged), board.cells - opened - flagged
        for number, tool in enumerate((by_one, by_two, by_supposing, by_all, by_counting)[:tools]):
            count = (unknown, len(board.mines - flagged)) if tool is by_counting else ()
            if found := tool(clues, *count):
                uses += [number] * (number > 0 and not board.to_open <= opened)
                break
        else:
            return opened - board.opened, uses
        assert all((cell in board.mines) == mine for cell, mine in found.items())
        opened |= {cell for cell, mine in found.items() if not mine}
        flagged |= {cell for cell, mine in found.items() if mine}


def check(line):
    """Assert that a puzzle is what it says, and return a measure of its work."""
    theme, _rating, rows = line.split()
    board, needed = Board(rows), TOOLS.index(theme)
    assert not by_one(board.clues(board.opened, board.flagged))
    assert solve(board, len(TOOLS))[0] == board.to_open != set()
    assert solve(board, needed)[0] != board.to_open
    opened, uses = solve(board, needed + 1)
    assert opened == board.to_open
    return sum(work_of(board, use) for use in uses)


def work_of(board, use):
    """Counting is more work the more clues there are to add up."""
    return (0, 1, 4, 9, len(board.clues(board.opened, board.flagged)) / 2)[use]
