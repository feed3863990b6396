import re

import pytest
from playwright.sync_api import expect

from tests.boards import F


def press(table, *keys):
    for key in keys:
        table.page.keyboard.press(key)


def test_the_grid_is_one_tab_stop_and_keys_move_within_it(table):
    table.open("/").button("New game").focus()
    for key, cell in [
        ("Tab", 0),
        ("ArrowLeft", 0),
        ("ArrowDown", 9),
        ("End", 17),
        ("ArrowRight", 17),
        ("PageDown", 62),
        ("PageDown", 80),
        ("ArrowUp", 71),
        ("Home", 63),
        ("PageUp", 18),
        ("Control+End", 80),
        ("Control+Home", 0),
        ("ArrowRight", 1),
    ]:
        press(table, key)
        expect(table.cell(cell)).to_be_focused()
    press(table, "Tab")
    expect(table.button("Flag mode")).to_be_focused()
    press(table, "Shift+Tab")
    expect(table.cell(1)).to_be_focused()


def test_a_whole_game_with_focus_kept_through_every_swap(table):
    table.open(F).cell(24).focus()
    press(table, "Enter")
    expect(table.announcer).to_have_text("22 cells opened")
    expect(table.cell(24)).to_be_focused()
    press(table, "p")
    table.expect_status("paused")
    press(table, "p")
    expect(table.cell(24)).to_be_focused()
    press(table, "h")
    expect(table.page.get_by_role("heading", name="Hint")).to_be_visible()
    press(table, "Control+Home", "f")
    expect(table.cell(0)).to_have_accessible_name("Row 1, column 1, flagged")
    expect(table.cell(0)).to_be_focused()
    expect(table.page.locator("[role=gridcell]:not([tabindex='-1'])")).to_have_count(1)
    press(table, "ArrowDown", "Space")
    table.expect_status("won")
    expect(table.announcer).to_have_text("Won: the board is clear")
    press(table, "n")
    table.expect_status("ready")
    expect(table.cell(5)).to_be_focused()


def test_keys_read_the_board_out(table):
    table.open(F, 24)
    press(table, "j")
    expect(table.cell(3)).to_be_focused()
    press(table, "j", "a")
    expect(table.announcer).to_have_text(
        "up: covered; up right: covered; right: 2 mines near; down: empty; down right: empty"
    )
    press(table, "t")
    expect(table.announcer).to_have_text(re.compile(r"Seconds: \d+. Mines left: 2."))
    expect(
        table.page.locator(":is([aria-live], [role=status], [role=alert]) #clock")
    ).to_have_count(0)


def test_a_screen_readers_click_is_a_move(table):
    table.open(F).cell(24).evaluate("cell => cell.click()")
    table.expect_status("playing")


def test_typing_a_name_is_no_command_and_saving_it_keeps_the_place(table):
    field = table.open(F, 24, 1).page.get_by_role("textbox", name="Your name")
    field.press_sequentially("hupn")
    field.press("Enter")
    expect(table.page.get_by_text("Your name is saved.")).to_be_visible()
    expect(table.page.get_by_role("row", name="hupn (you)")).to_be_visible()
    expect(field).to_be_focused()
    table.expect_kind("First try")
    expect(table.open("/stats").page.get_by_role("textbox", name="Your name")).to_have_value("hupn")


def test_keys_act_under_the_mouse_if_it_moved_last(table):
    table.open(F, 24).page.mouse.move(*table.centre(0))
    press(table, "f")
    table.expect_state(0, "flagged")
    press(table, "Control+Home", "ArrowRight", "ArrowRight", "f")
    table.expect_state(2, "flagged")
    table.button("Hint").focus()
    table.page.mouse.move(*table.centre(5))
    press(table, "Space")
    table.expect_status("won")
    table.expect_kind("First try")


def test_keys_work_from_the_header_and_with_a_russian_layout(table):
    table.open(F, 24).page.get_by_role("link", name="Stats").focus()
    press(table, "p")
    table.expect_status("paused")
    key = {"key": "\u0437", "code": "KeyP", "bubbles": True}
    table.page.locator(":focus").dispatch_event("keydown", key)
    table.expect_status("playing")


def test_on_a_turned_board_arrows_and_directions_follow_what_is_seen(phone):
    phone.open("/new?width=30&height=16&mines=99").cell(0).focus()
    press(phone, "ArrowDown", "f")
    phone.expect_state(1, "flagged")
    press(phone, "ArrowUp", "a")
    expect(phone.announcer).to_have_text("right: covered; down: flagged; down right: covered")
    press(phone, "End")
    expect(phone.cell(450)).to_be_focused()


def test_with_a_menu_open_keys_do_not_play(table):
    table.open(F, 24).button("Settings").click()
    table.page.mouse.move(*table.centre(0))
    press(table, "f", "h", "n", "F2")
    table.cell(0).focus()
    press(table, "Enter", "Space")
    table.button("Settings").focus()
    table.page.mouse.move(*table.centre(2))
    press(table, "Enter")
    expect(table.page.get_by_label("Theme")).to_be_hidden()
    table.expect_moves(1)


@pytest.mark.parametrize(
    ("before", "button", "key"),
    [
        ("Hint", "Hint", "F2"),
        ("Pause", "Resume", "n"),
        ("Hint", "New game", "Space"),
        (None, "New board", "Enter"),
        (None, "Retry this board", "Enter"),
    ],
)
def test_after_a_new_game_by_keyboard_the_focus_is_on_the_board(table, before, button, key):
    table.open(F, 24)
    (table.button(before) if before else table.cell(0)).click()
    expect(table.page.locator("#sync")).to_have_attribute("data-seen", "2")
    (table.more() if button == "Retry this board" else table).button(button).press(key)
    table.expect_status("ready")
    expect(table.grid.locator(":focus")).to_have_count(1)
    table.expect_moves(0)
