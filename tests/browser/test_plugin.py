"""`webapp.testing`, beyond the manual's examples, which `tests/examples.py` runs."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

F = "*=*==\n=====\n=====\n=====\n====="


def test_a_wrong_picture_fails_with_both_pictures(board):
    with pytest.raises(AssertionError) as failure:
        board.open("*=\n==").reveal(1, 1).expect_picture("## ##", timeout=0)
    assert str(failure.value) == "Expected this board:\n##\n##\n\nThe page shows:\n##\n#1"


@pytest.mark.parametrize("address", ["/new", "/new?strict=1", "/puzzles", F])
def test_any_game_is_won_and_lost(board, minesweeper, address):
    board.open(address).win()
    minesweeper.reset()
    board.open(address).lose()


def test_the_clock_of_an_open_page_follows_the_sandboxs(board, minesweeper):
    minesweeper.set_clock("2030-01-31T12:00")
    board.open(F).reveal(4, 4)
    minesweeper.advance(65)
    expect(board.page.locator("#clock")).to_have_text("65")
    board.page.wait_for_timeout(1100)
    assert board.page.locator("#clock").text_content() == "65"


def test_a_game_is_won_while_its_grid_is_drawn_again_and_again(board):
    """A moved clock, a partner or a second tab can replace the cells at any moment."""
    board.open("/daily").page.evaluate("""() => { setInterval(() => {
        const grid = document.getElementById("grid");
        grid.replaceWith(grid.cloneNode(true));
    }, 10) }""")
    board.win()
    assert "#" not in board.picture()


def test_a_grid_that_is_drawn_again_stays_busy_while_a_move_waits(board, minesweeper):
    page, held = board.open(F).reveal(4, 4).page, []
    page.route("**/game/*", lambda route: held.append(route))
    with page.expect_request("**/game/*"):
        minesweeper.advance(65)
    board.cell_at(0, 0).click(button="right")
    seen_after_the_swap = page.evaluate_handle("""() => ({ busy: new Promise((resolve) =>
        new MutationObserver(() => setTimeout(() => resolve(grid.ariaBusy)))
            .observe(cells, { childList: true })) })""")
    held.pop().continue_()
    assert seen_after_the_swap.evaluate("({ busy }) => busy") == "true"


def test_the_sandboxs_mark_moves_nothing(board):
    boxes = """[...document.querySelectorAll("header > a, #grid")]
        .map((each) => each.getBoundingClientRect().toJSON())"""
    with_mark = board.open(F).page.evaluate(boxes)
    board.page.get_by_text("Sandbox").evaluate("mark => mark.remove()")
    assert board.page.evaluate(boxes) == with_mark


def test_loading_the_plugin_imports_nothing_but_pytest():
    script = """import sys, pytest
before = set(sys.modules)
import webapp.testing
print(*sorted(set(sys.modules) - before))"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["webapp", "webapp.testing"]
