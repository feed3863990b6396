from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.boards import F
from tests.browser.room import covered, join, open_room, row_of
from tests.servers import SandboxOnDatabase
from webapp.testing import Sandbox


@pytest.fixture
def own_server(app_settings):
    """One that can be killed and started again."""
    with SandboxOnDatabase(**app_settings) as server:
        yield server


@pytest.fixture
def players(own_server, new_context, new_table):
    tables = [new_table(new_context(base_url=own_server.url)) for _ in range(3)]
    for table in tables:
        table.sandbox = Sandbox(own_server.url)
        table.expected_errors = "net::ERR_"
    yield tables
    for table in tables:
        table.page.close()


def start(host, *tables):
    host.page.get_by_label("Level").select_option("Intermediate")
    host.button("Start round").click()
    for table in tables:
        table.expect_status("playing").page.wait_for_load_state()


def test_a_race_goes_on_through_a_restart_and_to_its_next_round(players, own_server):
    host, ann, bob = players
    link = open_room(host, "Start a race")
    join(ann, link, "Ann")
    join(bob, link, "Bob")
    start(host, ann, bob)
    layout = ann.layout()
    mine = covered(ann, layout.mines)[0]
    own_server.kill()
    ann.cell(mine).click()
    own_server.start()
    ann.expect_state(mine, "exploded")
    bob.expect_state(mine, "covered")
    bob.win()
    expect(row_of(host, "Bob")).to_contain_text(" s")
    ann.page.reload()
    ann.win()
    for table in (ann, bob):
        expect(table.page.get_by_role("link", name="Review")).to_be_visible()
    start(host, ann, bob)


def test_a_co_op_game_shows_whose_move_was_whose_through_a_restart(players, own_server):
    ann, bob, late = players
    link = open_room(ann, "Start a co-op game")
    join(ann, link, "Ann")
    join(bob, link, "Bob")
    start(ann, ann, bob)
    layout = ann.layout()
    flag, mine, own, *_ = covered(ann, layout.mines)
    own_server.kill()
    for table in (ann, bob):
        table.cell(flag).click(button="right")
        table.expect_state(flag, "flagged")
    own_server.start()
    ann.click(own, button="right")
    ann.click(own, button="right")
    bob.click(mine)
    join(late, link, "Cy")
    for table in players:
        expect(table.cell(mine)).to_have_attribute("data-initial", "B")
        table.expect_state(flag, "flagged")
    late.win()
    ann.expect_status("won")
    expect(row_of(ann, "Cy")).to_contain_text("100%")


def test_a_challenge_is_sent_answered_and_reported(table, phone):
    table.open(F, 24, 1).button("Challenge a friend").click()
    link = table.page.get_by_role("textbox", name="Board link")
    expect(link).to_be_visible()  # until then, the name's box is that of the board's table
    table.page.get_by_role("textbox", name="Your name").fill("Ann")
    table.button("Save name").click()
    expect(table.page.get_by_text("Your name is saved.")).to_be_visible()
    phone.open(link.input_value())
    expect(phone.page.get_by_text("A challenge from Ann")).to_be_in_viewport()
    phone.click(24)
    expect(phone.page.get_by_role("progressbar", name="Ann")).to_be_visible()
    phone.click(0)
    expect(phone.page.get_by_role("region", name="Result")).to_contain_text("Ann cleared the board")
    expect(table.page.get_by_text("answered your challenge")).to_be_visible()


def test_a_second_device_becomes_the_same_player(table, phone):
    game = table.open(F, 24).page.url
    table.open("/devices").button("Link a device").click()
    phone.open(table.page.get_by_role("textbox", name="Device link").input_value())
    phone.button("Continue as this player").tap()
    phone.page.wait_for_url("**/stats")
    phone.open(game, 1).expect_status("won")


def test_a_host_sets_homework_and_then_shows_its_podium_and_its_trap(new_table):
    host, ann = new_table(), new_table()
    link = open_room(host, "Start a race")
    host.page.get_by_text("More options").click()
    host.page.get_by_label("Stay open until").fill(str(date.today() + timedelta(3)))
    start(host)
    join(ann, link, "Ann")
    ann.button("Start my clock").click()
    expect(ann.page.get_by_text("Time left")).to_be_visible()
    layout = ann.layout()
    ann.click(covered(ann, layout.mines)[-1])
    ann.win()
    expect(row_of(host, "Ann")).to_contain_text(" s")
    host.page.get_by_text("End it early").click()
    host.button("End round").click()
    expect(host.page.get_by_role("list", name="Podium")).to_contain_text("Ann")
    expect(host.grid.locator("[data-hint=mine]").first).to_be_visible()
    host.page.get_by_role("link", name="Manage the room").click()
    host.page.get_by_text("Ann", exact=True).first.click()
    host.page.get_by_role("textbox", name="Name").fill("Ada")
    host.button("Rename").click()
    expect(row_of(ann, "Ada")).to_be_visible()
