"""Play with the server gone, and the delivery of those games once it is back."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.browser.commuter import STOCK, Commuter, winning_clicks
from tests.servers import Server, eventually
from tests.visitor import board_path
from webapp.engine import LEVELS
from webapp.storage.opening import open_database
from webapp.storage.results import history

WAITING = "Object.keys(localStorage).filter((key) => key.startsWith('waiting:')).length"


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('data')}/minesweeper.db"
    with Server(DATABASE_URL=url) as server:
        database = open_database(url)
        yield server, database
        database.engine.dispose()


@pytest.fixture
def visitor(own_server, new_context):
    visitor = Commuter(new_context(base_url=own_server[0].url).new_page(), *own_server)
    yield visitor
    assert visitor.unexpected_errors() == []


@pytest.fixture
def commuter(visitor):
    return visitor.stock_up()


def choose_level(commuter, name):
    commuter.open_levels()
    commuter.page.get_by_role("link", name=re.compile(f"^{name}")).click()
    return commuter.expect_fresh_offline_board(LEVELS[name].area)


def play_to_the_end(commuter, *, wins, reloads):
    layout = commuter.held_layout()
    clicks, mine = winning_clicks(layout), layout.size.grid.unpack(layout.mines)[0]
    half = len(clicks) // 2
    commuter.click_all(clicks[:half])
    if reloads:
        states = commuter.states()
        commuter.page.reload()
        commuter.expect_status("playing")
        assert commuter.states() == states
    commuter.click_all(clicks[half:] if wins else [mine])
    card = commuter.page.get_by_role("region", name="Result")
    expect(card.get_by_role("heading")).to_have_text("You won" if wins else "You lost")
    return commuter.game_id, float(card.locator("b").text_content()) if wins else None


@pytest.mark.parametrize(("outage", "reloads_every"), [("no_signal", 2), ("dead_line", 10)])
def test_twenty_games_over_three_levels_arrive_with_their_results(commuter, outage, reloads_every):
    played, layouts = {}, set()
    with getattr(commuter, outage)():
        commuter.open("/").expect_fresh_offline_board(81)
        for number in range(20):
            level = ["Beginner", "Intermediate", "Expert"][number // 8]
            if number % 8 == 0 and number:
                choose_level(commuter, level)
            elif number:
                commuter.button("New game").click()
                commuter.expect_fresh_offline_board(LEVELS[level].area)
            layouts.add(commuter.held_layout())
            wins, reloads = number % 3 > 0, number % reloads_every == 1
            game_id, seconds = play_to_the_end(commuter, wins=wins, reloads=reloads)
            played[game_id] = seconds
        ended_by = 1000 * time.time()
    expect(commuter.page.get_by_role("link", name="Review")).to_be_visible()
    results = commuter.results()
    assert list(results) == list(played)
    assert len(layouts) == 20
    for game_id, result in results.items():
        seconds = result.ending.time_ms / 1000 if result.ending.won else None
        assert seconds == pytest.approx(played[game_id], abs=0.011)
        assert (result.kind, result.is_in_table, result.can_be_best) == ("offline", False, False)
        assert result.ending.ended_at < ended_by
    assert commuter.page.evaluate(WAITING) == 0


def test_a_visit_that_only_looks_keeps_nothing_and_loads_by_itself_once_the_line_is_back(visitor):
    page = visitor.open("/").page
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(1500)  # longer than a page waits before it asks for a stock
    assert (page.evaluate("caches.keys()"), visitor.storage()) == ([], {})
    with visitor.no_signal():
        visitor.open("/")
        expect(page.get_by_role("heading", name="You are offline")).to_be_visible()
        expect(page.get_by_role("link", name="Play an offline board")).to_be_hidden()
    visitor.expect_status("ready")


def test_flags_chords_a_pause_and_the_clock_work_and_the_tools_say_what_they_need(commuter):
    page = commuter.page
    with commuter.no_signal():
        commuter.open("/new?width=16&height=16&mines=40").expect_fresh_offline_board(256)
        expect(commuter.button("Offline")).to_be_visible()
        layout = commuter.held_layout()
        grid = layout.size.grid
        commuter.click(grid.unpack(layout.mines)[0])
        commuter.expect_state(layout.start, "0")
        opened = grid.pack(cell for cell, state in enumerate(commuter.states()) if state.isdigit())
        number = next(c for c in grid.unpack(opened) if grid.around(c) & layout.safe & ~opened)
        for mine in grid.unpack(grid.around(number) & layout.mines):
            commuter.click(mine, button="right")
        commuter.click(number)
        assert "covered" not in [commuter.states()[cell] for cell in grid.neighbours[number]]
        expect(page.locator("#mines-left")).to_have_text(str(40 - layout.number(number)))
        expect(page.locator("#clock")).not_to_have_text("0")
        commuter.button("Hint").click()
        expect(page.get_by_role("alert")).to_have_text("That needs the server.")
        commuter.button("Pause").click()
        expect(commuter.cells).to_have_count(0)
        commuter.button("Resume").click()
        states = commuter.states()
    expect(page).to_have_url(re.compile(f"/game/{commuter.game_id}"))
    assert commuter.settle().states() == states
    assert not commuter.stored_game().attempt.assisted
    commuter.button("Hint").click()
    expect(page.locator("#coach")).not_to_be_empty()


def test_a_game_goes_on_through_a_closed_app_a_moment_of_signal_and_a_second_tab(commuter):
    with commuter.no_signal():
        commuter.open("/new?width=16&height=16&mines=40").expect_fresh_offline_board(256)
        clicks, game_id = winning_clicks(commuter.held_layout()), commuter.game_id
        commuter.click_all(clicks[:3])
    expect(commuter.page).to_have_url(re.compile(f"/game/{game_id}"))
    commuter.settle()
    with commuter.no_signal():
        commuter.click_all(clicks[3:6])
        states, first, second = commuter.states(), commuter.other_tab(), commuter.other_tab()
        commuter.page.goto("about:blank")
        for tab in (first, second):
            assert tab.open("/").expect_status("playing").settle().states() == states
        first.click_all(clicks[6:-1])
        expect(second.cell(clicks[-2])).not_to_have_attribute("data-state", "covered")
        second.click_all(clicks[-1:])
        first.expect_status("won")
    expect(first.page.get_by_role("link", name="Review")).to_be_visible()
    assert commuter.results()[game_id].ending.clicks == len(clicks)


def test_two_tabs_get_different_boards_and_a_level_that_runs_out_says_so(commuter):
    other, expert, boards = commuter.other_tab(), "/new?width=30&height=16&mines=99", []
    with commuter.no_signal():
        for _ in range(12):
            for tab in (commuter, other):
                tab.page.goto(expert, wait_until="commit")
            boards += [
                tab.expect_fresh_offline_board(480).held_layout() for tab in (commuter, other)
            ]
        other.page.close()
        commuter.button("New game").click()
        expect(commuter.page.get_by_role("alert")).to_contain_text("No offline boards")
    assert len(set(boards)) == 24
    expect(commuter.cells).to_have_count(480)
    commuter.wait_for(f"Boolean(JSON.parse({STOCK})?.edition)", True)
    with commuter.no_signal():
        assert commuter.open(expert).expect_fresh_offline_board(480).held_layout() not in boards


def test_a_click_that_must_wait_offers_an_offline_board_and_its_game_is_kept(commuter):
    page, interrupted = commuter.open(F, 24).page, commuter.game_id
    offer = page.get_by_role("link", name="Play offline")
    with commuter.no_signal():
        commuter.cell(0).click(button="right")
        expect(page.locator("[data-down]")).to_be_attached()
        expect(offer).to_be_hidden()
        commuter.cell(1).click()
        commuter.cell(2).click()
        offer.click()
        commuter.expect_fresh_offline_board(81)
    assert eventually(lambda: page.evaluate(WAITING) == 0)
    assert commuter.stored(interrupted).attempt.status == "won"


@pytest.mark.parametrize("outage", ["no_signal", "dead_line"])
def test_a_fresh_board_that_cannot_be_opened_gives_way_to_an_offline_one(commuter, outage):
    commuter.open("/new?width=30&height=16&mines=99")
    with getattr(commuter, outage)():
        commuter.cell(7).click()
        expect(commuter.page.locator("[data-kept] #status")).to_have_text("Playing")
        expect(commuter.cells).to_have_count(480)


def test_with_no_stock_new_game_keeps_the_board_while_the_line_is_down(table):
    table.expected_errors = "Failed to load resource"
    table.open(F, 24).go_offline()
    table.cell(0).click(button="right")
    expect(table.page.locator("[data-down]")).to_be_attached()
    table.button("New game").click()
    expect(table.page.get_by_role("alert")).to_have_text("That needs the server.")
    table.expect_state(0, "flagged")


def test_another_address_offers_the_offline_game_and_a_later_page_delivers_it(commuter):
    page = commuter.page
    with commuter.no_signal():
        commuter.open(board_path(F))
        page.get_by_role("link", name="Play an offline board").click()
        game_id, _ = play_to_the_end(
            commuter.expect_fresh_offline_board(81), wins=True, reloads=False
        )
        choose_level(commuter, "Expert").click(0)
        unfinished = commuter.game_id
        page.goto("about:blank")
    commuter.open("/new")
    page.get_by_role("link", name="Go on with your offline game").click()
    commuter.expect_status("playing")
    assert (list(commuter.results()), commuter.game_id) == ([game_id], unfinished)


def test_the_store_holds_nothing_of_its_player_and_follows_their_language(commuter):
    page, token = commuter.page, commuter.page.locator("[name=csrf_token]").first.input_value()
    kept = "caches.match('/offline').then((page) => page?.text() ?? '')"
    assert not re.search(f"{token}|{commuter.player}|{commuter.game_id}", page.evaluate(kept))
    commuter.open("/?lang=de")
    commuter.wait_for(f"{kept}.then((html) => html.includes('Neues Spiel'))", True)
    assert len(page.evaluate("caches.keys()")) == 1


@pytest.mark.parametrize("button", ["Forget this browser", "Delete everything"])
def test_forgetting_delivers_what_waits_and_both_clear_the_browser(commuter, button):
    page = commuter.page
    with commuter.no_signal():
        commuter.open("/").expect_fresh_offline_board(81)
        game_id, _ = play_to_the_end(commuter, wins=False, reloads=False)
        page.goto("about:blank")
    player = commuter.player
    if button == "Delete everything":
        commuter.open("/stats")
        expect(page.get_by_role("cell", name="Offline")).to_be_visible()
        page.get_by_text("Delete my data").click()
    else:
        commuter.open("/devices?forget=1")
    commuter.button(button).click()
    expect(
        page.get_by_role("status").filter(has_text=re.compile("deleted|new player"))
    ).to_be_visible()
    assert (page.evaluate("caches.keys()"), commuter.storage()) == ([], {})
    kept = [entry.game_id for entry in history(commuter.database, player, 10)]
    assert kept == ([] if button == "Delete everything" else [game_id])


def test_moves_that_can_no_longer_be_delivered_are_not_dropped_in_silence(table):
    table.expected_errors = "Failed to load resource"
    table.open(F, 24).go_offline()
    table.cell(0).click(button="right")
    table.page.goto("about:blank")
    table.page.context.clear_cookies()
    table.page.context.set_offline(False)
    expect(table.open("/new").page.get_by_role("alert")).to_contain_text("could not be saved")
