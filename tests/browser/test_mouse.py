from itertools import permutations

import pytest
from playwright.sync_api import expect

from tests.boards import F


def pressed(table):
    return table.page.locator("[data-pressed]")


def act(table, gesture):
    """`+left` presses a button, `-left` releases it, a number goes to a cell, and `off` leaves."""
    mouse = table.page.mouse
    for step in gesture.split():
        if step[0] in "+-":
            (mouse.down if step[0] == "+" else mouse.up)(button=step[1:])
        else:
            mouse.move(*((1, 300) if step == "off" else table.centre(int(step))))


@pytest.mark.parametrize(("questions", "second"), [(True, "question"), (False, "covered")])
def test_right_clicks_cycle(table, questions, second):
    table.open(F)
    if not questions:
        table.set("Question marks", False)
    for state in ("flagged", second):
        table.click(0, button="right")
        table.expect_state(0, state)


def test_shift_and_click_flags(table):
    table.open(F, 24).click(0, modifiers=["Shift"])
    table.expect_state(0, "flagged")


def test_the_browsers_menu_never_opens_over_the_board(table):
    opens = "c => c.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    assert table.open(F).cell(0).evaluate(opens) is False


def test_the_browsers_menu_stays_shut_when_a_right_press_slides_off_the_board(table):
    opens = """e => e.dispatchEvent(
        new MouseEvent('contextmenu', {bubbles: true, cancelable: true, button: 2}))"""
    act(table.open(F), "0 +right off -right")
    assert table.page.locator("body").evaluate(opens) is False
    act(table, "+left -left")
    assert table.page.locator("body").evaluate(opens) is True


def rest(table):
    """Waits as a person does, until the page no longer links a click with the last release."""
    table.page.wait_for_timeout(750)


# Two buttons, pressed in either order and released in either order.
BOTH = [
    f"+{one} +{other} -{first} -{second}"
    for pair in (("left", "right"), ("left", "middle"))
    for one, other in permutations(pair)
    for first, second in permutations(pair)
]


def test_two_buttons_never_open_a_covered_cell(table):
    table.open(F, 24)
    for gesture in (each for each in BOTH if not each.startswith("+right")):
        rest(table)
        act(table, f"0 {gesture}")
    table.settle()
    assert (table.states()[0], "r0" in table.stored_inputs()) == ("covered", False)


@pytest.mark.parametrize("release", ["-left -right", "-right -left"])
def test_a_one_and_a_half_click_after_a_rest_is_a_flag_and_one_chord(table, release):
    rest(table.open(F, 24))
    act(table, f"0 +right 5 +left {release}")
    table.expect_status("won")
    assert table.stored_inputs() == ["r24", "m0", "c5"]


@pytest.mark.parametrize("gesture", ["+left -left", "+middle -middle", *BOTH])
def test_every_way_to_chord_is_one_click(table, gesture):
    table.open(F, 24).click(0, button="right")
    rest(table)
    act(table, f"5 {gesture}")
    table.expect_status("won")
    expect(table.page.get_by_role("region", name="Result")).to_contain_text("Efficiency 67%")


def test_the_right_button_flags_on_the_press_and_only_there(table):
    act(table.open(F, 24), "0 +right")
    table.expect_state(0, "flagged")
    act(table, "1 -right 5 +right 2 -right")
    table.expect_moves(2)


def test_a_press_follows_the_pointer_and_opens_where_it_is_released(table):
    table.open(F, 24)
    for gesture, count in (("0 +left", 1), ("6", 3), ("off", 0), ("1", 1)):
        act(table, gesture)
        expect(pressed(table)).to_have_count(count)
    table.expect_moves(1)
    act(table, "-left")
    table.expect_status("won")


def test_a_press_that_ends_or_begins_off_the_board_makes_no_move(table):
    table.open(F, 24)
    act(table, "0 +left off -left 5 +middle off -middle 5 +left +right off -left -right")
    act(table, "+left 0 -left")
    table.expect_moves(1)


def test_a_release_that_the_page_missed_makes_no_move(table):
    act(table.open(F, 24), "1 +left")
    table.cell(0).dispatch_event("pointermove", {"pointerType": "mouse", "buttons": 0})
    expect(pressed(table)).to_have_count(0)
    table.expect_moves(1)


@pytest.mark.parametrize("release", ["-left -right", "-right -left"])
def test_the_one_and_a_half_click_flags_and_then_chords(table, release):
    act(table.open(F, 24), f"0 +right 5 +left {release}")
    table.expect_status("won")
    expect(table.page.get_by_role("region", name="Result")).to_contain_text("Efficiency 67%")


def test_in_flag_mode_the_right_button_opens_on_release(table):
    table.open(F, 24).button("Flag mode").click()
    act(table, "0 +right 1 -right")
    table.expect_status("won")


def test_a_cell_that_the_page_does_not_know_looks_pressed_until_its_answer_arrives(table):
    release = table.open(F, 24).hold_moves()
    table.page.mouse.move(*table.centre(0))
    table.page.mouse.down()
    colour = table.cell(0).evaluate("cell => getComputedStyle(cell).backgroundColor")
    expect(table.cell(2)).not_to_have_css("background-color", colour)
    table.page.mouse.up()
    expect(table.cell(0)).to_have_css("background-color", colour)
    release()
    table.expect_status("lost")


def test_a_cell_swapped_during_a_press_still_gets_its_click(table):
    release = table.open(F, 24).hold_moves()
    act(table, "1 +right -right +right -right +left")
    release()
    table.expect_moves(3)
    act(table, "-left")
    table.expect_status("won")


def test_opening_on_the_press_is_remembered(table):
    table.open(F).set("Open on the press", True)
    table.page.reload()
    act(table, "24 +left")
    table.expect_status("playing")
    act(table, "0 -left")
    table.expect_moves(1)


def test_opening_on_the_press_concerns_the_left_button_alone(table):
    table.open(F, 24).set("Open on the press", True)
    act(table, "5 +left +right -right -left")
    table.expect_moves(2)
    act(table, "0 +right -right 5 +middle")
    table.expect_moves(3)
    act(table, "off -middle 5 +right +left")
    table.expect_status("won")


@pytest.mark.parametrize(
    ("motion", "cell", "name"),
    [
        ("no-preference", 1, "confetti"),
        ("no-preference", 0, "blast"),
        ("reduce", 1, "none"),
        ("reduce", 0, "none"),
    ],
)
def test_an_ending_respects_reduced_motion_and_blocks_nothing(new_table, motion, cell, name):
    table = new_table(reduced_motion=motion).open(F, 24, cell)
    frame = table.page.locator("#frame")
    assert frame.evaluate("e => getComputedStyle(e, '::after').animationName") == name
    under = table.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", table.centre(7))
    assert under == "c7"


def test_the_rounded_corner_of_a_tile_belongs_to_its_cell(table):
    table.open(F).page.mouse.click(*table.corner(7), button="right")
    table.expect_state(7, "flagged")
    table.page.mouse.move(*table.corner(8))
    table.page.keyboard.press("f")
    table.expect_state(8, "flagged")
    table.page.mouse.click(*table.corner(6))
    table.expect_state(6, "2")
