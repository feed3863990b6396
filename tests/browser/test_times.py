"""A game's own time, which its page keeps, and what may not start the table's clock."""

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.browser.test_away import SET_HIDDEN
from tests.browser.test_instant import BOARD, OPENING, cut_line
from webapp.storage.games import load_game


@pytest.fixture
def pass_time(table):
    """Stops the page's clock, and then moves it on by seconds."""
    table.page.clock.install()
    return lambda seconds: table.page.clock.fast_forward(1000 * seconds)


def own_seconds(table):
    """The clock runs on at its own pace too, so only tens of seconds are compared."""
    table.settle()
    return table.stored_game().attempt.own.ms // 10_000 * 10


def test_an_outage_before_the_last_click_adds_nothing(table, pass_time):
    mend = cut_line(table.open(F, 24))
    pass_time(20)
    table.cell(1).click()
    pass_time(120)
    mend()
    table.expect_status("won")
    assert own_seconds(table) == 20


@pytest.mark.parametrize("fault", [cut_line, lambda table: table.hold_moves()], ids=["cut", "dead"])
def test_the_clock_stands_while_a_guess_waits_for_the_line(table, pass_time, fault):
    mend = fault(table.open(BOARD, *OPENING))
    table.expected_errors = "Failed to load"
    pass_time(20)
    table.cell(23).click()
    pass_time(10)
    expect(table.page.locator("#clock")).to_have_text(table.page.locator("#clock").text_content())
    assert 20 <= int(table.page.locator("#clock").text_content()) < 30
    mend()
    table.settle()
    pass_time(10)
    table.click(1, button="right")
    assert own_seconds(table) == 30


def test_the_clock_begins_when_the_first_cells_open(table, pass_time):
    mend = cut_line(table.open(F))
    table.cell(24).click()
    pass_time(3600)
    mend()
    table.expect_state(5, "1")
    pass_time(10)
    table.click(1)
    assert own_seconds(table) == 10


def test_the_clock_stands_behind_the_curtain_until_resume_is_answered(table, pass_time):
    table.open(F, 24).button("Pause").click()
    table.expect_status("paused")
    mend = cut_line(table)
    table.button("Resume").click()
    pass_time(60)
    mend()
    table.expect_status("playing")
    table.click(1)
    assert own_seconds(table) == 0


@pytest.mark.parametrize("is_hidden", [True, False], ids=["hidden", "visible"])
def test_the_clock_stands_after_its_page_is_closed(table, new_table, pass_time, is_hidden):
    url, again = table.open(F, 24).page.url, new_table(table.page.context)
    pass_time(20)
    if is_hidden:
        table.page.evaluate(SET_HIDDEN, True)
    table.open("/help")
    new_table().open(url).expect_status("paused")
    again.open(url).expect_status("playing")
    assert 20 <= int(again.page.locator("#clock").text_content()) < 30


def test_a_first_reveal_that_never_arrived_is_sent_only_by_its_own_game(table):
    table.open("/daily").page.evaluate("() => { fetch = () => Promise.reject(TypeError()) }")
    table.cell(0).click()
    expect(table.page.locator("#connection")).not_to_be_empty()
    daily = table.page.locator("#game").get_attribute("data-id")
    table.open(F, 24)
    assert load_game(table.database, daily) is None
    table.open("/daily").expect_status("playing")
    assert table.stored_game().id == daily


def test_a_hidden_page_holds_its_first_reveal_back(table, pass_time):
    mend = cut_line(table.open(F))
    table.cell(24).click()
    expect(table.page.locator("#connection")).not_to_be_empty()
    table.page.evaluate(SET_HIDDEN, True)
    pass_time(5)
    mend()
    pass_time(5)
    table.page.evaluate("fetch('/healthz').then(() => {})")
    assert table.stored_game() is None
    table.page.evaluate(SET_HIDDEN, False)
    table.expect_state(5, "1")


def test_a_reload_that_the_first_answer_overtakes_shows_the_game(table):
    table.open("/new", 40)
    # The browser asked for the address as it was before the answer changed it.
    table.page.evaluate("history.replaceState(null, '', '/new')")
    opened = table.states()
    table.page.evaluate("setTimeout(() => location.reload())")
    table.page.wait_for_url("**/game/*")
    assert table.states() == opened
