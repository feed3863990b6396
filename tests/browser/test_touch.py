import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.visitor import board_path

EXPERT = "/new?width=30&height=16&mines=99"


def stop_time(table, board):
    table.page.clock.install(time=0)
    table.open(board).page.clock.pause_at(3600)


def hold(table, touch, point):
    touch("Start", point)
    expect(table.page.locator("[data-holding='']")).to_have_count(1)
    table.page.clock.run_for(450)
    expect(table.page.locator("[data-holding=done]")).to_have_count(1)


def pan(touch, x, y):
    for step in range(1, 9):
        touch("Move", (x, y - 20 * step))
    touch("End")


@pytest.mark.parametrize(("setting", "state"), [("short", "flagged"), ("long", "0")])
def test_a_press_before_the_scripts_have_loaded_goes_by_the_setting(phone, setting, state):
    phone.open("/help").button("Settings").click()
    phone.page.get_by_label("Long press").select_option(setting)
    held = []
    phone.page.route("**/game.js", lambda route: held.append(route))
    phone.page.goto(board_path(F), wait_until="commit")
    # Made-up events can be 400 ms apart exactly, which real ones are not on a busy machine.
    phone.cell(24).evaluate("""(cell) => ["pointerdown", "click"].forEach((name, at) => {
      const event = new PointerEvent(name, { pointerType: "touch", cancelable: true });
      cell.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 1000 + 400 * at }));
    })""")
    [script] = held
    script.continue_()
    phone.expect_state(24, state)


@pytest.mark.parametrize("has_menu", [False, True])
def test_a_long_press_gives_one_flag_and_no_reveal(phone, touch, has_menu):
    stop_time(phone, F)
    for count, state in enumerate(["flagged", "covered"], 1):
        hold(phone, touch, phone.centre(0))
        if has_menu:
            phone.cell(0).dispatch_event("contextmenu")
        touch("End")
        phone.expect_state(0, state)
        phone.expect_moves(count)


@pytest.mark.parametrize(
    ("length", "held_ms", "state"), [("Short", 280, "flagged"), ("Long", 450, "0")]
)
def test_the_length_of_a_long_press_is_a_setting(phone, touch, length, held_ms, state):
    phone.open(F).set("Long press", length)
    stop_time(phone, F)
    touch("Start", phone.centre(24))
    expect(phone.cell(24)).to_have_attribute("data-holding", "")
    phone.page.clock.run_for(held_ms)
    touch("End")
    phone.expect_state(24, state)


def test_androids_own_long_press_counts_if_it_comes_first(phone, touch):
    stop_time(phone, F)
    touch("Start", phone.centre(0))
    expect(phone.cell(0)).to_have_attribute("data-holding", "")
    phone.cell(0).dispatch_event("contextmenu")
    touch("End")
    phone.expect_state(0, "flagged")
    phone.expect_moves(1)


def test_a_tap_opens_and_flag_mode_swaps_the_two(phone, touch):
    stop_time(phone, F)
    phone.cell(24).tap()
    phone.expect_status("playing")
    phone.button("Flag mode").tap()
    phone.cell(0).tap()
    phone.expect_state(0, "flagged")
    hold(phone, touch, phone.centre(1))
    touch("End")
    phone.expect_status("won")
    phone.expect_moves(3)


@pytest.mark.parametrize("is_flagging", [False, True])
def test_a_finger_that_rests_and_then_pans_makes_no_move(phone, touch, is_flagging):
    stop_time(phone, EXPERT)
    for name in ["Zoom"] + ["Flag mode"] * is_flagging:
        phone.button(name).tap()
    hold(phone, touch, (180, 400))
    pan(touch, 180, 400)
    expect(phone.cell(0)).not_to_be_in_viewport()
    for counter in ("#mines-left", "#clock"):
        expect(phone.page.locator(counter)).to_be_in_viewport()
    phone.expect_moves(0)


def test_the_tap_that_stops_a_glide_makes_no_move_and_the_next_one_does(phone, touch):
    stop_time(phone, EXPERT)
    phone.button("Zoom").tap()
    touch("Start", (180, 400))
    pan(touch, 180, 400)
    expect(phone.cell(0)).not_to_be_in_viewport()
    phone.page.touchscreen.tap(180, 300)
    phone.expect_moves(0)
    phone.page.clock.run_for(1000)
    phone.page.touchscreen.tap(180, 300)
    phone.expect_moves(1)


def test_a_pinch_zooms_in_and_out_and_makes_no_move(phone, touch):
    stop_time(phone.without_guide(), EXPERT)
    for gaps, side in (((40, 80, 160), 44), ((160, 80, 40), 18)):
        touch("Start", (100, 300))
        for kind, gap in zip(("Start", "Move", "Move"), gaps, strict=True):
            touch(kind, (100, 300), (100 + gap, 300))
        phone.page.clock.run_for(1000)
        touch("End")
        expect(phone.cell(0)).to_have_css("width", f"{side}px")
    phone.expect_moves(0)


def cell_at(table, x, y):
    """The cell's row and column on Expert."""
    name = table.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", [x, y])
    return divmod(int(name[1:]), 30)


def test_a_pinch_zooms_around_the_fingers(phone, touch):
    x, y = phone.open(EXPERT, 0).centre(10 * 30 + 18)
    for kind, gap in (("Start", 20), ("Move", 22), ("Move", 60)):
        touch(kind, (x - gap, y), (x + gap, y))
    touch("End")
    expect(phone.cell(0)).to_have_css("width", "44px")
    assert cell_at(phone, x, y) == (10, 18)
    phone.expect_moves(1)


def test_two_thumbs_that_overlap_make_both_moves(phone, touch):
    stop_time(phone, F)
    phone.click(24)
    hold(phone, touch, phone.centre(0))
    touch("Start", phone.centre(0), phone.centre(1))
    expect(phone.cell(0)).to_have_attribute("data-holding", "done")
    expect(phone.cell(1)).to_have_attribute("data-holding", "")
    touch("End", phone.centre(0))
    phone.expect_state(0, "flagged")
    touch("End")
    phone.expect_status("won")


def test_a_finger_that_rests_while_another_slides_makes_no_move(phone, touch):
    stop_time(phone, F)
    rests, (x, y) = phone.centre(0), phone.centre(24)
    touch("Start", rests, (x, y))
    touch("Move", rests, (x - 20, y + 20))
    touch("End")
    phone.expect_moves(0)


def test_a_long_press_vibrates_once_as_it_ripens(phone, touch):
    stop_time(phone, F)
    phone.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => buzzes++ }")
    phone.cell(24).tap()
    phone.expect_moves(1)
    hold(phone, touch, phone.centre(0))
    phone.cell(0).dispatch_event("contextmenu")
    assert phone.page.evaluate("buzzes") == 1


def test_turning_the_phone_keeps_the_place(phone):
    cell = phone.open(EXPERT).cell(5 * 30 + 20)
    phone.button("Zoom").tap()
    cell.evaluate("cell => cell.scrollIntoView({block: 'center', inline: 'center'})")
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    upright = cell.bounding_box()
    phone.page.set_viewport_size({"width": 700, "height": 360})
    expect(cell).to_be_in_viewport(ratio=1)
    phone.page.set_viewport_size({"width": 360, "height": 700})
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    assert cell.bounding_box() == upright


def test_a_change_of_level_forgets_the_zoom(phone):
    phone.open(EXPERT).button("Zoom").tap()
    phone.open_levels()
    phone.page.get_by_role("link", name="Intermediate").tap()
    phone.page.wait_for_url("**/new?width=16*")
    expect(phone.cell(255)).to_be_in_viewport()
    expect(phone.button("Zoom")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("menu", ["Settings", "5×5", "Menu", "Sets no record"])
@pytest.mark.parametrize("press", ["tap", "click"])
def test_the_press_that_closes_a_menu_does_nothing_else(phone, menu, press):
    page = phone.open(F, 24, 0).open(f"{board_path(F)}?retry=1", 24).page
    hint = phone.button("Hint").bounding_box()
    left, right = phone.centre(20), phone.centre(24)
    for point in (right if menu in ("5×5", "Menu") else left, (hint["x"] + 9, hint["y"] + 9)):
        phone.button(menu).click()
        expect(page.locator(":popover-open")).to_have_count(1)
        page.touchscreen.tap(*point) if press == "tap" else page.mouse.click(*point)
        expect(page.locator(":popover-open")).to_have_count(0)
        phone.expect_moves(1)
    phone.cell(1).tap()
    phone.expect_status("won")


@pytest.mark.parametrize("board", ["/new?width=9&height=9&mines=10", EXPERT])
def test_a_tap_on_the_rounded_corner_of_a_tile_counts_for_its_cell(phone, board):
    phone.open(board).button("Zoom").tap()
    phone.button("Flag mode").tap()
    phone.cell(65).scroll_into_view_if_needed()
    phone.page.touchscreen.tap(*phone.corner(65))
    phone.expect_state(65, "flagged")
    phone.expect_moves(1)
