"""What every outage of the database must look like from outside."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.boards import F
from tests.visitor import Visitor, over_http

STATED_SECONDS = 10


def players(server, count):
    return [Visitor(over_http(server)).play(F, "r24") for _ in range(count)]


def timed(call, *arguments):
    began = time.monotonic()
    return call(*arguments), time.monotonic() - began


def assert_all_refused(server, tabs):
    """A move in each tab and /healthz, all at once."""
    health = partial(Visitor(over_http(server)).get, "/healthz")
    requests = [*(partial(tab.post, "m0") for tab in tabs), health]
    with ThreadPoolExecutor(len(requests)) as threads:
        answers = list(threads.map(timed, requests))
    assert {response.status_code for response, _ in answers} == {503}
    assert all("cannot reach its database" in response.text for response, _ in answers)
    assert max(seconds for _, seconds in answers) < STATED_SECONDS
