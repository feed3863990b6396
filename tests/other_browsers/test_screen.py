import pytest

from tests.boards import F
from webapp.engine import LEVELS


def is_whole(table, element):
    box, (width, height) = table.box(element), table.run("return [innerWidth, innerHeight]")
    return (
        box["left"] >= 0 and box["top"] >= 0 and box["right"] <= width and box["bottom"] <= height
    )


@pytest.fixture(params=["phone", "laptop"])
def sized(request, table):
    narrowest = 360 if table.is_firefox else 460
    table.resize(*((narrowest, 700) if request.param == "phone" else (1366, 650)))
    return table


def test_every_level_is_whole_in_view_with_its_tools(sized):
    for size in LEVELS.values():
        sized.open(f"/new?width={size.width}&height={size.height}&mines={size.mines}")
        parts = [sized.cell(0), sized.cell(size.area - 1), sized.button("Share")]
        assert [is_whole(sized, part) for part in parts] == [True] * 3
        assert sized.attributes("#frame", "data-more") == [None]


def test_nothing_that_appears_moves_the_board(sized):
    box = sized.box(sized.open(F).cell(0))
    sized.click(24)
    for name in ("Hint", "Probabilities", "Share"):
        sized.button(name).click()
        sized.settle()
        assert sized.box(sized.cell(0)) == box
    sized.click(0)
    assert (sized.box(sized.cell(0)), is_whole(sized, sized.button("New board"))) == (box, True)


@pytest.mark.parametrize("menu", ["Settings", "5×5"])
def test_the_click_that_closes_a_menu_makes_no_move(table, menu):
    box = table.box(table.open(F).cell(24))
    table.button(menu).click()
    table.click_at(box["right"] - 5, box["bottom"] - 5)
    table.expect(lambda: table.all(":popover-open"), [])
    table.settle()
    assert table.states() == ["covered"] * 25


def test_new_game_swaps_in_place(table):
    table.open(F, 24).run("window.isTheSamePage = true")
    table.button("New game").click()
    table.expect(table.states, ["covered"] * 25)
    table.click(12)
    table.expect_state(12, "0")
    assert table.run("return window.isTheSamePage")
