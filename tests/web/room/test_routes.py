import csv
import re

import pytest

from tests.visitor import HTMX, Visitor, attribute, words
from webapp.storage.rooms import load_room


def poll(visitor, page):
    element = re.search('<div id="room-state"[^>]*>', page)[0]
    query = dict(re.findall(r"(\w+):'(.*?)'", attribute(element, "hx-vals")), seen=0)
    return visitor.get(attribute(element, "hx-get"), query_string=query, headers=HTMX)


@pytest.fixture
def room(alice, bob, wait):
    address = alice.post("/together", kind="race").location
    bob.post(address, do="join", name='=<i>"Bob"')
    return address


def start(host, room):
    return host.post(room, do="start", level="Intermediate", difficulty="easy", round=0)


def test_a_poll_finds_nothing_until_something_happens(alice, bob, room):
    page = alice.get(room).text
    assert poll(alice, page).status_code == 204
    bob.post(room, do="leave")
    assert "Nobody has joined" in poll(alice, page).text
    assert start(alice, room).status_code == 409


def test_a_lobby_leads_to_the_board_which_opens_when_the_countdown_ends(alice, bob, room, wait):
    lobby = bob.get(room).text
    start(alice, room)
    assert poll(bob, lobby).headers["HX-Redirect"] == room
    waiting = bob.get(room).text
    assert set(re.findall('data-state="([^"]*)"', waiting)) == {"covered"}
    wait(4)
    assert 'data-state="0"' in poll(bob, waiting).text


def test_a_racers_cells_reach_no_other_page(app, alice, bob, room, wait):
    start(alice, room)
    wait(4)
    tab = bob.open(room)
    for visitor in (alice, Visitor(app)):
        page = visitor.get(room).text
        assert ("data-state" in page, tab.id in page, "<i>" in page) == (False, False, False)
    for path in ("", "/replay", "/review", "/play", "/board.txt"):
        assert bob.get(tab.url + path).status_code == 403
    assert alice.get(f"{room}/1.csv").status_code == 403


@pytest.mark.parametrize("kind", ["race", "co-op"])
def test_a_round_paints_marks_and_is_sent_no_cell_ahead(alice, kind, wait):
    room = alice.post("/together", kind=kind).location
    alice.post(room, do="join", name="Ann")
    start(alice, room)
    wait(4)
    tab = alice.open(room)
    assert attribute(tab.html, "data-ahead") == attribute(tab.send("m0"), "data-ahead") == ""


def test_a_round_is_played_without_a_script_and_downloaded(alice, bob, room, database, wait):
    start(alice, room)
    wait(4)
    mine = load_room(database, room[-8:], "").round.layout.mines.bit_length() - 1
    assert bob.post(f"{room}/1", move=f"r{mine}", seen=1).location == f"{room}#c{mine}"
    alice.post(room, do="end", round=1)
    [row] = csv.DictReader(alice.get(f"{room}/1.csv").data.decode("utf-8-sig").splitlines())
    assert (row["name"], row["finished"], row["mines_hit"]) == ('\'=<i>"Bob"', "no", "1")


@pytest.mark.parametrize("command", ["round", "stop", "playon"])
def test_a_page_cannot_send_the_servers_commands(alice, command):
    assert alice.open("/").post(command).status_code == 400


def test_a_refused_name_is_kept_beside_its_cause(alice, room):
    answer = alice.post(room, do="join", name="x" * 31)
    assert (answer.status_code, "x" * 31 in answer.text) == (400, True)


def test_a_code_leads_to_its_room_until_that_has_ended(alice, bob, room):
    typed = {"code": f"{room[-8:-4]} {room[-4:]}"}
    assert bob.client.get("/together", query_string=typed).location == room
    assert "No room has this code" in bob.get("/together?code=1").text
    alice.post(room, do="close")
    answer = bob.get(room)
    assert (answer.status_code, "has ended" in words(answer.text)) == (410, True)
