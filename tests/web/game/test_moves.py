import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from tests.boards import F
from tests.visitor import HTMX, Visitor, attribute, board_path, words
from webapp.engine import Layout
from webapp.storage._tables import metadata
from webapp.storage.games import load_log

EXPERT = "/new?width=30&height=16&mines=99"


def test_the_first_page_is_a_beginner_board(alice):
    page = alice.get("/").text
    assert (page.count('data-state="covered"'), attribute(page, "data-status")) == (81, "ready")


def test_looking_stores_nothing(alice, database):
    for path in ("/", EXPERT, board_path(F), "/daily", "/stats", "/help", "/import", "/healthz"):
        assert alice.get(path).status_code == 200
    with database.reading() as connection:
        counts = {
            t.name: connection.scalar(select(func.count()).select_from(t))
            for t in metadata.sorted_tables
        }
    assert {name: count for name, count in counts.items() if count} == {
        "server": 2
    }  # as it started


def test_home_returns_to_the_last_move_and_then_to_its_size(alice):
    first, second = alice.play(F, "r24"), alice.open(EXPERT)
    second.send("r0")
    assert alice.open("/").id == second.id
    first.send("m0")
    assert alice.open("/").id == first.id
    first.send("r1")
    assert alice.open("/").html.count('data-state="covered"') == 25


def test_a_new_server_on_the_same_database_knows_the_session(alice, make_app):
    tab = alice.play(F, "r24", "m0")
    alice.client.application = make_app()
    tab.send("c5")
    assert tab.status() == "won"


def test_each_visit_renews_the_cookie_for_a_year(alice):
    alice.get("/")
    first = alice.cookie().expires
    assert "Set-Cookie" in alice.get("/help").headers
    assert (first.timestamp() - time.time()) / 86400 >= 365


@pytest.mark.parametrize("mines", ["0", "25", "-1", "abc", ""])
def test_a_wrong_size_gets_the_form_and_leaves_the_game(alice, mines):
    tab = alice.play(F, "r24")
    response = alice.get(f"/new?width=5&height=5&mines={mines}")
    assert response.status_code == 400
    assert re.search(f'name="mines" value="{mines}".*aria-invalid', response.text)
    assert "mines must be a whole number from 1 to 24" in response.text
    assert alice.open("/").id == tab.id


def test_a_move_is_answered_with_only_what_changed(alice):
    answer = alice.play(F, "r24").send("m0")
    assert re.findall(' id="([^"]*)"', answer) == ["sync", "c0", "announcer"]
    assert words(answer) == "Flag placed, 1 mine left"


def test_a_large_flood_is_answered_with_rows(alice):
    rows = ["=" * 40] * 3 + ["*" * 40] + ["=" * 40] * 16
    answer = alice.open(board_path(Layout.from_rows(rows))).send("r0")
    assert re.findall('id="(r[0-9]+)"', answer) == ["r0", "r1", "r2"]


def test_two_layouts_with_the_same_view_render_the_same(app, wait):
    def transcript(top_row):
        layout = Layout.from_rows([top_row, "*****", "=====", "====="], start=19)
        tab = Visitor(app).open(board_path(layout))
        tab.page = "page"
        pages = [tab.html, *(tab.send(step) for step in ("r0", "m1", "hint", "odds", "pause"))]
        pages += [tab.send("resume"), tab.reloaded(), Visitor(app).get(tab.url).text]
        return re.sub('name="csrf_token" value="[^"]*"', "", "".join(pages).replace(tab.id, ""))

    assert transcript("*=*==") == transcript("=*==*")


def test_a_request_sent_again_is_applied_once(alice, stored):
    tab = alice.open(board_path(F))
    tab.post("r24", "m0")
    tab.post("r24", "m0")
    assert tab.send("r24", "m0", "m2").count('role="gridcell"') == 24
    assert (tab.states()[:3], stored(tab).turn) == (["flagged", "covered", "flagged"], 3)


def test_a_request_that_arrives_long_after_its_retry_is_skipped(alice):
    tab = alice.play(F, "r24")
    late = tab.fields("m0")
    tab.send("m0")
    tab.send("m2")
    alice.client.post(tab.url, data=late, headers=HTMX)
    assert tab.states()[:3] == ["flagged", "covered", "flagged"]


def test_many_tabs_at_once_lose_no_move_and_repeat_none(alice, database):
    game = alice.open(EXPERT)
    game.send("m479")
    tabs = [alice.open(game.url) for _ in range(8)]

    def flag_a_row(row):
        for column in range(15):
            tabs[row].post(f"m{30 * row + column}")
            tabs[row].send(f"m{30 * row + column}")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(flag_a_row, range(8)))
    assert game.states().count("flagged") == len(load_log(database, game.id).splitlines()) == 121


def test_the_clock_waits_for_the_first_click_and_stops_at_the_end(alice, wait):
    def clock():
        return re.search('id="clock">([0-9]+)<', tab.reloaded())[1]

    tab = alice.play(F, "m0")
    wait(30)
    assert clock() == "0"
    tab.send("r24")
    wait(4)
    card = words(tab.send("r1"))
    assert "You won 4.00 s" in card
    assert "3BV 2 3BV/s 0.50 Efficiency 67%" in card
    wait(30)
    assert clock() == "4"


def test_a_loss_by_chord_blames_the_flag(alice):
    assert "a flag was wrong" in alice.play(F, "r24", "m1").send("c5")


def test_a_pause_takes_the_board_out_of_every_page(alice, bob):
    tab = alice.play(F, "r24")
    pages = [
        tab.send("pause"),
        tab.reloaded(),
        bob.get(tab.url).text,
        alice.get(board_path(F)).text,
    ]
    assert [(attribute(page, "data-status"), "data-state" in page) for page in pages] == [
        ("paused", False)
    ] * 4


def test_only_the_owner_moves_and_only_from_our_pages(alice, bob):
    tab = alice.play(F, "r24")
    intruder = bob.open(tab.url)
    assert intruder.post("r0").status_code == 403
    intruder.action = EXPERT
    assert intruder.post("r0").status_code == 403
    tab.token = intruder.token
    assert tab.post("r0").status_code == 400
    assert tab.status() == "playing"


def test_a_bad_move_refuses_its_whole_request(alice, stored):
    tab = alice.play(F, "r24")
    assert [tab.post("m0", step).status_code for step in ("r25", "x1")] == [400, 400]
    assert stored(tab).turn == 1


@pytest.mark.parametrize("mines", [0, 15])
def test_a_board_with_no_mines_or_no_safe_cell_is_won(alice, mines):
    tab = alice.play(Layout(2, 2, mines), "r0", "share")
    assert tab.status() == "won"
    assert alice.get("/").status_code == 200
