from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.gecko import best_path

walls = st.integers(1, 4).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(1, 20), min_size=width, max_size=width), min_size=1, max_size=5
    )
)


@given(walls)
def test_the_path_is_the_best_of_all_legal_paths(wall):
    totals = {
        columns: sum(row[column] for row, column in zip(wall, columns, strict=True))
        for columns in product(range(len(wall[0])), repeat=len(wall))
        if all(abs(upper - lower) <= 1 for upper, lower in pairwise(columns))
    }
    path = best_path(wall)
    assert path.total == totals[tuple(path.columns)] == max(totals.values())


@pytest.mark.parametrize("wall", [[], [[]], [[1, 2], [3]]])
def test_a_wall_is_a_rectangle(wall):
    with pytest.raises(ValueError, match="rows of equal length"):
        best_path(wall)
