import re

import pytest
from playwright.sync_api import expect

from tests.boards import F
from webapp.engine import Layout


@pytest.mark.parametrize("before", [(), ("Hint",), ("Probabilities",), ("Pause",), ("Share",)])
def test_the_fresh_board_needs_no_line_and_is_as_the_server_draws_it(table, before):
    table.expected_errors = "Failed to load resource"
    page = table.open(F, 24).page
    for name in before:
        table.button(name).click()
        expect(page.locator("#sync")).to_have_attribute("data-seen", "2")
    entries = page.evaluate("history.length")
    table.go_offline()
    table.button("New game").click()
    table.expect_status("ready")
    expect(page).to_have_url(re.compile("/new\\?width=5&height=5&mines=2$"))
    assert page.evaluate("history.length") == entries

    def seen():
        parts = (table.grid, page.locator(".bar"), page.locator("#tools"), page.locator("#sheet"))
        return [part.aria_snapshot() for part in parts], page.title()

    swapped = seen()
    page.context.set_offline(False)
    page.reload()
    assert seen() == swapped


def test_moves_that_wait_reach_the_old_game_and_clicks_the_new_one(table):
    old = table.open(F, 24).page.url
    release = table.hold_moves()
    for cell in (0, 2):
        table.cell(cell).click(button="right")
    table.page.keyboard.press("n")
    table.cell(7).click(button="right")
    with table.page.expect_response(lambda answer: "m2" in (answer.request.post_data or "")):
        release()
    table.expect_moves(1)
    assert table.states() == ["covered"] * 7 + ["flagged"] + ["covered"] * 17
    assert table.page.url != old
    table.open_levels()
    table.page.get_by_role("link", name="50% solved").click()
    expect(table.page).to_have_url(old)
    assert table.states()[:3] == ["flagged", "covered", "flagged"]


def test_no_guess_leaves_a_running_game_and_holds_for_the_next(table):
    position = table.open(F, 24).states()
    table.open_levels()
    table.button("No-guess").click()
    expect(table.page.get_by_role("link", name="Expert")).to_have_attribute(
        "href", re.compile("no_guess=1")
    )
    table.page.keyboard.press("Escape")
    assert table.states() == position
    expect(table.button("no guessing")).to_have_count(0)
    table.button("New game").click()
    table.click(12)
    expect(table.button("no guessing")).to_be_visible()


def test_a_difficulty_shows_only_with_no_guess_and_deals_an_untouched_board_again(table):
    table.open("/new").open_levels()
    expect(table.button("Hard")).to_be_hidden()
    table.button("No-guess").click()
    table.button("Hard").click()
    table.page.wait_for_url("**/new?*no_guess=1&difficulty=hard")
    table.page.keyboard.press("Escape")
    table.click(40)
    expect(table.page.locator("#level")).to_contain_text("hard logic")


@pytest.mark.parametrize("place", ["menu", "stats"])
def test_an_unfinished_game_is_dismissed_where_it_is_listed(table, place):
    for mines in ([0, 2], [0, 3]):
        table.open(Layout.from_cells(5, 5, mines), 24)
    table.open("/stats") if place == "stats" else table.open("/new").open_levels()
    for left in (1, 0):
        table.button("Dismiss").last.click()
        expect(table.page.get_by_role("link", name="solved")).to_have_count(left)
    expect(table.page.get_by_role("heading", name="Unfinished games")).to_have_count(0)


def test_strict_takes_the_place_of_no_guess_in_the_level_menu_and_holds_for_new_games(table):
    page = table.open("/").page
    table.open_levels()
    table.button("Strict").click()
    page.wait_for_url("**/new?*mines=10&strict=1")
    page.keyboard.press("Escape")
    table.click(40)
    page.reload()
    table.button("New game").click()
    expect(page.locator("#strict-mark")).to_be_visible()
    page.wait_for_url("**/new?*mines=10&strict=1")
