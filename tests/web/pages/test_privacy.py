"""Who sees a name, and a browser that is handed on."""

import csv
import re

import pytest

from tests.boards import F
from tests.visitor import Visitor, board_path, words
from webapp.engine import Layout

OTHER = Layout.from_rows(["*====", "====*", "=====", "=====", "====="])


def names_seen(visitor, tab, layout=F):
    """Whether a stranger finds the name in the board's table, its CSV file and the replay."""
    paths = (board_path(layout), f"{board_path(layout)}?table=csv", f"{tab.url}/replay")
    return ["Alice" in visitor.get(path).text for path in paths]


def test_a_name_for_a_challenge_is_seen_by_its_other_side_alone(app, alice, bob):
    tab = alice.play(F, "r24", "r1")
    alice.post("/name", name="Alice")
    page = alice.get(alice.post(f"{tab.url}/challenge").location).text
    link = re.search('id="link" value="([^"]*)"', page)[1]
    assert "A challenge from Alice" in words(bob.get(link).text)
    assert names_seen(Visitor(app), tab) == [False] * 3


def test_a_name_is_on_the_table_where_it_was_asked_for_and_on_all_once_listed(alice, bob):
    here, there = alice.play(F, "r24", "r1"), alice.play(OTHER, "r24", "r0")
    alice.post("/name", name="Alice", game=here.id)
    assert (names_seen(bob, here), names_seen(bob, there, OTHER)) == ([True] * 3, [False] * 3)
    assert "Show my name here" in there.reloaded()
    alice.post("/best", listed=1, name="Alice")
    assert names_seen(bob, there, OTHER) == [True] * 3


def test_a_table_never_shows_the_name_that_follows_a_removed_or_merged_one(app, alice, bob):
    tab = alice.play(F, "r24", "r1")
    for fields in ({"name": "Public", "game": tab.id}, {"name": ""}, {"name": "Alice"}):
        alice.post("/name", **fields)
    phone = Visitor(app)
    other = phone.play(OTHER, "r24", "r0")
    phone.post("/name", name="Public", game=other.id)
    phone.post("/devices/link", key=re.search("key=(\\w+)", alice.post("/devices").text)[1])
    assert names_seen(bob, tab) + names_seen(bob, other, OTHER) == [False] * 6


def test_an_empty_name_does_not_take_a_player_off_best_times(alice):
    alice.post("/best", listed=1, name="Alice")
    assert "Take yourself off it first" in alice.post("/name", name=" ").text
    assert "Take me off Best times" in alice.get("/best").text


def test_list_me_leads_to_the_players_row(alice, stored, wait):
    tab = alice.open("/new?width=9&height=9&mines=10&no_guess=1&difficulty=hard")
    tab.send("r40")
    wait(30)
    safe = stored(tab).position.layout.safe
    tab.send(*(f"r{cell}" for cell in range(81) if safe >> cell & 1))
    wait(8 * 24 * 60 * 60)
    shown = alice.post("/best?level=30x16/99", listed=1, name="Alice").location
    assert "Alice (you) 30.00 s" in words(alice.get(shown).text)


def test_only_pages_without_players_are_for_search_engines(alice):
    tab, room = alice.play(F, "r24", "r1"), alice.post("/together", kind="race").location
    private = (tab.url, f"{tab.url}/replay", board_path(F), room, "/daily", "/best", "/stats")
    assert {alice.get(path).headers.get("X-Robots-Tag") for path in private} == {"noindex"}
    assert {alice.get(path).headers.get("X-Robots-Tag") for path in ("/", "/help")} == {None}


def test_a_forgotten_browser_is_a_new_player_and_the_recovery_link_leads_back(alice):
    tab = alice.play(F, "r24")
    offer = words(alice.get("/devices?forget=1").text)
    assert offer.index("Make a recovery link") < offer.index("Forget this browser")
    key = re.search("key=(\\w+)", alice.post("/devices?forget=1", recovery=1).text)[1]
    assert "You have a recovery link" in alice.get("/devices?forget=1").text
    alice.post("/devices/forget")
    assert (alice.open("/").id != tab.id, tab.post("r1").status_code) == (True, 400)
    alice.post("/stats/delete")
    alice.post("/devices/link", key=key)
    alice.open(tab.url).send("r1")


@pytest.mark.parametrize(
    ("language", "row"),
    [
        *(
            (tag, "1,,yes,12.345,2,2")
            for tag in ("", "en-ZA", "es-MX", "ja", "zh-Hant-TW", "x-y", "*")
        ),
        *((tag, "1;;yes;12,345;2;2") for tag in ("de", "es-ES,en;q=0.5", "ru-RU", "fr", "de-XX")),
        ("de-CH", "1;;yes;12.345;2;2"),
    ],
)
def test_a_download_is_written_for_the_browsers_spreadsheets(alice, wait, language, row):
    tab = alice.play(F, "r24")
    wait(12.3455)
    tab.send("r1")
    headers = {"Accept-Language": language}
    assert alice.get(f"{tab.url}?table=csv", headers=headers).text.splitlines()[1] == row
    lines = alice.get("/stats.csv", headers=headers).text.splitlines()
    [game] = csv.DictReader(lines, delimiter=row[1])
    assert game["seconds"] == row.split(row[1])[3]
