"""What a newcomer meets, and what waits on the next day."""

import re

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.tour import PATTERN_BOARD
from tests.visitor import board_path

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


def guide_of(table):
    return table.page.get_by_role("region", name="How to play")


def test_the_guide_goes_from_the_goal_to_a_number_to_flags_and_ends_with_a_win(table):
    guide = guide_of(table.open(PATTERN_BOARD))
    expect(guide.get_by_text("Open every cell that has no mine.")).to_be_visible()
    table.click(24)
    expect(guide.get_by_text("This 1 counts the mines")).to_be_visible()
    expect(table.page.locator("[data-guide]")).to_have_count(3)
    table.click(0)
    expect(guide.get_by_text("Right-click it to plant a flag")).to_be_visible()
    table.expect_kind("First try")
    table.win()
    expect(guide).to_have_count(0)


def test_the_guide_takes_its_marks_off_the_board_for_a_hint(table):
    marked = table.open(PATTERN_BOARD, 24).page.locator("[data-guide]")
    expect(marked).to_have_count(3)
    table.button("Hint").click()
    expect(table.page.locator("[data-hint=clue]").first).to_be_visible()
    expect(marked).to_have_count(0)


def test_one_press_ends_the_guide_for_good_and_moves_no_cell(phone):
    before = phone.open("/").centre(0)
    phone.button("I know the game").click()
    expect(guide_of(phone)).to_have_count(0)
    assert phone.centre(0) == before
    expect(guide_of(phone.open("/"))).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (640, 360), (1280, 720)])
def test_the_guide_covers_no_cell(new_table, size):
    table = new_table(viewport=dict(zip(("width", "height"), size, strict=True))).open("/")
    guide, board = guide_of(table).bounding_box(), table.page.get_by_role("grid").bounding_box()
    assert guide["y"] >= board["y"] + board["height"] or guide["x"] >= board["x"] + board["width"]


def test_a_loss_shows_its_lesson_on_a_small_phone_and_letters_only_with_the_proof(new_table):
    phone = new_table(**SMALL_PHONE).open(PATTERN_BOARD, 24, 1)
    lesson = phone.page.get_by_role("link", name="This short lesson would have saved you")
    expect(lesson).to_be_in_viewport(ratio=0.9)
    letters = phone.page.locator("[role=gridcell][data-label]")
    expect(letters).to_have_count(0)
    phone.page.get_by_text("Why?").click()
    expect(letters).not_to_have_count(0)


def test_more_stays_under_the_finger(phone):
    more = phone.open(F, 24, 0).page.get_by_text("More", exact=True)
    before = more.bounding_box()["x"]
    expect(phone.button("Retry this board")).to_be_hidden()
    phone.more()
    expect(phone.button("Retry this board")).to_be_visible()
    assert more.bounding_box()["x"] == before


def test_presses_before_the_scripts_have_loaded_are_played(table):
    held = []
    table.page.route("**/game.js", lambda route: held.append(route))
    table.page.goto(board_path(F), wait_until="commit")
    table.cell(0).click(button="right")
    table.cell(24).click()
    [script] = held
    script.continue_()
    table.expect_state(24, "0")
    table.expect_state(0, "flagged")


def test_today_is_quiet_during_play(table):
    today = table.open(F).page.get_by_role("navigation", name="Today")
    expect(today).to_be_visible()
    table.click(24)
    expect(today).to_be_hidden()
    table.click(1)
    expect(today.get_by_role("link", name="Next lesson")).to_be_visible()


def test_a_tab_left_open_overnight_leads_to_the_new_daily(table):
    table.page.clock.install()
    table.open("/daily").lose()
    link = table.page.get_by_role("link", name="Play today’s daily board")
    expect(link).to_be_hidden()
    table.page.clock.fast_forward("25:00:00")
    expect(link).to_be_visible()
    expect(table.page.get_by_text("The next board comes")).to_be_hidden()


def test_the_daily_has_the_date_of_the_players_zone_from_the_first_visit(new_table, minesweeper):
    minesweeper.set_clock("2030-01-02T03:00")
    table = new_table(timezone_id="America/Los_Angeles").open("/daily")
    expect(table.button(re.compile("^Daily"))).to_contain_text("1 January")


def test_finished_numbers_are_dimmed_by_the_players_own_flags_and_only_if_asked(table):
    dimmed = table.open(F, 24).page.locator("[role=gridcell][data-done]")
    table.click(2, button="right")
    expect(dimmed).to_have_count(0)
    table.set("Dim finished numbers", True)
    expect(table.cell(3)).to_have_attribute("data-done", "")
    table.click(2, button="right")
    expect(dimmed).to_have_count(0)


@pytest.mark.parametrize("locale", ["en", "de", "es", "ru", "ja", "zh"])
def test_a_phones_header_holds_one_line_and_stats_need_no_sideways_scroll(new_table, locale):
    phone = new_table(locale=locale, **SMALL_PHONE)
    phone.expected_errors = "ERR_FAILED|Failed to fetch"
    facts = phone.page.locator(".facts")
    is_cut = """(facts) => [...facts.querySelectorAll("p, button")].some((each) =>
        each.offsetWidth > 1 && (each.scrollWidth > each.offsetWidth + 1
            || each.offsetHeight > Math.max(44, facts.offsetHeight)))"""
    phone.open(F)
    assert not facts.evaluate(is_cut)
    phone.open(F, 24, 0).open(f"{board_path(F)}?retry=1", 24)
    assert not facts.evaluate(is_cut)
    phone.page.route("**/game/*", lambda route: route.abort())
    phone.cell(0).click()
    expect(phone.page.locator("#connection")).not_to_be_empty()
    assert not facts.evaluate(is_cut)
    phone.page.goto("/stats")
    scrolls = (
        "(all) => all.filter((e) => e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1).length"
    )
    assert phone.page.locator("html, main, main *").evaluate_all(scrolls) == 0


@pytest.mark.parametrize(
    ("motion", "played"), [("no-preference", ["plant", "ripple"]), ("reduce", [])]
)
def test_floods_ripple_and_flags_plant_unless_motion_is_reduced(new_table, motion, played):
    table = new_table(reduced_motion=motion).open(F)
    table.page.evaluate("""() => {
        window.played = new Set();
        addEventListener("animationstart", (event) => played.add(event.animationName));
    }""")
    table.click(24)
    table.click(0, button="right")
    expect(table.page.locator("[data-ring]")).to_have_count(0)
    table.page.screenshot()  # which waits for the frame
    assert sorted(table.page.evaluate("[...played]")) == played
