from random import Random

import pytest

from tests.boards import F
from tests.visitor import words
from webapp.engine import LEVELS, Layout, lay_mines

COSTS = {"hint": "with help", "odds": "with help", "share": "shared before its end"}


def begun(visitor):
    tab = visitor.open("/new?width=30&height=16&mines=99")
    assert "Sets no record" not in tab.html
    tab.send("r0")
    return tab


@pytest.mark.parametrize("tool", COSTS)
def test_what_a_tool_costs_is_said_when_it_is_first_used(alice, tool):
    tab = begun(alice)
    assert f"A game {COSTS[tool]} sets no record." in tab.send(tool)
    assert 'id="cost"' not in tab.send(tool)


def test_help_costs_nothing_in_a_game_that_does_not_count(alice):
    alice.play(F, "r24", "r0")
    retry = alice.play(F, "r24")
    assert 'id="cost"' not in retry.send("hint")
    assert "Sets no record" in retry.reloaded()


def test_a_game_won_with_a_hint_says_so(alice):
    assert "You won, with help" in words(alice.play(F, "r24", "hint").send("r1"))


def test_a_forced_guess_that_lost_offers_a_board_that_needs_none(alice):
    fifty_fifty = Layout.from_cells(2, 4, [0], start=7)
    offer = 'mines=1&amp;no_guess=1">Try a board that needs no guess'
    assert offer in alice.play(fifty_fifty, "r7").send("r0")
    assert "needs no guess" not in alice.play(F, "r24").send("r0")


@pytest.mark.parametrize(("level", "is_folded"), [("Beginner", True), ("Intermediate", False)])
def test_figures_show_unasked_from_intermediate_up(alice, level, is_folded):
    layout = lay_mines(LEVELS[level], 0, Random(1))
    tab, safe = alice.play(layout, "r0"), [f"r{c}" for c in layout.size.grid.unpack(layout.safe)]
    tab.send(*safe[:200])
    tab.send(*safe[-20:])
    shown, _, folded = tab.reloaded().partition('<details class="more">')
    assert ("<dt>3BV/s" in shown, "<dt>3BV/s" in folded) == (not is_folded, is_folded)


def test_a_loss_at_the_first_click_is_reviewed_as_a_guess(alice):
    tab = alice.play(F, "r0")
    assert "review-line" not in tab.reloaded()
    assert "Lost on a forced guess." in alice.get(f"{tab.url}/replay").text


def test_a_review_opens_before_a_losing_move_and_at_the_end_of_a_win(alice, bob):
    for visitor, last, number in (alice, "r0", "1"), (bob, "r1", "2"):
        page = visitor.get(f"{visitor.play(F, 'r24', last).url}/replay").text
        assert f'<span id="step-number">{number}</span>' in page


def test_share_offers_the_link_to_watch(alice):
    tab = alice.play(F, "r24")
    assert f'id="watch-link" value="http://localhost{tab.url}"' in tab.reloaded()
    assert tab.kind() != "shared"


def test_full_width_digits_make_a_custom_board(alice):
    page = alice.get("/new?width=\uff11\uff12&height=\uff18&mines=\u3000\uff15").text
    assert 'data-columns="12" data-rows="8"' in page
