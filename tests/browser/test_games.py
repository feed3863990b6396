import re

from playwright.sync_api import expect

from tests.boards import F
from webapp.engine import Layout
from webapp.formats import read_link


def test_expert_is_played_to_a_win_and_a_friend_loses_on_the_same_board(table, new_table):
    page = table.open("/").page
    table.open_levels()
    page.get_by_role("link", name="Expert").click()
    expect(table.cells).to_have_count(480)
    table.click(200)
    expect(page).to_have_url(re.compile("/game/"))
    layout, opening = read_link(table.link()), table.states()

    friend = new_table().open(table.link())
    expect(friend.cell(200)).to_have_attribute("data-start", "")
    friend.click(0)
    assert friend.states() == opening
    friend.click(layout.mines.bit_length() - 1)
    friend.expect_status("lost")
    assert (friend.states().count("mine"), friend.states().count("exploded")) == (98, 1)

    origin, side = table.centre(0), table.cell(0).bounding_box()["width"]
    for cell in layout.size.grid.unpack(layout.safe):
        if opening[cell] == "covered":
            page.mouse.click(origin[0] + cell % 30 * side, origin[1] + cell // 30 * side)
    table.expect_status("won")
    expect(page.get_by_role("region", name="Result")).to_contain_text(f"3BV {layout.three_bv()}")
    expect(page.locator("#mines-left")).to_have_text("0")
    expect(page.get_by_role("row", name=re.compile("Anonymous"))).to_have_count(2)


def test_the_end_offers_a_retry_and_a_new_board_and_nothing_jumps(table):
    box = table.open(F).grid.bounding_box()
    table.click(24)
    table.click(0)
    assert table.grid.bounding_box() == box
    table.more().button("Retry this board").click()
    table.expect_kind("Retry")
    table.click(24)
    table.click(1)
    table.button("New board").click()
    table.expect_kind("Random board")


def test_reload_and_back_return_to_the_same_position(table):
    table.open(F, 24).click(0, button="right")
    position = table.states()
    table.page.reload()
    assert table.states() == position
    table.open_levels()
    table.page.get_by_role("link", name="Beginner").click()
    table.expect_status("ready")
    table.page.go_back()
    table.expect_status("playing")
    assert table.states() == position == table.open("/").states()


def test_a_custom_size_is_checked_beside_its_field(table):
    table.expected_errors = "400"
    page = table.open("/").page
    table.open_levels()
    page.get_by_text("Custom").click()
    page.get_by_role("textbox", name="Mines").fill("abc")
    table.button("Start").click()
    field = page.get_by_role("textbox", name="Mines")
    expect(field).to_have_accessible_description(re.compile("from 1 to 80"))
    field.fill("80")
    field.press("Enter")
    table.click(3)
    table.expect_status("won")


def test_one_click_wins_the_largest_board(table):
    table.open(Layout(100, 100, mines=1)).page.locator("#c5050").click()
    table.expect_status("won")
    expect(table.page.locator("[data-state='0']")).to_have_count(9996)


def test_a_watcher_follows_the_game_and_cannot_move(table, new_table):
    watcher = new_table().open(table.open(F, 24).page.url)
    watcher.click(0)
    table.click(2, button="right")
    watcher.expect_state(2, "flagged")
    table.click(0)
    watcher.expect_status("lost")
    table.button("Undo").click()
    table.expect_status("playing")
    table.click(1)
    watcher.expect_status("won")
    watcher.button("Play this board").click()
    watcher.expect_status("ready")


def test_a_watcher_is_told_that_the_game_is_deleted(table, new_table):
    watcher = new_table().open(table.open(F, 24).page.url)
    watcher.expected_errors = "404"
    table.open("/stats").page.get_by_text("Delete my data").click()
    table.button("Delete everything").click()
    expect(watcher.page.get_by_role("alert")).to_contain_text("may have deleted it")
    watcher.page.clock.install()
    stopped, requests = watcher.page.locator("#clock").inner_text(), []
    watcher.page.on("request", requests.append)
    watcher.page.clock.run_for(10_000)
    watcher.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(watcher.page.locator("#clock")).to_have_text(stopped)
    assert requests == []


def test_the_daily_in_two_tabs_is_one_game(table, new_table):
    other = new_table(table.open("/daily").page.context).open("/daily")
    table.click(0, button="right")
    other.expect_state(0, "flagged")
    expect(other.page).to_have_url(table.page.url)


def test_the_clock_runs_and_a_pause_stops_it_in_every_tab(table, new_table):
    table.page.clock.install()
    clock = table.open(F).page.locator("#clock")
    table.page.clock.fast_forward(5000)
    expect(clock).to_have_text("0")
    table.click(24)
    other = new_table(table.page.context).open(table.page.url)
    table.page.clock.fast_forward(100_000)
    expect(clock).to_have_text(re.compile("^1[01][0-9]$"))
    table.button("Pause").click()
    for tab in (table, other):
        tab.expect_status("paused")
        expect(tab.cells).to_have_count(0)
    stopped = clock.inner_text()
    table.page.clock.fast_forward(50_000)
    expect(clock).to_have_text(stopped)
    other.button("Resume").click()
    table.expect_state(24, "0")


def test_the_link_is_copied(new_table):
    table = new_table(permissions=["clipboard-read", "clipboard-write"]).open(F)
    link = table.link()
    table.button("Copy link").click()
    expect(table.announcer).to_have_text("Copied")
    assert table.page.evaluate("navigator.clipboard.readText()") == link
    table.button("Copy message").click()
    line = f"Minesweeper 5×5/2: can you clear it? {link}"
    expect(table.page.get_by_text(line)).to_be_in_viewport(ratio=1)
    assert table.page.evaluate("navigator.clipboard.readText()") == line


def test_following_hints_clears_a_no_guess_board(table):
    page = table.open("/new").page
    table.open_levels()
    table.button("No-guess").click()
    expect(table.button("No-guess")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    table.click(40)
    for _ in range(81):
        if "covered" not in table.states():
            break
        table.button("Hint").click()
        table.settle()
        hints = table.cells.evaluate_all("cells => cells.map(cell => cell.dataset.hint)")
        for cell, (hint, state) in enumerate(zip(hints, table.states(), strict=True)):
            if state == "covered" and hint in ("safe", "mine"):
                table.click(cell, button="left" if hint == "safe" else "right")
        expect(page.locator("[data-hint]")).to_have_count(0)
    table.expect_status("won")


def test_a_loss_is_explained_and_undone(table):
    table.open(F, 24, 0)
    table.page.get_by_text("That mine could have been proved.").click()
    expect(table.page.get_by_text("The mine at A, row 1, column 1 could")).to_be_visible()
    table.button("Undo").click()
    table.expect_status("playing")
    table.button("Probabilities").click()
    expect(table.cell(1)).to_have_accessible_name("Row 1, column 2, covered, mine chance 0%")
    table.click(1)
    table.expect_status("won")


def test_a_whole_game_is_played_without_javascript(new_table):
    table = new_table(java_script_enabled=False).open(F)
    table.cell(24).click()
    table.button("Flag mode").click()
    expect(table.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    table.cell(0).click()
    table.expect_state(0, "flagged")
    table.button("Hint").click()
    expect(table.cell(1)).to_have_attribute("data-hint", "safe")
    assert read_link(table.link()) == F
    table.cell(5).click()
    table.expect_status("won")
