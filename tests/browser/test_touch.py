import pytest
from playwright.sync_api import expect

from tests.boards import F

EXPERT = "/new?width=30&height=16&mines=99"


@pytest.fixture
def touch(phone):
    screen = phone.page.context.new_cdp_session(phone.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    return touch


def expect_moves(table, count):
    table.settle()
    expect(table.page.locator("#sync")).to_have_attribute("data-seen", str(count))


@pytest.mark.parametrize("menu", ["never", "before the flag", "after the flag"])
def test_a_long_press_gives_one_flag_and_no_reveal(phone, touch, menu):
    phone.page.clock.install(time=0)
    phone.open(F).page.clock.pause_at(3600)
    for count, state in enumerate(["flagged", "covered"], 1):
        touch("Start", phone.centre(0))
        expect(phone.cell(0)).to_have_attribute("data-holding", "")
        if menu == "before the flag":
            phone.cell(0).dispatch_event("contextmenu")
        phone.page.clock.run_for(400)
        phone.expect_state(0, state)
        if menu == "after the flag":
            phone.cell(0).dispatch_event("contextmenu")
        touch("End")
        expect_moves(phone, count)


def test_a_tap_opens_and_flag_mode_swaps_the_two(phone, touch):
    phone.page.clock.install(time=0)
    phone.open(F).page.clock.pause_at(3600)
    phone.cell(24).tap()
    phone.expect_status("playing")
    phone.button("Flag mode").tap()
    phone.cell(0).tap()
    phone.expect_state(0, "flagged")
    touch("Start", phone.centre(1))
    expect(phone.cell(1)).to_have_attribute("data-holding", "")
    phone.page.clock.run_for(400)
    phone.expect_status("won")
    touch("End")
    expect_moves(phone, 3)


def test_panning_and_pinching_make_no_move_and_the_counters_stay(phone, touch):
    phone.page.clock.install(time=0)
    phone.open(EXPERT).page.clock.pause_at(3600)
    x, y = phone.centre(98)
    touch("Start", (x, y))
    for step in range(1, 9):
        touch("Move", (x - 30 * step, y))
    touch("End")
    expect(phone.cell(0)).not_to_be_in_viewport()
    expect(phone.page.locator("#mines-left")).to_be_in_viewport()
    expect(phone.page.locator("#clock")).to_be_in_viewport()
    touch("Start", (150, y))
    touch("Start", (150, y), (200, y))
    phone.page.clock.run_for(1000)
    touch("End")
    expect_moves(phone, 0)


def test_beginner_fits_and_cells_can_be_resized(phone):
    for cell in (0, 80):
        expect(phone.open("/").cell(cell)).to_be_in_viewport(ratio=1)
    box = phone.open(EXPERT).cell(0).bounding_box()
    assert box["width"] == box["height"] == 36
    phone.set("Cell size", "huge")
    expect(phone.cell(0)).to_have_css("width", "56px")
    expect(phone.open("/").cell(0)).to_have_css("width", "56px")
