from playwright.sync_api import expect

from tests.boards import F
from webapp.engine import Layout
from webapp.formats import read_link, write_code, write_mbf, write_text

EDIT_F = f"/import?board={write_code(F)}"
F_FILE = {"name": "f.mbf", "mimeType": "", "buffer": write_mbf(F)}
OTHER = Layout.from_rows(["*==", "==="])


def field(table, name):
    return table.page.get_by_role("textbox", name=name)


def drawn(table):
    expect(table.button("Copy link")).to_be_enabled()
    return read_link(field(table, "Board link").input_value())


def resize(table, width, height, button="Resize"):
    field(table, "Width").fill(str(width))
    field(table, "Height").fill(str(height))
    table.button(button).click()
    expect(table.cells).to_have_count(width * height)


def test_a_drag_draws_or_erases_a_line_and_the_numbers_follow(table):
    mouse = table.open("/import?width=5&height=3#draw").page.mouse
    for first, last, row in ((0, 4, "*****"), (3, 1, "*===*")):
        mouse.move(*table.centre(first))
        mouse.down()
        mouse.move(*table.centre(last))
        mouse.up()
        assert drawn(table).rows()[0] == row
    assert table.states()[:10] == ["mine", *"101", "mine", *"11011"]
    table.button("Undo").click()
    table.cell(14).press("Enter")
    assert drawn(table).rows() == ["*****", "=====", "====*"]


def test_a_finger_draws(phone, touch):
    phone.open("/import?width=5&height=3#draw")
    touch("Start", phone.centre(0))
    touch("Move", phone.centre(10))
    touch("End")
    phone.cell(4).tap()
    assert drawn(phone).rows() == ["*===*", "*====", "*===="]


def test_the_editor_says_where_a_guess_is_needed(table):
    page = table.open("/import?width=4&height=2").page
    table.click(3)
    page.get_by_role("radio", name="the start").check()
    table.click(0)
    expect(page.get_by_role("main")).to_contain_text("ringed cells. row 1, column 4")
    expect(table.cell(7)).to_have_attribute("data-hint", "guess")
    page.get_by_role("radio", name="a mine").check()
    table.click(7)
    expect(page.get_by_role("main")).to_contain_text("It needs no guess, and is easy.")
    expect(page.locator("[data-hint]")).to_have_count(0)


def test_the_drawing_and_the_text_outlast_sizes_errors_and_back(table):
    page = table.open(EDIT_F).page
    table.expected_errors = "status of 400"
    field(table, "Paste").fill("nonsense")
    resize(table, 2, 3)
    assert drawn(table).rows() == ["*=", "==", "=="]
    resize(table, 5, 5)
    table.button("Import").click()
    expect(page.get_by_role("alert")).to_contain_text("'nonsense'")
    assert drawn(table) == F
    field(table, "Width").fill("500")
    table.button("Resize").click()
    expect(field(table, "Width")).to_have_attribute("aria-invalid", "true")
    field(table, "Width").fill("5")
    table.button("Use this board").click()
    page.wait_for_url("**/b/*")
    page.go_back()
    expect(field(table, "Paste")).to_have_value("nonsense")
    assert drawn(table) == F
    assert drawn(table.open("/import")) == Layout(9, 9, 0)


def test_blank_board_clears_at_any_size_and_can_be_undone(table):
    table.open(EDIT_F)
    for width in (5, 6):
        resize(table, width, 5, "Blank board")
        assert drawn(table) == Layout(width, 5, 0)
        table.button("Undo").click()
        assert drawn(table) == Layout(width, 5, F.mines)


def test_a_size_that_was_only_typed_is_not_overruled(table):
    table.open(EDIT_F)
    field(table, "Width").fill("6")
    table.button("Use this board").click()
    expect(field(table, "Width")).to_have_js_property(
        "validationMessage", "Press Resize to use this size."
    )
    table.button("Resize").click()
    expect(table.cells).to_have_count(30)


def test_the_newer_of_a_text_and_a_file_counts(table):
    page = table.open("/import").page
    field(table, "Paste").fill("older")
    page.get_by_label("choose a file").set_input_files(F_FILE)
    expect(page.get_by_role("main")).to_contain_text("The file will be read, not the text.")
    table.button("Import").click()
    page.wait_for_url(f"**/b/{write_code(F)}")
    page.go_back()
    field(table, "Paste").fill(write_text(OTHER))
    table.button("Open in the editor").click()
    expect(table.cells).to_have_count(6)
    assert drawn(table) == OTHER


def test_back_returns_to_the_previous_position(table):
    page = table.open("/import").page
    for text, chance in (("2x2x1\n1H\nHH", "33%"), ("2x2x2\n2H\nHH", "67%")):
        field(table, "Paste").fill(text)
        table.button("Import").click()
        expect(table.cell(1)).to_have_attribute("data-odds", chance)
    page.go_back()
    expect(table.cell(1)).to_have_attribute("data-odds", "33%")


def test_an_answer_for_an_older_drawing_gives_no_link(table):
    table.open(EDIT_F)
    assert drawn(table) == F
    release = table.hold_moves()
    with table.page.expect_request("**/import/drawing"):
        table.click(0)
    table.click(2)
    expect(field(table, "Board link")).to_have_value("")
    release()
    assert drawn(table) == Layout(5, 5, 0)
