"""A quick second press at the same spot. The clock stands, so that load cannot make one slow."""

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.browser.test_touch import EXPERT, stop_time
from tests.visitor import board_path
from webapp.engine import Layout

# It fills a phone's screen, so that cards lie over it. Any cell below the mines wins.
TALL = Layout.from_cells(9, 16, range(9))


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def new_board_spot(table):
    table.expect_status("won")
    return middle(table.button("New board"))


@pytest.fixture(params=["tap", "click"])
def press(request, phone):
    return phone.page.touchscreen.tap if request.param == "tap" else phone.page.mouse.click


def test_a_double_press_on_the_curtain_only_resumes(phone, press):
    stop_time(phone, F)
    phone.click(24)
    x, y = phone.centre(1)
    phone.button("Pause").click()
    phone.expect_status("paused")
    press(x, y)
    phone.expect_moves(3)
    press(x + 3, y - 3)
    phone.expect_moves(3)
    phone.page.clock.run_for(500)
    press(x, y)
    phone.expect_status("won")


def test_a_double_press_on_a_cards_close_opens_no_cell(phone, press):
    stop_time(phone, EXPERT)
    phone.button("Zoom").click()
    phone.click(0)
    phone.button("Hint").click()
    spot = middle(phone.button("Close"))
    press(*spot)
    beneath = phone.page.evaluate("([x, y]) => document.elementFromPoint(x, y).role", spot)
    assert beneath == "gridcell"
    press(*spot)
    phone.expect_moves(2)


def test_a_double_press_wins_or_deals_but_not_both(phone, press):
    stop_time(phone, TALL)
    phone.click(80)
    retry = board_path(TALL) + "?retry=1"
    phone.open(retry, 80).open(retry, 80)  # the third win has an offer on its sheet
    spot = new_board_spot(phone.open(retry, 80))
    phone.open(retry).page.clock.run_for(500)
    press(*spot)
    assert new_board_spot(phone) == pytest.approx(spot, abs=10)
    press(*spot)
    phone.expect_moves(1)
    phone.expect_status("won")

    phone.page.clock.run_for(500)
    press(*spot)
    phone.expect_status("ready")
    press(*spot)
    phone.expect_moves(0)
    press(*phone.centre(0))
    phone.expect_moves(1)


def test_a_second_press_on_the_page_that_the_first_loaded_is_dropped(phone, press):
    stop_time(phone, F)
    phone.open_levels()
    spot = middle(phone.page.get_by_role("link", name="Expert"))
    press(*spot)
    phone.page.wait_for_url("**/new?width=30*")
    press(*spot)
    phone.expect_moves(0)
    phone.page.clock.run_for(500)
    press(*spot)
    phone.expect_moves(1)


def test_a_second_press_on_the_same_cell_or_button_acts(table):
    stop_time(table, F)
    table.click(5)
    table.click(5)
    table.cell(0).dblclick(button="right")
    table.cell(5).dblclick()
    table.expect_moves(6)
    table.button("Pause").click()
    table.expect_status("paused")
    table.button("Resume").click()
    table.expect_moves(8)


def test_a_button_acts_again_on_the_page_that_it_loaded(table):
    stop_time(table, "/gecko?random=1")
    for _ in range(2):
        with table.page.expect_navigation():
            table.button("Random wall").click()
    expect(table.page.locator("#total")).to_be_visible()
