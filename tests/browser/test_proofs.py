"""Proofs in steps, in a hint and in a puzzle."""

import pytest
from playwright.sync_api import expect

from webapp.course.puzzles import stock
from webapp.solver import choose_cells

NESTED = next(each for each in stock().values() if each.theme == "nested")
FITS = """() => {
  const sheet = document.getElementById("sheet").getBoundingClientRect();
  return [...document.querySelectorAll("[aria-current=step], .proof button")]
    .map((part) => part.getBoundingClientRect())
    .every(({ top, bottom }) => top >= sheet.top && bottom <= sheet.bottom);
}"""


@pytest.mark.parametrize("locale", ["en", "de"])
def test_a_failed_puzzle_is_proved_a_step_at_a_time_on_a_small_phone(new_table, locale):
    table = new_table(viewport={"width": 375, "height": 553}, locale=locale)
    table.open(f"/puzzles/{NESTED.id}", NESTED.cells("*").bit_length() - 1).expect_status("lost")
    onward, ghosts = table.page.locator("[data-turns-by='1']"), []
    while onward.get_attribute("aria-disabled") is None:
        onward.click()
        assert table.page.evaluate(FITS)
        ghosts.append(table.grid.locator("[data-ghost=mine], [data-ghost=safe]").count())
        spoken_of = table.page.locator("[aria-current=step] .chip[data-hint=clue]")
        assert table.grid.locator("[data-hint=clue]").count() <= spoken_of.count()
    assert max(ghosts) > 1 and ghosts[-1] == 0


def test_a_solved_puzzle_raises_the_rating_and_leads_to_the_next(table):
    page = table.open(f"/puzzles/{NESTED.id}").page
    expect(page.locator("#rating")).to_have_text("1000")
    position, seen = NESTED.exercise().position, table.states()
    while NESTED.cells("o") & ~position.opened:
        cell = choose_cells(position.view())[0]
        table.click(cell)
        position = position.play(("r", cell))
    table.expect_status("won")
    assert int(page.locator("#rating").text_content()) > 1000
    table.button("Next puzzle").click()
    table.expect_status("playing")
    assert table.states() != seen


def test_a_hint_outlives_a_reload_and_a_change_of_language(table):
    page = table.open("/drill").page
    table.button("Hint").click()
    expect(page.locator("[data-advice]")).to_be_visible()
    page.reload()
    table.button("Settings").click()
    page.get_by_label("Language").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("[data-advice]")).to_be_visible()
    expect(table.grid.locator("[data-hint=safe]").first).to_be_visible()
