import re

from tests.boards import F
from tests.visitor import Visitor


def new_link(visitor, **fields):
    return re.search(
        'id="link" value="http://localhost([^"]*)"', visitor.post("/devices", **fields).text
    )[1]


def confirm(visitor, link):
    return visitor.post("/devices/link", key=link.partition("=")[2])


def test_opening_a_link_changes_nothing_and_confirming_it_works_once(app, alice, bob):
    game, link = alice.play(F, "r24"), new_link(alice)
    opened = bob.get(link)
    assert opened.headers["Referrer-Policy"] == "no-referrer"
    assert "data-watching" in bob.get(game.url).text
    confirm(bob, link)
    assert "You won" in bob.open(game.url).send("r1")
    spent = Visitor(app).get(link)
    assert (spent.status_code, "used or has expired" in spent.text) == (410, True)
    assert spent.headers["Referrer-Policy"] == "no-referrer"


def test_a_device_follows_its_player_into_a_merge(app, alice, bob):
    tablet, game = Visitor(app), alice.play(F, "r24")
    confirm(tablet, new_link(bob))
    confirm(bob, new_link(alice, recovery=1))
    assert "data-watching" not in tablet.get(game.url).text


def test_a_second_press_whose_first_answer_was_lost_still_links(alice, bob):
    game, link = alice.play(F, "r24"), new_link(alice)
    bob.get(link)
    cookie = bob.cookie()
    token = re.search('name="csrf_token" value="([^"]*)"', bob.get(link).text)[1]
    for _ in range(2):
        bob.client.set_cookie(cookie.key, cookie.value)
        fields = {"csrf_token": token, "key": link.partition("=")[2]}
        assert bob.client.post("/devices/link", data=fields).location == "/stats"
    assert "data-watching" not in bob.get(game.url).text


def test_a_recovery_link_outlives_a_reload_of_the_page_that_showed_it(alice, bob):
    game = alice.play(F, "r24")
    assert 'name="redirect"' in alice.get("/devices").text
    shown_at = alice.post("/devices", recovery=1, redirect=1).location
    link = re.search('id="link" value="http://localhost([^"]*)"', alice.get(shown_at).text)[1]
    assert link not in alice.get(shown_at).text
    confirm(bob, link)
    assert "data-watching" not in bob.get(game.url).text
