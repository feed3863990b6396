from selenium.webdriver import Keys

from tests.boards import F
from webapp.formats import read_link


def test_a_win_without_a_page_load(table):
    # The game plays without its scripts too, which would hide one that does not load.
    table.open(F).run("window.isTheSamePage = true")
    table.click(24)
    table.click(1)
    table.expect_status("won")
    assert table.states()[:3] == ["flagged", "2", "flagged"]
    assert table.run("return window.isTheSamePage")


def test_a_loss(table):
    table.open(F, 24, 0).expect_status("lost")
    assert table.states()[:3] == ["exploded", "covered", "mine"]


def test_a_chord_beside_a_flag(table):
    table.open(F, 24).button("Flag mode").click()
    table.click(0)
    table.expect_state(0, "flagged")
    table.click(5)
    table.expect_status("won")


def test_a_game_by_keyboard(table):
    table.open(F).run("arguments[0].focus()", table.cell(0))
    table.press(Keys.DOWN, Keys.DOWN, Keys.ENTER)
    table.expect_state(5, "1")
    table.press(Keys.UP, Keys.UP, "f")
    table.expect_state(0, "flagged")
    table.press(Keys.DOWN, Keys.SPACE)
    table.expect_status("won")


def test_a_hint_marks_the_safe_cell(table):
    table.open(F, 24).button("Hint").click()
    table.expect(lambda: table.attributes("[role=gridcell]", "data-hint")[1], "safe")


def test_share_gives_the_boards_link(table):
    table.open(F, 24).button("Share").click()
    assert read_link(table.named("textbox", "Board link").get_property("value")) == F


def test_a_reload_keeps_the_game(table):
    table.open(F, 24).expect_status("playing")
    before = table.states()
    table.reload()
    assert table.states() == before
    table.click(1)
    table.expect_status("won")


def test_a_click_lands_on_its_cell_in_a_narrow_window(table):
    table.resize(500, 740)
    box = table.box(table.open(F).cell(5))
    table.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    table.expect(table.states, ["covered"] * 5 + ["1"] + ["covered"] * 19)


def test_a_duel_counts_down_is_played_to_an_end_and_leads_to_the_next(table):
    table.open("/duel").button("Start duel").click()
    table.expect_status("playing")
    while table.attributes("#status", "data-status") == ["playing"]:
        table.click(table.states().index("covered"))
    assert table.attributes("#opponent progress", "value") != ["0", "0"]
    table.named("region", "Result")
    table.button("Next duel").click()
    table.expect_status("ready")
