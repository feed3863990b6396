"""A slow line, a dropped answer and a tab that is really hidden."""

import socket
import time
import uuid
from threading import Thread

import pytest
from werkzeug import Response
from werkzeug.serving import make_server

from tests.boards import F
from tests.other_browsers.conftest import firefox
from tests.visitor import over_http


@pytest.fixture
def faults(table, server):
    """Puts a proxy before the server. Each function in the list is applied to one move's answer."""
    faults, forward = [], over_http(server)

    def proxy(environ, start_response):
        answer = Response.from_app(forward, environ)
        if faults and environ["REQUEST_METHOD"] == "POST":
            faults.pop(0)(environ["werkzeug.socket"])
        return answer(environ, start_response)

    line = make_server("127.0.0.1", 0, proxy, threaded=True)
    Thread(target=line.serve_forever, daemon=True).start()
    table.url = f"http://{uuid.uuid4().hex}.localhost:{line.port}"
    yield faults
    line.shutdown()


@pytest.mark.parametrize(
    "fault",
    [lambda _line: time.sleep(4), lambda line: line.shutdown(socket.SHUT_RDWR)],
    ids=["past the timeout", "dropped"],
)
def test_play_goes_on_after_an_answer_that_never_comes(table, faults, fault):
    table.open(F, 24).button("Flag mode").click()
    faults.append(fault)
    table.click(0)
    table.click(5)
    table.expect_status("won")
    assert (faults, table.attributes("#sync", "data-seen")) == ([], ["3"])


def test_the_clock_stands_while_its_page_is_left(table):
    table.open(F, 24).open("/help")
    time.sleep(4)
    table.driver.back()
    table.wait_for_load()
    table.expect_status("playing")
    assert int(table.all("#clock")[0].text) < 3


# WebKit's driver keeps every tab visible.
@pytest.mark.parametrize("driver", [firefox], indirect=True)
def test_the_clock_stands_while_its_tab_is_hidden(table):
    driver = table.open(F, 24).driver
    table.run("document.onvisibilitychange = () => (window.wasHidden ||= document.hidden)")
    game = driver.current_window_handle
    driver.switch_to.new_window("tab")
    time.sleep(4)
    driver.close()
    driver.switch_to.window(game)
    table.expect_status("playing")
    table.click(1)
    assert table.run("return window.wasHidden")
    assert int(table.all("#clock")[0].text) < 3
