from random import Random

from playwright.sync_api import expect

from tests.visitor import board_path
from webapp.engine import LEVELS, Layout, lay_mines
from webapp.solver import analyse


def test_sound_forced_guesses_share_one_row(table):
    # Two lone 50/50s, each guessed well.
    rows = ["*=", "==", "==", "==", "==", "==", "*="]
    layout = Layout.from_rows(rows)
    table.open(board_path(layout), 6, 1, 13).expect_status("won")
    table.page.get_by_role("link", name="Review").click()
    moments = table.page.locator("li[data-verdict=forced-guess]")
    expect(moments.first).to_be_hidden()
    table.page.get_by_text("sound forced guesses").click()
    expect(moments.first).to_be_visible()


def lost_expert(phone):
    layout = lay_mines(LEVELS["Expert"], 255, Random(255))
    phone.open(layout, 255)
    view = phone.stored_game().attempt.view()
    mine = max(cell for cell, chance in enumerate(analyse(view).probabilities) if chance == 1)
    phone.cell(mine).evaluate("cell => cell.click()")
    phone.page.get_by_role("link", name="Review").click()
    return phone.page


def test_why_brings_every_cell_that_it_names_into_view(phone):
    page = lost_expert(phone)
    page.get_by_text("Why?").last.click()
    named = page.locator("[role=gridcell][data-label]")
    expect(named.nth(1)).to_be_attached()
    for cell in named.all():
        expect(cell).to_be_in_viewport(ratio=0.9)


def test_a_drag_on_the_seek_bar_works_from_a_moments_mark(phone, touch):
    page = lost_expert(phone)
    chart, mark = (
        page.locator("#chart").bounding_box(),
        page.locator("#chart a").last.bounding_box(),
    )
    x, y = mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step-number")).to_have_text("2")
    touch("Start", (x, y))
    for share in (0.8, 0.5, 0.1):
        touch("Move", (chart["x"] + share * chart["width"], y))
    touch("End")
    expect(page.locator("#step-number")).to_have_text("1")
