"""Positions for the solver's tests, and slow but obvious answers to check it against."""

from itertools import combinations
from random import Random

from hypothesis import strategies as st

from webapp.engine import Action, Game, Layout, Move, Size, Status, View, lay_mines
from webapp.solver.wording import pointed


def view_from(picture, mines, status=Status.PLAYING):
    rows = picture.split()
    return View(Size(len(rows[0]), len(rows), mines), "".join(rows), status)


def reveal(game, cells):
    for cell in cells:
        game = game.play(Move(Action.REVEAL, cell))
    return game


def fitting_layouts(view):
    """Every layout that fits, found by trying them all."""
    size = view.size
    clues = [(size.grid.around(at), int(n)) for at, n in enumerate(view.cells) if n.isdigit()]
    covered = [1 << cell for cell, symbol in enumerate(view.cells) if not symbol.isdigit()]
    return [
        Layout(size.width, size.height, mines)
        for mines in map(sum, combinations(covered, size.mines))
        if all((around & mines).bit_count() == number for around, number in clues)
    ]


def true_chances(view):
    layouts = fitting_layouts(view)
    return tuple(
        None if symbol.isdigit() else sum(fit.mines >> cell & 1 for fit in layouts) / len(layouts)
        for cell, symbol in enumerate(view.cells)
    )


@st.composite
def small_games(draw, most_covered=13):
    """Unfinished games with any cells open and any flagged, rightly or not."""
    rng = Random(draw(st.integers(0, 2**32)))
    width, height = rng.randint(2, 6), rng.randint(3, 5)
    covered = rng.sample(range(width * height), min(width * height - 1, most_covered))
    covered = covered[rng.randrange(3) :]
    layout = Layout.from_cells(width, height, covered[: rng.randint(1, len(covered) * 2 // 3)])
    grid = layout.size.grid
    flags = grid.pack(rng.sample(covered, rng.choice([0, 0, 1, 3])))
    return Game(layout.size, layout, opened=grid.everything ^ grid.pack(covered), flagged=flags)


def scattered(size, is_open, seed=1):
    """A random layout with the safe cells open wherever `is_open(row, column, rng)` says."""
    rng = Random(seed)
    layout = lay_mines(size, None, rng)
    cells = [cell for cell in range(size.area) if is_open(*divmod(cell, size.width), rng)]
    return Game(size, layout, opened=size.grid.pack(cells) & layout.safe)


def lattice(side=100):
    """Clues on every other row and column, all linked in two dimensions: too wide to count."""
    size = Size(side, side, side * side * 2 // 5)
    spots = {cell for cell in range(size.area) if cell % side % 2 and cell // side % 2}
    mines = Random(1).sample(sorted(set(range(size.area)) - spots), size.mines)
    return Game(size, Layout.from_cells(side, side, mines), opened=size.grid.pack(spots))


def follow(game, advice):
    """Do what a hint says: flag its mines, and open its safe cells and its guess."""
    opens = advice.safe + advice.guess
    for cell in advice.mines + opens:
        if bool(game.flagged >> cell & 1) == (cell in opens):
            game = game.play(Move(Action.FLAG, cell))
    return reveal(game, opens)


def shown(facts):
    """The sentences of a page, with each mark in brackets."""
    return " ".join(
        "".join(part if isinstance(part, str) else f"[{part.mark.label}]" for part in sentence)
        for sentence in pointed(facts).sentences
    )
