"""Drawing is the heavy work that stays in the server's own process."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from webapp.engine import LEVELS, Size
from webapp.web.http.visits import wait_for_turn_to_draw

LARGEST = Size(100, 100, 1)


def draw(app, size):
    with app.test_request_context():
        for _row in range(size.height):
            wait_for_turn_to_draw(size)
    return "drawn"


def test_a_large_board_waits_for_another_even_if_that_fails_and_a_small_one_does_not(app):
    with ThreadPoolExecutor(2) as threads:
        with pytest.raises(ZeroDivisionError), app.test_request_context():
            wait_for_turn_to_draw(LARGEST)
            large = threads.submit(draw, app, LARGEST)
            assert threads.submit(draw, app, LEVELS["Expert"]).result(30) == "drawn"
            assert not wait([large], 0.2).done
            raise ZeroDivisionError
        assert large.result(30) == "drawn"
