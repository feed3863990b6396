"""Presses every kind of control once. Each must change something, and log no error."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.tour import BEGIN, Tour
from tests.visitor import over_http

CONTROLS = Path(__file__).with_name("controls.js").read_text()
KINDS, PRESS = "controls.kinds()", "kind => controls.press(kind)"
POSITION = "3x3x1\n01H\n01H\n01H"
OTHER_PAGES = ("/", "/learn", "/learn/1-2-1", "/together", "/stats", "/best", "/devices", "/gecko")


def press_all(table, open_page, pressed):
    """Returns the controls that did nothing. The page is opened again for one that has gone."""

    idle, kinds = [], None
    for _ in range(2):
        open_page()
        table.page.evaluate(CONTROLS)
        kinds = [kind for kind in kinds or table.page.evaluate(KINDS) if kind not in pressed]
        for kind in kinds:
            if (has_worked := table.page.evaluate(PRESS, kind)) is not None:
                pressed.add(kind)
                idle += [] if has_worked else [kind]
        # The second pass begins with those that an earlier press took away.
        if not (kinds := [kind for kind in reversed(kinds) if kind not in pressed]):
            break
    return idle


@pytest.fixture(scope="session")
def pressed():
    """The kinds that have been pressed, so that each test spends its time on new ones."""
    return set()


@pytest.mark.parametrize("is_finished", [False, True], ids=["running", "finished"])
def test_every_control_of_a_game_does_something(
    table, minesweeper, server_database, pressed, is_finished
):
    tour = Tour(over_http(urlsplit(minesweeper.url)), server_database, minesweeper.advance)
    tabs = [begin(tour, is_finished) for begin in BEGIN.values()]
    cookie = tour.owner.cookie()
    table.page.context.add_cookies(
        [{"name": cookie.key, "value": cookie.value, "url": minesweeper.url}]
    )
    pages = [tab.url + end for tab in tabs for end in ("/replay", "?show=share")] + tour.addresses
    for address in (each for each in pages if tour.owner.get(each).status_code == 200):
        assert press_all(table, lambda address=address: table.open(address), pressed) == []


def test_every_control_of_the_other_pages_does_something(table, pressed):
    def import_position():
        table.open("/import").page.get_by_role("textbox", name="Paste").fill(POSITION)
        with table.page.expect_navigation():
            table.button("Import and play").click()

    assert press_all(table, import_position, pressed) == []
    for address in (*OTHER_PAGES, "/import", "/help"):
        assert press_all(table, lambda address=address: table.open(address), pressed) == []
