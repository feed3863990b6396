from playwright.sync_api import expect

from tests.boards import F


def expect_looks(table, theme, cells):
    root = table.page.locator("html")
    expect(root).to_have_attribute("data-theme", theme)
    expect(root).to_have_attribute("data-cells", cells)


def test_each_tab_changes_only_its_own_setting_and_shows_both(table, new_table):
    other = new_table(table.open("/").page.context).open("/")
    table.set("Theme", "dark")
    other.set("Cell size", "huge")
    for tab in (table, other):
        expect_looks(tab, "dark", "huge")
    expect(table.open("/").cell(0)).to_have_css("width", "56px")


def test_back_shows_what_holds(table):
    table.open("/help").open("/stats").set("Theme", "dark")
    table.page.go_back()
    table.set("Cell size", "small")
    expect_looks(table.open("/"), "dark", "small")


def test_a_change_while_the_server_is_away_is_kept(table):
    table.open("/").go_offline()
    table.set("Theme", "dark")
    table.page.context.set_offline(False)
    assert 'data-theme="dark"' in table.page.request.get("/help").text()


def test_flag_mode_just_after_a_first_click_is_kept(table):
    release = table.open(F).hold_moves()
    table.cell(24).click()
    table.button("Flag mode").click()
    release()
    table.expect_status("playing")
    table.page.reload()
    expect(table.button("Flag mode")).to_have_attribute("aria-pressed", "true")
