import csv
import re
import time
from datetime import date

import pytest

from tests.visitor import HTMX, Visitor, attribute, words
from webapp.storage.rooms import load_room


def poll(visitor, page, seen=""):
    element = re.search('<div id="room-state"[^>]*>', page)[0]
    query = dict(re.findall(r"(\w+):'(.*?)'", attribute(element, "hx-vals")), seen=seen)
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
def test_a_round_is_sent_the_cells_ahead_from_its_start_and_never_before(alice, kind, wait):
    room = alice.post("/together", kind=kind).location
    alice.post(room, do="join", name="Ann")
    start(alice, room)
    assert "data-ahead" not in alice.get(room).text
    wait(4)
    tab = alice.open(room)
    assert attribute(tab.html, "data-ahead") == attribute(tab.send("m0"), "data-ahead") != ""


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
    assert "Waiting" not in answer.text


def rows_of(answer):
    return list(csv.reader(answer.data.decode("utf-8-sig").splitlines()))


def test_one_file_holds_the_contest_and_no_formula(app, alice, bob, room, wait):
    Visitor(app).post(room, do="join", name="x;=1+1;y")
    start(alice, room)
    wait(4)
    bob.get(room)
    alice.post(room, do="end", round=1)
    alice.post(room, do="close")
    head, first, away = rows_of(alice.get(f"{room}/results.csv"))
    assert head[:5] == ["rank", "name", "points", "round_1_rank", "round_1_finished"]
    assert (first[0], first[2], away[:4]) == ("1", first[-1], ["", "x;'=1+1;y", "0", ""])
    assert [row[1] for row in rows_of(bob.get(f"{room}/1.csv"))] == ["name", first[1], away[1]]
    assert f"{room}/results" in alice.get("/together").text
    for path in ("", "/results", "/results.csv", "/1.csv"):
        answer = Visitor(app).get(room + path)
        assert (answer.status_code, "Bob" in answer.text) == (410, False)


def test_wrong_codes_stop_their_session_and_not_its_class(app, alice, bob, room):
    guesser, wrong = Visitor(app), f"/room/{(int(room[-8:]) + 1) % 10**8:08}"
    for visitor in (guesser, bob):
        assert [visitor.get(wrong).status_code for _ in range(11)] == [404] * 10 + [429]
    visitors = (guesser, bob, alice, Visitor(app))
    assert [visitor.get(room).status_code for visitor in visitors] == [429, 200, 200, 200]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"board": "http://localhost/b/12Dd49x9jyKp4EW7oE"}, "no start cell"),
        ({"board": "http://localhost/b/12Dd49"}, "link"),
        ({"until": "2001-01-01"}, "next 14 days"),
        ({"until": "9999-12-31"}, "next 14 days"),
    ],
)
def test_a_refused_round_keeps_what_was_typed_beside_its_cause(alice, room, fields, cause):
    page = alice.post(room, do="start", level="Expert", round=0, **fields).text
    notice = re.search('id="notice"[^>]*>([^<]*)', page)[1]
    assert (cause in notice, "Line" in notice) == (True, False)
    assert f'value="{next(iter(fields.values()))}"' in page


def test_a_poll_tells_a_player_that_their_own_time_is_up(alice, bob, room, wait):
    until = date.fromtimestamp(time.time() + 3 * 86400)
    alice.post(room, do="start", level="Expert", round=0, minutes=1, until=until, zone=-60)
    assert 'role="grid"' not in bob.get(room).text
    bob.post(room, do="begin", round=1)
    page = bob.get(room).text
    wait(60)
    answer = poll(bob, page).text
    assert ("Your time is up" in answer, "round is over" in answer) == (True, False)
    assert "Not yet" in bob.get(f"/game/{attribute(page, 'data-id')}/replay").text


def test_a_seat_code_is_shown_on_request_and_opens_even_a_locked_room(app, alice, bob, room):
    code = re.search("[0-9]{3} [0-9]{3}", words(bob.get(f"{room}/seat").text))[0]
    assert [code in page.get(room).text for page in (alice, bob)] == [False, False]
    assert code in alice.get(f"{room}/players").text
    phone, name = Visitor(app), '=<i>"Bob"'
    assert 'name="seat_code"' in phone.post(room, do="join", name=name).text
    alice.post(room, do="lock", locked=1)
    gate = phone.get(room)
    assert (gate.status_code, "seat_code" in gate.text, "Bob" in gate.text) == (403, True, False)
    assert phone.post(room, do="join", name=name, seat_code=code).location == room
    assert (phone.get(room).status_code, bob.get(room).status_code) == (200, 403)


def test_wrong_seat_codes_are_limited_however_many_cookies_try(app, room):
    def guess():
        return Visitor(app).post(room, do="join", name='=<i>"Bob"', seat_code="1").status_code

    assert [guess() for _ in range(11)] == [403] * 10 + [429]


def test_the_projector_names_only_those_with_points(app, alice, bob, room, database, wait):
    alice.post(room, do="join", name="Host")
    Visitor(app).post(room, do="join", name="Idle")
    start(alice, room)
    wait(4)
    safe = load_room(database, room[-8:], "").round.layout.safe
    bob.open(room).send(*(f"r{cell}" for cell in range(150) if safe >> cell & 1))
    alice.get(room)
    alice.post(room, do="end", round=1)
    page = alice.get(room).text
    rows = {words(row): "unseen" in row for row in re.findall('<tr id="seat.*?</tr>', page, re.S)}
    assert [name for name, is_unseen in rows.items() if is_unseen] == ["Idle – 0"]
    assert (len(rows), 'aria-label="Podium"' in page) == (3, True)


def test_a_racers_move_brings_the_nearest_rivals(app, alice, bob, room, wait):
    for number in range(20):
        Visitor(app).post(room, do="join", name=f"Rival {number}")
    start(alice, room)
    wait(4)
    tab = bob.open(room)
    fields = tab.fields("f0") | {"room": attribute(tab.html, "data-stamp")}
    answer = bob.client.post(tab.action, data=fields, headers=HTMX).text
    assert (answer.count('<tr id="seat'), "(you)" in answer) == (3, True)
