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


def test_a_reload_and_a_link_leave_no_pause_behind(table, new_table):
    url = table.open(F, 24).page.url
    table.page.reload()
    table.page.get_by_role("link", name="Help").click()
    table.page.wait_for_url("**/help")
    new_table().open(url).expect_status("playing")
