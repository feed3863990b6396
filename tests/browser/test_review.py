import pytest
from playwright.sync_api import expect

from tests.formats.replay_files import avf
from webapp.engine import Layout

# From the bottom row, cell 2 is provably safe, while cell 0 is a guess and cell 4 a mine.
ROW = Layout.from_rows(["=*==*==*", "========", "========"])


def review_of_a_guess(table):
    table.open(ROW, 22, 0, 4)
    table.page.get_by_role("link", name="Review").click()
    table.page.wait_for_url("**/replay")
    return table.page.get_by_role("list", name="Moments")


def test_the_result_card_gets_the_reviews_line(table):
    table.open(ROW, 22, 0, 4)
    expect(table.page.get_by_role("region", name="Result")).to_contain_text("1 needless guess.")


@pytest.mark.parametrize("screen", ["table", "phone"])
def test_a_moment_shows_its_cells_keeps_its_address_and_can_be_tried(request, screen):
    table = request.getfixturevalue(screen)
    review_of_a_guess(table).get_by_role("link", name="A needless guess").click()
    table.page.wait_for_url("**/replay?step=1")
    table.page.reload()
    expect(table.cell(0)).to_have_attribute("data-hint", "tried")
    expect(table.grid.locator("[data-hint=safe]")).to_have_count(1)
    table.page.locator("li[aria-current]").get_by_text("Why?").click()
    expect(table.grid.locator("[data-hint=clue]").first).to_be_visible()
    table.button("Try it").click()
    table.expect_status("playing")
    table.expect_state(0, "covered")


def test_keys_go_from_moment_to_moment_and_speak_it(table):
    review_of_a_guess(table)
    table.page.wait_for_load_state()
    for key, spoken in (("b", "needless guess"), ("n", "provable mine"), ("b", "needless guess")):
        table.page.keyboard.press(key)
        expect(table.announcer).to_contain_text(spoken)


def test_without_scripts_the_moments_are_links(new_table):
    table = new_table(java_script_enabled=False)
    review_of_a_guess(table).get_by_role("link", name="A needless guess").click()
    expect(table.cell(0)).to_have_attribute("data-hint", "tried")


def test_a_desktop_replay_leads_to_its_review_without_its_name(table):
    page, data = table.open("/import").page, avf(ROW.rows(), "L22@0 L0@500 L4@900", 910)
    upload = {"name": "game.avf", "mimeType": "", "buffer": data}
    page.get_by_label("choose a file").set_input_files(upload)
    table.button("Import").click()
    expect(page.locator("li[data-verdict=needless-guess]")).to_have_count(1)
    expect(page.get_by_role("main")).to_contain_text("Upload")
    assert "Ada" not in page.content()
