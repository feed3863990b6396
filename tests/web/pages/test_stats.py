import csv
import re

import pytest
from sqlalchemy import select

from tests.boards import F
from tests.visitor import attribute, words
from webapp.storage._tables import metadata


@pytest.fixture
def finish(alice, stored, wait):
    def finish(seconds, *steps, won=True, query=""):
        tab = alice.open(f"/new?width=16&height=16&mines=40{query}")
        tab.send("r0", *steps)
        wait(seconds)
        layout = stored(tab).position.layout
        cells = [
            f"r{cell}" for cell in layout.size.grid.unpack(layout.safe if won else layout.mines)
        ]
        tab.send(*cells[:200])
        tab.send(*cells[200:])

    return finish


def test_levels_count_by_the_rules_with_no_guess_apart(alice, finish):
    finish(1, won=False)
    finish(30)
    finish(40)
    finish(2, "hint")
    finish(3, "share")
    finish(7, query="&no_guess=1")
    page = alice.get("/stats?level=16x16/40").text
    assert "Intermediate 4 50% 0 2 30.00 s" in words(page)
    assert "Intermediate, no-guess 1 100% 1 1 7.00 s" in words(page)
    assert "Times from oldest to newest: 30.00 s; 40.00 s" in page


def test_strict_games_are_a_level_of_their_own(alice, finish, database):
    finish(30, query="&no_guess=1")
    with database.writing() as connection:
        for table in ("games", "results", "tallies"):
            connection.execute(metadata.tables[table].update(), {"strict": True})
    finish(40, query="&no_guess=1")
    page = alice.get("/stats?level=16x16/40&no_guess=1&strict=1").text
    assert "Intermediate, no-guess 1 100% 1 1 40.00 s" in words(page)
    assert "Intermediate, no-guess, Strict 1 100% 1 1 30.00 s" in words(page)
    assert len(set(re.findall("/game/([0-9a-f]+)/replay", page))) == 1
    rows = csv.DictReader(alice.get("/stats.csv").text.splitlines())
    assert [row["strict"] for row in rows] == ["no", "yes"]


def test_the_history_comes_in_pages_and_as_csv(alice, bob, wait):
    bob.play(F, "r0")
    games = [alice.play(F, "r24", "r1").id for _ in range(23)][::-1]
    first = alice.get("/stats").text
    second = alice.get(re.search('rel="next" href="([^"#]*)', first)[1]).text
    assert re.findall("/game/([0-9a-f]+)/replay", first + second) == games
    rows = list(csv.DictReader(alice.get("/stats.csv").text.splitlines()))
    assert [row["replay"] for row in rows] == [f"http://localhost/game/{id}/replay" for id in games]
    assert list(rows[-1].values())[1:9] == ["5x5/2", "no", "given", "won", "0.0", "2", "2", "2"]


def test_deleting_removes_all_of_one_player_and_nothing_else(alice, bob, database, finish):
    def rows():
        with database.reading() as connection:
            return [connection.execute(select(table)).all() for table in metadata.sorted_tables]

    bob.post("/name", name="kept")
    bob.play(F, "r24", "r1")
    before = rows()
    alice.post("/name", name="gone")
    finish(5)
    lost = alice.play(F, "r24", "r0")
    alice.get(f"{lost.url}/review")
    alice.open("/drill?pattern=mistakes").send("r0")
    alice.post(f"{lost.url}/challenge")
    alice.post("/devices", recovery=1)
    assert rows() != before
    alice.post("/stats/delete")
    assert rows() == before


@pytest.mark.parametrize("name", ["x" * 31, "a\0b", "\u202eevil"])
def test_a_wrong_name_is_refused_and_the_old_one_kept(alice, name):
    alice.post("/name", name="  می\u200cرود  ")
    assert alice.post("/name", name=name).status_code == 400
    assert 'value="می\u200cرود"' in alice.get("/stats").text


def test_a_replay_steps_without_a_script_and_can_be_played_on(alice, bob):
    tab = alice.play(F, "r24", "m2", "r0", "undo", "r1")
    page = bob.get(f"{tab.url}/replay?step=2").text
    assert re.findall('data-state="([^"]*)"', page)[:4] == ["covered", "covered", "flagged", "1"]
    assert "Move 2 of 3" in words(page)
    mine = bob.open(bob.post(f"{tab.url}/play-on", turns=3).location)
    assert (attribute(mine.html, "data-status"), mine.kind()) == ("playing", "assisted")
    mine.send("undo", "r1")
    assert mine.status() == "won"
    assert bob.get(f"{mine.url}/replay").status_code == 200


def test_news_is_told_once(alice):
    deleted = alice.post("/stats/delete").location
    assert "is deleted" in alice.get(deleted).text
    alice.post("/name", name="new")
    page = words(alice.get(deleted).text)
    assert ("is deleted" in page, "Your name is saved" in page) == (False, True)


def test_an_unfinished_game_can_be_found(alice):
    left = alice.play(F, "r24")
    alice.open("/new").send("m0")
    assert f'href="{left.url}"' in alice.get("/stats").text


def test_the_history_is_filtered_by_level_and_result(alice, finish):
    won, lost = alice.play(F, "r24", "r1").id, alice.play(F, "r24", "r0").id
    finish(5)

    def listed(query):
        return re.findall("/game/([0-9a-f]+)/replay", alice.get(f"/stats?{query}").text)

    assert listed("level=5x5/2") == [lost, won]
    assert listed("level=5x5/2&result=won") == [won]
    assert listed("result=lost") == [lost]


def test_a_daily_is_in_the_calendar_and_marked_in_the_csv(alice, stored):
    tab = alice.open("/daily")
    tab.send("r0")
    tab.send(f"r{stored(tab).position.layout.mines.bit_length() - 1}")
    assert f'class="played" href="{tab.url}/replay"' in alice.get("/stats").text
    [row] = csv.DictReader(alice.get("/stats.csv").text.splitlines())
    assert row["daily"] == row["ended"][:10]


def test_an_empty_page_invites_a_first_game(alice):
    page = alice.get("/stats").text
    assert ("Play a game" in page, "<table" in page) == (True, False)
