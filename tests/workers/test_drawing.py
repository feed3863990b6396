"""Drawing is the heavy work that stays in the server's own process."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.visitor import Visitor
from webapp.engine import Size
from webapp.web.http.visits import wait_for_turn_to_draw


def test_a_large_board_waits_for_another_even_if_that_fails_and_a_small_one_does_not(app):
    def cells_drawn(width, height):
        page = Visitor(app).get(f"/new?width={width}&height={height}&mines=99")
        return page.text.count('role="gridcell"')

    for size in ((60, 50), (30, 16)):
        cells_drawn(*size)  # so that no template is still to be compiled
    with ThreadPoolExecutor(2) as threads:
        with pytest.raises(ZeroDivisionError), app.test_request_context():
            wait_for_turn_to_draw(Size(100, 100, 1))
            large = threads.submit(cells_drawn, 60, 50)
            assert threads.submit(cells_drawn, 30, 16).result(30) == 480
            assert not wait([large], 0.5).done
            raise ZeroDivisionError
        assert large.result(30) == 3000
