"""Clicks that are painted before their answer, and what happens when the answer comes."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.browser.test_network import FAILED_REQUEST
from webapp.engine import Game, Layout, Size, lay_mines
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Turn, parse_input
from webapp.solver.ahead import cells_ahead
from webapp.web.game.cells import STATES

# The 1 in cell 9 and the 1 in cell 0 prove cells 2, 10, 16, 17 and 18 safe. Cell 18 is a zero.
BOARD = Layout.from_rows(["=*=====*", "========", "======*="])
OPENING = 0, 9

RECORD_CHANGES = """() => {
  window.changes = [];
  const note = (records) => changes.push(...records.filter(
    ({ target, oldValue }) => !target.dataset?.state || target.dataset.state !== oldValue
  ).map(({ target }) => target.id));
  const watch = (id, what) => new MutationObserver(note).observe(document.getElementById(id), what);
  watch("board", { subtree: true, attributeFilter: ["data-state"], attributeOldValue: true });
  for (const id of ["announcer", "mines-left"]) watch(id, { childList: true });
}"""


def attempt_after(layout, inputs):
    return Attempt(Game.from_layout(layout)).after(Turn(parse_input(i), 0, 0) for i in inputs)


def states_after(layout, inputs):
    return [STATES[symbol] for symbol in attempt_after(layout, inputs).view().cells]


def cut_line(table, *, answers_only=False):
    """Loses every request with moves, or its answer, until the returned function is called."""
    table.expected_errors, is_cut = FAILED_REQUEST, [True]

    def lose(route):
        if route.request.method != "POST" or not is_cut:
            return route.continue_()
        if answers_only:
            route.fetch()
        return route.abort()

    # A request that outlives its page would pass the route by.
    stay = "addEventListener('pagehide', (event) => event.stopImmediatePropagation(), true)"
    table.page.evaluate(stay)
    table.page.context.route(lambda url: "/static/" not in url, lose)
    return is_cut.clear


def test_marks_reveals_floods_and_chords_show_at_once_and_their_answer_changes_nothing(table):
    release = table.open(BOARD, *OPENING).hold_moves()
    inputs = ["r0", "r9"]
    for cell, button, move, said in [
        (2, "left", "r2", "1 cell opened: 1"),
        (1, "right", "m1", "Flag placed, 2 mines left"),
        (4, "right", "m4", "Flag placed, 1 mine left"),
        (4, "right", "m4", "Question mark placed, 2 mines left"),
        (0, "left", "c0", "1 cell opened: 1"),
        (2, "left", "c2", "15 cells opened"),
    ]:
        table.cell(cell).click(button=button)
        inputs.append(move)
        assert table.states() == states_after(BOARD, inputs)
        assert table.announcer.text_content().startswith(said)
    expect(table.page.locator("#mines-left")).to_have_text("2")
    expect(table.page.locator("[data-pressed], [data-waiting], [data-ahead]")).to_have_count(0)
    expect(table.grid).to_have_attribute("aria-busy", "true")
    table.page.evaluate(RECORD_CHANGES)
    release()
    table.expect_moves(8)
    assert table.page.evaluate("changes") == []


def test_a_guess_that_loses_takes_back_what_was_painted_after_it(table):
    release = table.open(BOARD, *OPENING).hold_moves()
    table.cell(7).click()
    table.cell(18).click()
    table.cell(1).click(button="right")
    assert [table.states()[cell] for cell in (7, 18, 1)] == ["covered", "0", "flagged"]
    release()
    table.expect_moves(5)
    assert table.states() == states_after(BOARD, ["r0", "r9", "r7"])
    expect(table.page.locator("#mines-left")).to_have_text("3")


def test_a_move_in_another_tab_wins_over_what_was_painted(table, new_table):
    release = table.open(BOARD, *OPENING).hold_moves()
    other = new_table(table.page.context).open(table.page.url)
    table.cell(18).click()
    table.expect_state(18, "0")
    other.click(18, button="right")
    release()
    table.expect_moves(4)
    assert table.states() == states_after(BOARD, ["r0", "r9", "m18"])


def test_a_refusal_takes_back_what_was_painted(table):
    table.expected_errors = FAILED_REQUEST
    table.open(BOARD, *OPENING).page.context.clear_cookies()
    table.click(18)
    assert table.states() == states_after(BOARD, ["r0", "r9"])


def test_a_batch_with_a_guess_announces_only_what_was_not_painted(table):
    release = table.open(BOARD, *OPENING).hold_moves()
    table.cell(1).click(button="right")
    table.cell(18).click()
    table.cell(23).click()
    release()
    table.expect_moves(5)
    expect(table.announcer).to_have_text("1 cell opened: 1 mine near")


def test_a_count_is_announced_in_its_plural_form(new_table):
    table = new_table(locale="ru").open(BOARD, *OPENING)
    table.cell(1).click(button="right")
    painted = table.announcer.text_content()
    table.settle()
    table.open(F, 24).cell(0).click(button="right")
    assert (painted.split()[-2:], table.announcer.text_content().split()[-2:]) == (
        ["2", "мины"],
        ["1", "мина"],
    )


def test_new_game_keeps_nothing_that_was_painted(table):
    table.open(BOARD, *OPENING, 2).hold_moves()
    table.cell(1).click(button="right")
    table.cell(18).click()
    table.button("New game").click()
    table.expect_status("ready")
    assert set(table.states()) == {"covered"}


@pytest.mark.parametrize("answers_only", [False, True], ids=["requests lost", "answers lost"])
def test_waiting_clicks_outlive_a_reload_and_a_closed_tab(table, new_table, answers_only):
    mend = cut_line(table.open(BOARD, *OPENING), answers_only=answers_only)
    table.cell(1).click(button="right")
    table.cell(18).click()
    expect(table.page.locator("#connection")).not_to_be_empty()
    table.page.reload()
    assert table.states() == states_after(BOARD, ["r0", "r9", "m1", "r18"])
    table.cell(1).click(button="right")
    url, again = table.page.url, new_table(table.page.context)
    again.expected_errors = FAILED_REQUEST
    table.page.close()
    expected = states_after(BOARD, ["r0", "r9", "m1", "r18", "m1"])
    assert again.open(url).states() == expected
    mend()
    again.settle()
    assert again.stored_inputs(but=("away", "resume")) == ["r0", "r9", "m1", "r18", "m1"]
    assert again.states() == expected
    assert again.page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize("answers_only", [False, True], ids=["requests lost", "answers lost"])
def test_a_first_input_waits_and_outlives_a_reload_too(table, answers_only):
    mend = cut_line(table.open("/new"), answers_only=answers_only)
    table.cell(0).click(button="right")
    expect(table.page.locator("#connection")).not_to_be_empty()
    table.expect_state(0, "covered")
    table.page.reload()
    mend()
    table.expect_moves(1)
    table.expect_state(0, "flagged")


def test_a_chord_counts_on_a_flag_that_was_waiting_through_a_reload(table):
    mend = cut_line(table.open(F, 24))
    table.cell(1).click(button="right")
    table.page.reload()
    table.cell(5).click()
    mend()
    table.expect_status("lost")


def test_the_clicks_of_another_game_are_delivered_by_any_game_page(table, new_table):
    mend, url = cut_line(table.open(F, 24)), table.page.url
    table.cell(0).click(button="right")
    table.open("/help")
    mend()
    table.open("/new")
    new_table().open(url).expect_state(0, "flagged")
    assert set(table.states()) == {"covered"}


def test_a_pause_on_a_cut_line_counts_from_its_click_even_after_a_reload(table):
    page, clock = table.page, table.page.locator("#clock")
    page.clock.install()
    mend = cut_line(table.open(F, 24))
    page.clock.fast_forward(100_000)
    table.button("Pause").click()
    paused_at = int(clock.text_content())
    page.clock.fast_forward(500_000)
    assert 100 <= paused_at == int(clock.text_content())
    page.reload()
    expect(table.button("Resume")).to_be_visible()
    mend()
    table.expect_status("paused")
    assert abs(int(clock.text_content()) - paused_at) <= 1


def test_the_clock_counts_the_time_that_its_page_took_to_load(table):
    table.open(F, 24)
    # As if the scripts came a minute after the page.
    table.page.add_init_script(
        "const now = performance.now(); performance.now = () => now + 60_000"
    )
    table.page.reload()
    assert int(table.page.locator("#clock").text_content()) >= 59


@pytest.mark.parametrize("seed", [1, 2])
def test_random_clicks_on_a_slow_and_lossy_line_end_as_the_engine_does(table, seed):
    rng, faults = Random(seed), Random(-seed)
    layout = lay_mines(Size(12, 10, 22), 65, rng)
    table.expected_errors, page, inputs = FAILED_REQUEST, table.open(layout, 65).page, ["r65"]
    slow = {"offline": False, "latency": 120, "downloadThroughput": -1, "uploadThroughput": -1}
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", slow)

    def unreliable(route):
        fault = route.request.method == "POST" and faults.choice([None, None, "request", "answer"])
        if fault == "answer":
            route.fetch()
        route.abort() if fault else route.continue_()

    page.route(lambda url: "/static/" not in url, unreliable)
    # What a click is, and whether it is painted, are read in the same instant as it is made.
    click = """(cell, flag) => {
        const [move, before] = [flag ? `f${cell.id.slice(1)}` : cell.value, cell.dataset.state];
        document.getElementById("flagging").ariaPressed = flag;
        cell.click();
        return [before.match(/\\d/) ? cell.value : move, cell.dataset.state !== before];
    }"""
    painted = 0
    for number in range(60):
        game = attempt_after(layout, inputs).position
        if game.status.is_over or number == 40:
            table.button("Undo").click(force=True)
            inputs.append("undo")
            table.settle()
            continue
        if number == 25:
            page.reload()
        grid, kind = layout.size.grid, rng.choice(["proved"] * 4 + ["flag", "chord"] * 2 + ["any"])
        edge = grid.spread(game.opened) & ~game.opened
        cells = {
            "proved": list(cells_ahead(layout, game.opened, 1)),
            "flag": grid.unpack(edge & layout.mines),
            "chord": grid.unpack(grid.spread(game.flagged) & game.opened),
        }.get(kind)
        cell = table.cell(rng.choice(cells or grid.unpack(edge)))
        move, has_changed = cell.evaluate(
            click, kind == "flag" or (not cells and rng.random() < 0.5)
        )
        inputs.append(move)
        painted += has_changed
    table.settle()
    assert table.stored_inputs(but=("away", "resume")) == inputs
    assert table.states() == states_after(layout, inputs)
    left = attempt_after(layout, inputs).mines_left
    expect(page.locator("#mines-left")).to_have_text(str(left))
    assert painted > 10
