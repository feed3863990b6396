"""Proofs in steps, in a hint and in a puzzle."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from webapp.course.puzzles import stock
from webapp.engine import LEVELS, Game, Move
from webapp.solver import choose_cells, generate, hint
from webapp.solver.wording import in_steps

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
    table.page.locator("#exercise [value=hint]").click()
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


def board_with_a_long_hint():
    """A hard board, and the clicks up to a position whose hint has several steps."""
    layout = generate(LEVELS["Intermediate"], Random(2), difficulty="hard")
    game, clicks = Game.from_layout(layout).play(Move("r", layout.start)), [layout.start]
    while len(in_steps(facts := hint(game.view(), seconds=60, near=clicks[-1]).facts)) < 5:
        clicks.append(facts.targets[0])
        game = game.play(Move("r", clicks[-1]))
    return layout, clicks


@pytest.mark.parametrize("size", [(390, 664), (360, 640), (375, 553), (640, 360)], ids=str)
def test_a_hints_buttons_stay_in_place_and_whole_and_the_board_moves_instead(new_table, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    table, (layout, clicks) = new_table(viewport=viewport, has_touch=True), board_with_a_long_hint()
    table.without_guide().open(layout).click_all(clicks)
    table.settle().button("Hint").click()
    onward, places = table.button("Next step"), set()
    is_on_top = """(element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return [top + 3, y, bottom - 3].every((at) => document.elementFromPoint(x, at) === element);
    }"""
    while True:
        places.add(tuple(onward.bounding_box().values()))
        assert onward.evaluate(is_on_top)
        marked = table.grid.locator("[data-hint]").all()
        assert not marked or any(cell.evaluate(is_on_top) for cell in marked)
        if onward.get_attribute("aria-disabled"):
            break
        onward.tap()
    assert len(places) == 1


def test_a_failed_puzzle_goes_on_and_its_answer_outlives_a_reload_back_and_a_language(table):
    page = table.open("/puzzles").page
    layout_before = table.states()
    puzzle = stock()[page.locator("#game").get_attribute("data-action").split("/")[-1]]
    table.click(puzzle.cells("*#").bit_length() - 1)
    table.expect_status("lost")
    assert table.states() == layout_before
    expect(table.grid.locator("[data-hint=safe]")).to_have_count(0)
    table.button("Show the answer").click()
    answer = table.grid.locator("[data-hint=safe]").first
    expect(answer).to_be_visible()
    page.reload()
    expect(answer).to_be_visible()
    table.button("Next puzzle").click()
    table.expect_status("playing")
    page.go_back()
    table.button("Settings").click()
    page.get_by_label("Language").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    safe = int(answer.get_attribute("id")[1:])
    page.locator(f"#c{safe}").press("Enter")
    expect(table.cell(safe)).to_have_attribute("data-state", re.compile("[0-8]"))
    table.expect_status("lost")


def test_notes_suppose_show_the_number_that_objects_and_cost_nothing(table):
    page = table.open("/learn/supposing").page
    ghosts, conflicts = (table.grid.locator(f"[data-{name}]") for name in ("ghost", "conflict"))
    states = table.states()
    table.button("Notes").click()
    table.cell(10).click()
    expect(table.cell(10)).to_have_attribute("data-ghost", "mine")
    expect(conflicts).to_have_count(0)
    table.cell(4).click()
    expect(table.cell(5)).to_have_attribute("data-conflict", "over")
    table.button("Notes").click()
    for cell in (4, 10, 11, 11):
        table.cell(cell).focus()
        page.keyboard.press("s")
    expect(table.grid.locator("[data-ghost=safe]")).to_have_count(3)
    expect(table.cell(5)).to_have_attribute("data-conflict", "under")
    expect(table.announcer).to_contain_text("too few mines")
    table.button("Wipe").click()
    expect(ghosts.or_(conflicts)).to_have_count(0)
    assert (table.states(), table.stored_game()) == (states, None)


def test_a_mistake_on_expert_is_shown_with_its_move_at_a_size_for_fingers(phone):
    layout = generate(LEVELS["Expert"], Random(3), no_guess=True)
    grid, opened = layout.size.grid, Game.from_layout(layout).play(Move("r", layout.start)).opened
    mine = grid.unpack(layout.mines & grid.spread(opened))[0]
    phone.without_guide().open(layout, layout.start, mine)
    expect(phone.page.locator("#review-line")).not_to_be_empty()
    phone.open("/drill?pattern=mistakes")
    expect(phone.cell(mine)).to_have_attribute("data-hint", "tried")
    for cell in phone.grid.locator("[data-hint]").all():
        expect(cell).to_be_in_viewport(ratio=1)
        assert cell.bounding_box()["width"] >= 36
