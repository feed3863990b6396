from playwright.sync_api import expect

from tests.boards import F
from webapp.engine import Layout
from webapp.formats import MAX_BYTES, read_link


def test_a_drawn_board_is_shared_with_its_start(table):
    page = table.open("/import").page
    for side in ("Width", "Height"):
        page.get_by_role("textbox", name=side).fill("5")
    table.button("Blank board").click()
    expect(table.cells).to_have_count(25)
    for cell in (0, 1, 2, 1, 24):
        table.click(cell)
    page.get_by_role("radio", name="the start").check()
    for cell in (7, 24):
        table.click(cell)
    expect(table.announcer).to_have_text("Mines: 2. A start is set.")
    table.button("Use this board").click()
    assert read_link(table.link()) == Layout(5, 5, F.mines, start=24)


def test_a_downloaded_board_is_imported(table, tmp_path):
    page = table.open(F, 24, 1).page
    page.get_by_role("link", name="Review").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download MBF").click()
    download.value.save_as(tmp_path / "board.mbf")
    field = table.open("/import").page.get_by_label("choose a file")
    field.set_input_files({"name": "huge", "mimeType": "", "buffer": bytes(MAX_BYTES + 1)})
    expect(field).to_have_js_property("validationMessage", "The file is over the limit of 8 MB.")
    field.set_input_files(tmp_path / "board.mbf")
    table.button("Import and play").click()
    assert read_link(table.link()) == F


def test_a_replay_keeps_the_pace_of_moves_that_arrived_together(table):
    page = table.page
    page.clock.install(time=0)
    table.open(F).page.clock.pause_at(3600)
    table.click(24)
    release = table.hold_moves()
    for cell, button in ((0, "right"), (1, "left")):
        page.clock.run_for(2000)
        table.cell(cell).click(button=button)
    release()
    page.get_by_role("link", name="Review").click()
    page.wait_for_url("**/replay")
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(1900)
    assert table.states()[:4] == ["covered", "covered", "covered", "1"]
    page.clock.run_for(200)
    table.expect_state(0, "flagged")
    table.button("Pause").click()
    page.clock.run_for(9000)
    table.expect_state(1, "covered")
    table.button("Step forward").click()
    expect(table.cell(1)).to_have_accessible_name("Row 1, column 2, 2 mines near")
    page.get_by_role("slider").fill("1")
    table.expect_state(0, "covered")
    table.button("Play on from here").click()
    table.expect_kind("With help")
    table.click(1)
    table.expect_status("won")
