"""Boards that many tests share."""

from hypothesis import strategies as st

from webapp.engine import Layout

# Two mines in the top row. A click on (4,4) opens 22 cells and leaves (0,1) as the last safe one.
F = Layout.from_rows(["*=*==", "=====", "=====", "=====", "====="])


@st.composite
def layouts(draw, max_side=12):
    width, height = draw(st.integers(2, max_side)), draw(st.integers(2, max_side))
    cells = range(width * height)
    mines = draw(st.sets(st.sampled_from(cells)))
    start = draw(st.sampled_from([None, *(cell for cell in cells if cell not in mines)]))
    return Layout.from_cells(width, height, mines, start)
