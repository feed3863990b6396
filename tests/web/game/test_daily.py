import re
import time

import pytest

from tests.visitor import Visitor, words
from webapp.solver import autoplay

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def at_noon(wait):
    """Just after midnight, yesterday's board is still open."""
    wait(DAY * 1.5 - time.time() % DAY)


def win(visitor, stored):
    tab = visitor.open("/daily")
    tab.send("r0")
    layout = stored(tab).position.layout
    safe = [f"r{cell}" for cell in layout.size.grid.unpack(layout.safe)]
    tab.send(*safe[:200])
    tab.send(*safe[200:])
    return tab


def streak(visitor):
    return re.search('id="streak">([^<]*)', visitor.get("/daily").text)[1]


def test_everyone_gets_one_no_guess_board_a_day_across_restarts(make_app, stored, wait):
    def todays():
        tab = Visitor(make_app()).open("/daily")
        tab.send("r0")
        return stored(tab).position.layout

    layout = todays()
    assert (str(layout.size), all(autoplay([layout]))) == ("16x16/40", True)
    assert todays() == layout
    wait(DAY)
    assert todays() != layout


def test_the_board_stays_hidden_until_you_finish_or_the_day_ends(app, alice, bob, stored, wait):
    tab = win(alice, stored)
    paths = [tab.url + tail for tail in ("", "/replay", "/play")]
    assert tab.link() == "/daily"
    assert alice.get(f"{tab.url}/board.mbf").status_code == 403
    bob.open("/daily").send("r0")
    assert {bob.get(path).status_code for path in paths} == {403}
    assert bob.post(f"{tab.url}/play-on", turns=1).status_code == 403
    win(bob, stored)
    assert {bob.get(path).status_code for path in paths} == {200}
    wait(DAY)
    assert Visitor(app).get(f"{tab.url}/replay").status_code == 200
    assert tab.layout() == stored(tab).position.layout


def test_a_retry_of_the_daily_board_is_hidden_too(alice, bob, stored, wait):
    retry = alice.open(alice.client.get(f"{win(alice, stored).url}/play").location)
    retry.send("r0")
    assert (retry.kind(), retry.link(), bob.get(retry.url).status_code) == ("retry", "/daily", 403)


def test_the_streak_grows_by_the_day_and_breaks(alice, stored, wait):
    for _ in range(2):
        win(alice, stored)
        wait(DAY)
    assert streak(alice) == "2 days"
    wait(DAY)
    assert streak(alice) == "0 days"


def test_yesterdays_page_cannot_begin_todays_board(alice, wait):
    tab = alice.open("/daily")
    wait(DAY)
    assert "The day has turned" in tab.post("r0").text


def test_a_played_daily_shows_its_result_rank_streak_and_the_next(alice, stored, wait):
    wait(DAY - time.time() % DAY + 90 * 60)
    tab = win(alice, stored)
    again = alice.open("/daily")
    assert again.id == tab.id
    for text in ("1 day in a row", "Rank 1 of 1.", "The next board comes in 23 hours ."):
        assert text in words(again.html)


def test_the_replay_says_who_can_watch_it(alice, stored, wait):
    replay = f"{win(alice, stored).url}/replay"
    assert "Anyone can watch" not in alice.get(replay).text
    wait(2 * DAY)
    assert "Anyone can watch" in alice.get(replay).text
