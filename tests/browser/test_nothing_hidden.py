"""On every kind of page, a card has room of its own or can be closed, and the board stays put."""

import pytest
from playwright.sync_api import expect

from tests.boards import F
from webapp.course.puzzles import stock

PUZZLE = next(iter(stock().values()))
COVERS_THE_BOARD = """() => {
  const [sheet, board] = ["sheet", "board"]
    .map((id) => document.getElementById(id).getBoundingClientRect());
  const overlap = (from, to) => Math.min(sheet[to], board[to]) - Math.max(sheet[from], board[from]);
  return overlap("top", "bottom") > 1 && overlap("left", "right") > 1;
}"""


def require_clear_board(table):
    """Close cards until none lies on the board. Each ✕ must be in view, wherever one scrolls."""
    page = table.page
    while page.evaluate(COVERS_THE_BOARD):
        page.locator("#sheet").evaluate("sheet => sheet.scrollTo(0, sheet.scrollHeight)")
        close = table.button("Close").last
        expect(close).to_be_in_viewport(ratio=0.9)
        close.press("Enter")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [(360, 640), (375, 553), (720, 390), (844, 340)], ids=str)
def test_no_card_hides_the_board_for_good(new_table, screen):
    table = new_table(viewport=dict(zip(("width", "height"), screen, strict=True)))
    page = table.page

    def after(deed):
        place = page.locator("#board").bounding_box()
        deed()
        table.settle()
        assert page.locator("#board").bounding_box() == place
        require_clear_board(table)

    for path, cell in [
        ("/learn/1-2-1", 30),
        ("/learn/corners", 30),
        ("/drill", 0),
        (f"/puzzles/{PUZZLE.id}", PUZZLE.cells("*").bit_length() - 1),
    ]:
        assert not table.open(path).page.evaluate(COVERS_THE_BOARD)
        after(table.cell(cell).click)
    table.open("/daily", 0)
    after(table.button("Hint").click)
    after(table.button("Share").click)
    table.open(F, 24)
    after(table.cell(0).click)
    after(table.button("Show results").click)
    table.button("Show results").click()
    table.page.reload()
    after(page.get_by_text("Why?").click)
    table.open(f"{page.url}/replay")
    assert not page.evaluate(COVERS_THE_BOARD)
    after(page.locator("li[aria-current]").get_by_text("Why?").click)
    page.goto("/together")
    table.button("Start a race").click()
    page.get_by_role("textbox", name="Your name").fill("Ann")
    table.button("Join").click()
    table.button("Start round").click()
    table.expect_status("playing")
    page.wait_for_load_state()
    require_clear_board(table)


def test_the_boards_table_is_under_more(phone):
    phone.open(F, 24, 1).more().button("This board’s table").click()
    expect(phone.page.get_by_role("heading", name="Results on this board")).to_be_in_viewport()
