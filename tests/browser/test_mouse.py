import pytest
from playwright.sync_api import expect

from tests.boards import F


def pressed(table):
    return table.page.locator("[data-pressed]")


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


@pytest.mark.parametrize(
    "gesture",
    ["+left -left", "+middle -middle"]
    + [
        f"{down} {up}"
        for down in ("+left +right", "+right +left")
        for up in ("-left -right", "-right -left")
    ],
)
def test_every_way_to_chord_is_one_click(table, gesture):
    table.open(F, 24).click(0, button="right")
    mouse = table.page.mouse
    mouse.move(*table.centre(5))
    for step in gesture.split():
        (mouse.down if step[0] == "+" else mouse.up)(button=step[1:])
    table.expect_status("won")
    expect(table.page.get_by_role("region", name="Result")).to_contain_text("Efficiency67%")


def test_a_press_shows_at_once_and_sliding_off_cancels(table):
    mouse = table.open(F, 24).page.mouse
    for cell, count in ((0, 1), (6, 3)):
        mouse.move(*table.centre(cell))
        mouse.down()
        expect(pressed(table)).to_have_count(count)
        mouse.move(*table.centre(2))
        expect(pressed(table)).to_have_count(0)
        mouse.up()
    table.settle()
    expect(table.page.locator("#sync")).to_have_attribute("data-seen", "1")


def test_a_cell_looks_pressed_until_its_answer_arrives(table):
    release = table.open(F, 24).hold_moves()
    table.page.mouse.move(*table.centre(1))
    table.page.mouse.down()
    colour = table.cell(1).evaluate("cell => getComputedStyle(cell).backgroundColor")
    expect(table.cell(0)).not_to_have_css("background-color", colour)
    table.page.mouse.up()
    expect(table.cell(1)).to_have_css("background-color", colour)
    release()
    table.expect_status("won")


def test_a_cell_swapped_during_a_press_still_gets_its_click(table):
    release = table.open(F, 24).hold_moves()
    table.cell(1).click(button="right")
    table.page.mouse.down(button="right")
    release()
    table.expect_state(1, "flagged")
    table.page.mouse.up(button="right")
    table.expect_state(1, "question")


def test_opening_on_the_press_is_remembered(table):
    table.open(F).set("Open on the press", True)
    table.page.reload()
    table.page.mouse.move(*table.centre(24))
    table.page.mouse.down()
    table.expect_status("playing")
    table.page.mouse.up()
    table.settle()
    expect(table.page.locator("#sync")).to_have_attribute("data-seen", "1")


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
