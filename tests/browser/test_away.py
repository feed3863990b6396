"""The pause that a hidden page makes."""

from playwright.sync_api import expect

from tests.boards import F

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_game_is_paused_while_its_page_is_hidden(table):
    page = table.open(F, 24).page
    page.evaluate(SET_HIDDEN, True)
    table.expect_status("paused")
    page.evaluate(SET_HIDDEN, False)
    table.expect_status("playing")
    table.expect_moves(3)


def test_another_page_of_the_player_ends_that_pause_and_a_watchers_does_not(table, new_table):
    page = table.open(F, 24).page
    page.evaluate(SET_HIDDEN, True)
    table.expect_status("paused")
    new_table().open(page.url).expect_status("paused")
    new_table(page.context).open(page.url).expect_status("playing")


def test_the_players_own_pause_stays_and_says_how_to_go_on(table):
    page = table.open(F, 24).page
    table.button("Pause").click()
    for hidden in (True, False):
        page.evaluate(SET_HIDDEN, hidden)
    page.reload()
    table.expect_status("paused")
    expect(page.get_by_text("Press here to go on")).to_be_visible()


def test_a_page_that_is_left_pauses_its_game_and_a_watcher_still_sees_the_board(table, new_table):
    url = table.open(F, 24).page.url
    table.page.reload()
    table.expect_status("playing")
    table.page.get_by_role("link", name="Help").click()
    watcher = new_table().open(url)
    watcher.expect_status("paused")
    watcher.expect_state(5, "1")
    table.page.go_back()
    table.expect_status("playing")


def test_a_flag_stays_though_the_other_tabs_pause_arrived_after_this_page(table, new_table):
    release = table.open(F, 24).hold_moves()
    table.page.evaluate(SET_HIDDEN, True)
    second = new_table(table.page.context)
    second.page.add_init_script(
        "localStorage.clear(); BroadcastChannel.prototype.addEventListener = () => {}"
    )
    second.open(table.page.url).expect_status("playing")
    release()
    table.expect_status("paused")
    second.click(0, button="right")
    second.expect_status("playing")
    assert (second.states()[0], second.stored_inputs()) == (
        "flagged",
        ["r24", "away", "resume", "m0"],
    )
