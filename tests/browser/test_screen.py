"""The board fits, stays still, and is not hidden where it matters."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.visitor import board_path
from webapp.engine import LEVELS, Layout, Size, lay_mines

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True},
    "sideways": {"viewport": {"width": 700, "height": 360}, "is_mobile": True, "has_touch": True},
    "laptop": {"viewport": {"width": 1366, "height": 650}},
}
RELEASED = ("New game", "Share", "Pause", "Hint", "Probabilities", "Undo", "Flag mode")
LARGE = lay_mines(Size(60, 60, 700), 3000, Random(1))


def new_path(size):
    return f"/new?width={size.width}&height={size.height}&mines={size.mines}"


def expect_uncovered(*locators):
    """Whole in view, and the topmost thing at its centre."""
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)
        assert locator.evaluate("""(element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""), locator


def expect_no_scrolling(page):
    # A phone's own innerWidth grows with a page that is too wide.
    size = "({ scrollWidth: width, scrollHeight: height }) => ({ width, height })"
    assert page.locator("html").evaluate(size) == page.viewport_size


@pytest.mark.parametrize("screen", SCREENS)
def test_every_level_is_whole_in_view_with_its_tools(new_table, screen):
    table = new_table(**SCREENS[screen]).without_guide()
    for size in LEVELS.values():
        table.open(new_path(size))
        expect_uncovered(table.cell(0), table.cell(size.area - 1), *map(table.button, RELEASED))
        expect_no_scrolling(table.page)
        assert table.cell(0).bounding_box()["y"] < 150
    (x, y), (next_x, next_y) = table.centre(0), table.centre(1)
    assert (next_x > x, next_y > y) == (screen != "phone", screen == "phone")


@pytest.mark.parametrize("screen", ["phone", "sideways"])
def test_the_buttons_above_the_board_suit_a_finger(new_table, screen):
    table = new_table(**SCREENS[screen]).open(F, 24, 0).open(f"{board_path(F)}?retry=1", 24)
    names = ("Menu", "Settings", "Sets no record", "Pause", "New game")
    *_, pause, new = boxes = [table.button(name).bounding_box() for name in names]
    assert min(box[side] for box in boxes for side in ("width", "height")) >= 44
    assert new["x"] - pause["x"] - pause["width"] >= 12


@pytest.mark.parametrize("screen", SCREENS)
def test_enlarged_text_gets_a_whole_layout(new_table, screen):
    table = new_table(**SCREENS[screen]).open(new_path(LEVELS["Intermediate"]))
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect_uncovered(*map(table.button, (*RELEASED, "Settings")), table.page.locator("#clock"))
    expect_no_scrolling(table.page)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("start", [32, 255, 447])
def test_nothing_moves_the_board_or_hides_its_subject_or_the_tools(new_table, screen, start):
    layout = lay_mines(LEVELS["Expert"], start, Random(start))
    table = new_table(reduced_motion="reduce", **SCREENS[screen]).without_guide().open(layout)
    page, box = table.page, table.grid.bounding_box()

    def check(*subjects):
        table.settle()
        assert table.grid.bounding_box() == box
        expect_uncovered(*subjects, *map(table.button, RELEASED))

    table.button("Hint").click()
    expect(page.get_by_role("alert")).to_contain_text("Open a cell first")
    check()
    table.cell(start).evaluate("cell => cell.click()")
    table.button("Hint").click()
    expect(page.locator("[data-advice]")).to_be_in_viewport()
    check(*page.locator("[data-hint]").all())
    for name in ("Probabilities", "Share", "Pause", "Resume"):
        table.button(name).click()
    check()
    mine = table.cell(layout.size.grid.unpack(layout.mines)[-1 if start < 240 else 0])
    mine.evaluate("cell => cell.click()")
    table.expect_status("lost")
    check(mine, table.button("New board"), page.get_by_text(re.compile("^\\s*[0-9]+% solved")))


def test_a_sheet_is_not_modal_and_can_be_closed_and_opened_again(phone):
    result = phone.open(F, 24).page.get_by_role("region", name="Result")
    phone.button("Hint").tap()
    phone.button("Close").tap()
    expect(phone.page.locator("[data-advice], [data-hint]")).to_have_count(0)
    phone.button("Hint").tap()
    phone.cell(1).tap()
    expect(result).to_be_in_viewport(ratio=1)
    phone.button("Close").tap()
    expect(result).to_have_count(0)
    phone.button("Show results").tap()
    expect(result).to_be_visible()
    phone.open(Layout(4, 4, 1), 15).button("Show results").tap()
    expect(phone.page.get_by_role("row", name="(you)")).to_be_visible()


def test_on_a_turned_board_a_hint_points_at_a_cell_in_view(phone):
    phone.open(Layout.from_rows(["*=*" + "=" * 17, "=" * 20, "=" * 20]), 59).button("Hint").tap()
    expect(phone.cell(1)).to_have_attribute("data-hint", "safe")
    letter = phone.cell(1).get_attribute("data-label")
    expect_uncovered(phone.cell(1), phone.page.locator(f"[data-advice] [data-label={letter}]"))


def test_zoom_goes_to_the_last_move_shows_its_edges_and_survives_a_reload(phone):
    phone.open(new_path(LEVELS["Expert"])).click(250, button="right")
    phone.button("Zoom").tap()
    expect(phone.cell(250)).to_have_css("width", "44px")
    expect_uncovered(phone.cell(250))
    expect(phone.page.locator("#frame")).to_have_attribute("data-more", "top left bottom right")
    phone.cell(479).scroll_into_view_if_needed()
    place = phone.centre(479)
    phone.page.reload()
    expect(phone.button("Zoom")).to_have_attribute("aria-pressed", "true")
    assert phone.centre(479) == place


def test_a_large_board_starts_zoomed_and_follows_the_play(phone, new_table):
    def cell(table, index):
        return table.page.locator(f"#c{index}")

    expect(phone.open(LARGE).button("Zoom")).to_have_attribute("aria-pressed", "true")
    expect_uncovered(cell(phone, 3000))
    cell(phone, 3000).tap()
    phone.expect_status("playing")
    watcher = new_table(**SCREENS["phone"]).open(phone.page.url)
    mine = LARGE.size.grid.unpack(LARGE.mines)[-5]
    cell(phone, mine).tap()
    expect(cell(watcher, mine)).to_be_in_viewport()
    watcher.open(f"{phone.page.url}/replay?step=1")
    expect(cell(watcher, mine)).to_be_in_viewport()  # the moment is about the move to come
    expect(cell(watcher, 3000)).not_to_be_in_viewport()
    watcher.button("Step forward").tap()
    expect(cell(watcher, mine)).to_be_in_viewport()


def test_a_cell_that_is_brought_into_view_stays_there_if_the_frame_changes_at_once(phone):
    """A font that arrives, or a card that grows, resizes the frame before the scroll's event."""
    mine = LARGE.size.grid.unpack(LARGE.mines)[-5]
    phone.open(LARGE, 3000, mine).expect_status("lost")
    phone.open(f"{phone.page.url}/replay?step=0")
    expect(phone.cell(mine)).not_to_be_in_viewport()
    phone.page.get_by_role("slider").evaluate("""(slider) => {
        slider.value = 1;
        slider.dispatchEvent(new Event("input"));
        board.style.maxHeight = `${board.clientHeight - 10}px`;
        return new Promise((resolve) => requestAnimationFrame(resolve));
    }""")
    expect(phone.cell(mine)).to_be_in_viewport()


def test_the_heat_map_follows_moves_and_its_labels_fit_their_cells(phone):
    layout = lay_mines(LEVELS["Expert"], 255, Random(1))
    phone.without_guide().open(layout, 255).button("Probabilities").tap()
    expect(phone.page.get_by_text("Unmarked cells:")).to_be_visible()
    phone.page.locator("[data-odds='0%']").first.tap()
    phone.expect_moves(3)
    read = "cells => cells.map(({ dataset, ariaLabel }) => [{ ...dataset }, ariaLabel])"
    drawn = phone.cells.evaluate_all(read)
    assert {len(data.get("digits", "")) for data, _ in drawn} <= {0, 1, 2}
    phone.page.reload()
    assert phone.cells.evaluate_all(read) == drawn


def test_cells_inherit_their_size_as_a_length(table):
    """As a formula, it makes a large board take seconds to draw."""
    cell = table.open(F).cell(0)
    inherited = cell.evaluate("(cell) => getComputedStyle(cell).getPropertyValue('--cell')")
    assert inherited == f"{cell.bounding_box()['width']:g}px"


def test_the_wheel_scrolls_the_page_from_over_a_board_that_fits(new_table):
    table = new_table(viewport={"width": 800, "height": 400}).open("/import")
    table.cell(0).hover()
    top = table.page.evaluate("scrollY")
    table.page.mouse.wheel(0, -100)
    table.page.wait_for_function("(top) => scrollY < top", arg=top)


def test_a_long_press_shows_its_flag_above_the_finger(phone, touch):
    touch("Start", phone.open(F).centre(12))
    expect(phone.cell(12)).to_have_attribute("data-holding", "done")
    picture, top = phone.page.locator("main").evaluate("""(main) => {
        const { backgroundImage, top } = getComputedStyle(main, "::after");
        return [backgroundImage, parseFloat(top)];
    }""")
    assert "flag.svg" in picture
    assert top == pytest.approx(phone.centre(12)[1] - 96, abs=1)


def test_a_click_restyles_only_a_few_cells_of_a_large_board(table, browser):
    numbers = [cell for cell in range(30) if LARGE.safe >> cell & 1 and LARGE.number(cell)]
    table.open(LARGE, 3000, numbers[0])
    browser.start_tracing(page=table.page, categories=["devtools.timeline"])
    table.click(numbers[1])
    table.page.screenshot()  # which waits for the frame
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < sum(restyled) < 500


def test_a_phone_shows_the_path_of_a_wide_gecko_wall(phone):
    rows = (
        " ".join("9" if column == 30 + row else "1" for column in range(40)) for row in range(4)
    )
    page = phone.open("/gecko").page
    page.get_by_role("textbox").fill("\n".join(["40x4", *rows]))
    phone.button("Find the best path").click()
    expect(page.locator("mark")).to_have_count(4)
    for tile in page.locator("mark").all():
        expect(tile).to_be_in_viewport(ratio=1)
