"""Makes fresh positions in which only one pattern proves a cell safe."""

from random import Random

from webapp.engine import Game, Layout, Status
from webapp.solver.facts import Pattern
from webapp.solver.proving.known_layout import proved_by_one_clue
from webapp.solver.teaching import simple_steps

from ._exercise import Exercise, setup_for

# The covered cells that face a pattern's clues, and one more at each end. Left to chance, the
# longer patterns would take hundreds of boards to turn up.
_WALLS = {
    Pattern.ONE_ONE: ("=*==", "==*="),
    Pattern.ONE_TWO: ("=*=*", "==**"),
    Pattern.ONE_TWO_ONE: ("=*=*=",),
    Pattern.ONE_TWO_TWO_ONE: ("==**==",),
}
_WIDTHS, _HEIGHTS = (6, 7, 8), (5, 6, 7)
_OPEN_DENSITY, _COVERED_DENSITY = 0.05, 0.3


def drill(pattern: Pattern | None, rng: Random) -> Exercise:
    """Make a position in which no single clue proves anything, and two show this pattern, once.

    With None, the pattern is chosen at random.
    """
    pattern = Pattern(pattern or rng.choice(list(Pattern)))
    while True:
        game = _after_single_clues(*_layout_with_wall(rng.choice(_WALLS[pattern]), rng))
        if game.status is not Status.PLAYING:
            continue
        found = {(step.pattern, step.safe) for step in simple_steps(game.view())}
        if len(found) == 1:
            ((shown, safe),) = found
            if shown is pattern and safe and game.layout:
                setup = setup_for(game.layout, game.opened, game.flagged)
                return Exercise(game.layout, setup, to_open=game.size.grid.pack(safe), to_flag=0)


def _layout_with_wall(wall: str, rng: Random) -> tuple[Layout, int]:
    """A layout with a clearing that ends at the wall, turned any way, and the clearing's cells."""
    width, height = rng.choice(_WIDTHS), rng.choice(_HEIGHTS)
    top, left = rng.randint(2, height - 2), rng.randint(-1, width - len(wall))
    across = range(left - rng.randint(0, 1), left + len(wall) + rng.randint(0, 1))
    mirrored, flipped, turned = (rng.random() < 0.5 for _ in range(3))
    mines = clearing = 0
    for row in range(height):
        for column in range(width):
            is_clear = row < top and column in across
            if row == top and 0 <= column - left < len(wall):
                is_mine = wall[column - left] == "*"
            else:
                is_mine = rng.random() < (_OPEN_DENSITY if is_clear else _COVERED_DENSITY)
            x = width - 1 - column if mirrored else column
            y = height - 1 - row if flipped else row
            cell = x * height + y if turned else y * width + x
            mines |= is_mine << cell
            clearing |= (is_clear and not is_mine) << cell
    return Layout(*((height, width) if turned else (width, height)), mines), clearing


def _after_single_clues(layout: Layout, opened: int) -> Game:
    """The position once all that one clue at a time shows is opened or flagged."""
    grid = layout.size.grid
    left = grid.everything ^ opened
    while proved := proved_by_one_clue(grid, opened, left & layout.mines, left & layout.safe):
        opened, left = opened | proved & layout.safe, left ^ proved
    return Game(layout.size, layout, opened, flagged=layout.mines & ~left)
