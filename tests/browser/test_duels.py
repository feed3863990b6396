import re

import pytest
from playwright.sync_api import expect

from tests.servers import Server


def start(table, minesweeper):
    minesweeper.set_clock("2030-01-01T10:00")
    table.open("/").page.get_by_role("navigation", name="Today").get_by_text("Duel").click()
    table.button("Start duel").click()
    table.expect_status("playing")
    return table.page.get_by_role("region", name="Opponent")


def test_a_duel_is_won_and_leads_to_its_review_and_the_next(phone, minesweeper):
    opponent, page = start(phone, minesweeper), phone.page
    expect(opponent).to_contain_text("You 1000 provisional Bot")
    lanes, grid = opponent.bounding_box(), phone.grid.bounding_box()
    assert lanes["y"] + lanes["height"] <= grid["y"]
    phone.win(after=10)
    expect(page.get_by_role("region", name="Result")).to_contain_text("You won by")
    expect(page.locator("#rating")).to_have_text(re.compile("^1[2-5][0-9][0-9]$"))
    page.get_by_role("link", name="Decided after").click()
    page.wait_for_url("**/replay?step=*")
    page.go_back()
    phone.button("Next duel").click()
    phone.expect_status("playing")


def test_a_reload_resumes_and_a_beaten_player_may_finish(table, minesweeper):
    opponent, states = start(table, minesweeper), table.states()
    minesweeper.advance(400)
    table.page.reload()
    expect(table.page.get_by_text("Your opponent has finished.")).to_be_visible()
    expect(opponent).to_contain_text("Your opponent leads")
    assert table.states() == states
    table.win()
    expect(table.page.get_by_role("region", name="Result")).to_contain_text("You lost by")
    expect(table.button("Next duel")).to_have_count(1)
    table.page.get_by_role("link", name="Review", exact=True).click()
    expect(table.page.get_by_role("heading", level=1)).to_contain_text("lost after")
    expect(table.open("/stats").page.get_by_role("region", name="History")).to_contain_text("lost")
    assert ",duel,lost," in table.page.request.get("/stats.csv").text()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_countdown_ends_by_itself_on_an_ordinary_server(new_table, tmp_path, has_scripts):
    with Server(DATA_DIR=tmp_path) as server:
        table = new_table(java_script_enabled=has_scripts).open(f"{server.url}/duel")
        table.button("Start duel").click()
        table.expect_status("ready")
        table.expect_status("playing")
        table.page.locator("[data-state=covered]").first.click()
        expect(table.page.locator("#sync")).to_have_attribute("data-seen", "2")
        table.page.close()
