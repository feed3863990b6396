import re

import pytest
from playwright.sync_api import expect

from webapp.engine import Layout

ONE_TWO_ONE = Layout.from_rows(["=*=*=", "=====", "====="])


def test_a_hint_names_its_pattern_and_stays_until_its_cells_are_dealt_with(table):
    table.open(ONE_TWO_ONE, 12).button("Hint").click()
    hint = table.page.locator("[data-advice]")
    expect(hint).to_have_attribute("data-pattern", re.compile("^1-"))
    expect(hint.get_by_role("link", name="Practise it")).to_be_visible()
    safe = table.grid.locator("[data-hint=safe][data-state=covered]")
    assert safe.count() > 1
    while safe.count():
        expect(hint).to_be_visible()
        safe.first.click()
        table.settle()
    expect(hint).to_have_count(0)
    expect(table.grid.locator("[data-hint]")).to_have_count(0)


def test_an_undo_takes_a_hint_away_with_the_number_that_it_may_rest_on(table):
    table.open(ONE_TWO_ONE, 12, 0).button("Hint").click()
    expect(table.page.locator("[data-advice]")).to_be_visible()
    table.button("Undo").click()
    expect(table.page.locator("[data-advice]")).to_have_count(0)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_lesson_stops_a_wrong_click_and_keeps_its_progress(new_table, has_scripts):
    table = new_table(java_script_enabled=has_scripts)
    page = table.open("/learn").page
    page.get_by_role("link", name="Begin the course").click()
    table.cell(14).click()
    expect(page.get_by_text("That move is not proved.")).to_be_visible()
    table.expect_state(14, "covered")
    for cell in (13, 17, 18, 19):
        table.cell(cell).click()
        expect(table.cell(cell)).not_to_have_attribute("data-state", "covered")
    page.get_by_role("link", name="Next lesson").click()
    page.wait_for_url("**/learn/flags")
    expect(table.open("/learn").page.get_by_role("link", name="(finished)")).to_have_count(1)


def test_a_drill_goes_on_to_its_next_position(phone):
    page = phone.open("/drill?pattern=1-2-1").page
    phone.button("Hint").tap()
    phone.grid.locator("[data-hint=safe]").first.tap()
    expect(page.get_by_role("region", name="Practice")).to_contain_text("0/1")
    page.get_by_role("link", name="Next position").tap()
    expect(page.get_by_role("region", name="Practice")).to_contain_text("2 of 10")
