import re

import pytest

from tests.boards import F
from tests.visitor import Visitor, board_path, words


@pytest.fixture
def win(stored, wait):
    def win(visitor, seconds, query=""):
        tab = visitor.open(f"/new?width=30&height=16&mines=99{query}")
        tab.send("r0")
        wait(seconds)
        layout = stored(tab).position.layout
        safe = [f"r{cell}" for cell in layout.size.grid.unpack(layout.safe)]
        tab.send(*safe[:200])
        return tab, words(tab.send(*safe[200:]))

    return win


def test_a_win_leads_to_its_table_where_one_press_lists_the_player(alice, bob, win):
    tab, _ = win(alice, 90, "&difficulty=medium")
    address = re.search('href="(/best[^"]*)', tab.reloaded())[1].replace("&amp;", "&")
    assert "Your 90.00 s would be rank 1." in alice.get(address).text
    assert alice.post(address, listed=1, name=" ").status_code == 400
    assert alice.post(address, listed=1, name="<Ann>").location == f"{address}#own"
    page = bob.get("/best?level=30x16/99&no_guess=1&period=all").text
    assert ("&lt;Ann&gt;" in page, f"{tab.url}/replay" in page) == (True, True)
    assert "Ann" not in bob.get("/best?level=30x16/99").text


def test_a_win_tells_its_distance_and_the_next_goal(alice, win):
    assert "Your first record Next goal: under 80 s" in win(alice, 90)[1]
    assert "5.00 s off your best · Next goal: under 80 s" in win(alice, 95)[1]
    assert (
        "Goal reached: under 80 s New best, by 15.00 s · Next goal: under 60 s" in win(alice, 75)[1]
    )


def test_stats_opens_on_the_level_that_is_played_most(alice, win, stored):
    win(alice, 90)
    win(alice, 95)
    tab = alice.open("/new?width=16&height=16&mines=40")
    tab.send("r0")
    tab.send(f"r{stored(tab).position.layout.mines.bit_length() - 1}")
    assert "Expert Best time 90.00 s Next goal under 80 s" in words(alice.get("/stats").text)


def test_a_school_turns_all_public_names_off(make_app, alice):
    alice.post("/name", name="Secret")
    tab = alice.play(F, "r24", "r1")
    challenge = alice.get(alice.post(f"{tab.url}/challenge").location).text
    pupil = Visitor(make_app(PUBLIC_NAMES=False))
    answer = pupil.open(re.search('id="link" value="http://localhost([^"]*)"', challenge)[1])
    pages = [answer.html, answer.send("r24", "r1")]
    paths = [f"{board_path(F)}?table={kind}" for kind in ("all", "csv")]
    pages += [pupil.get(path).text for path in (*paths, f"{tab.url}/replay", "/together", "/stats")]
    assert [
        page for page in pages if "Secret" in page or "Save name" in page or "/best" in page
    ] == []
    assert pupil.get("/best").status_code == 404
