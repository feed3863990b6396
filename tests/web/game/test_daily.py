import re
import time
from datetime import UTC, datetime

import pytest

from tests.visitor import Visitor, attribute, words
from webapp.solver import autoplay

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def at_noon(wait):
    """At noon in Greenwich, yesterday has just ended everywhere."""
    wait(DAY * 1.5 - time.time() % DAY)


def win(visitor, stored, path="/daily", think=lambda: None):
    tab = visitor.open(path)
    tab.send("r0")
    think()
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
    assert tab.link() == days_ago(0)
    assert alice.get(f"{tab.url}/board.mbf").status_code == 403
    bob.open("/daily").send("r0")
    assert {bob.get(path).status_code for path in paths} == {403}
    assert bob.post(f"{tab.url}/play-on", turns=1).status_code == 403
    win(bob, stored)
    assert {bob.get(path).status_code for path in paths} == {200}
    wait(DAY)
    assert Visitor(app).get(f"{tab.url}/replay").status_code == 200
    assert alice.get(f"{tab.url}/board.mbf").status_code == 200
    assert tab.link() == days_ago(1)


def test_a_retry_of_the_daily_board_is_hidden_too(alice, bob, stored, wait):
    retry = alice.open(alice.client.get(f"{win(alice, stored).url}/play").location)
    retry.send("r0")
    assert (retry.kind(), retry.link()) == ("retry", days_ago(0))
    assert bob.get(retry.url).status_code == 403


def test_the_streak_grows_by_the_day_and_breaks(alice, stored, wait):
    for _ in range(2):
        win(alice, stored)
        wait(DAY)
    assert streak(alice) == "2 days"
    wait(DAY)
    assert streak(alice) == "0 days"


def test_a_page_left_open_overnight_begins_the_board_that_it_shows(alice, wait):
    tab, shown = alice.open("/daily"), days_ago(0)
    wait(DAY // 2 + 60)
    tab.send("r0")
    assert (tab.kind(), tab.link()) == ("given", shown)


def test_the_day_is_that_of_the_players_time_zone(alice):
    alice.client.set_cookie(setting_cookie(alice, "zone"), "Pacific/Kiritimati")
    assert alice.open("/daily").link() == days_ago(-1)


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../etc", "", "America"])
def test_an_unknown_time_zone_is_utc(alice, zone):
    alice.client.set_cookie(setting_cookie(alice, "zone"), zone)
    assert alice.open("/daily").link() == days_ago(0)


def setting_cookie(visitor, name):
    return attribute(visitor.get("/help").text, "data-cookie") + name


def test_a_played_daily_shows_its_result_rank_streak_and_the_next(alice, stored, wait):
    wait(DAY - time.time() % DAY + 80 * 60)
    tab = win(alice, stored, think=lambda: wait(60))
    again = alice.open("/daily")
    assert again.id == tab.id
    for text in ("1 day in a row", "Rank 1 of 1.", "The next board comes in 23 hours ."):
        assert text in words(again.html)


def test_the_replay_says_who_can_watch_it(alice, stored, wait):
    replay = f"{win(alice, stored).url}/replay"
    assert "Anyone can watch" not in alice.get(replay).text
    wait(2 * DAY)
    assert "Anyone can watch" in alice.get(replay).text


def days_ago(days):
    return f"/daily/{datetime.fromtimestamp(time.time() - days * DAY, UTC).date()}"


def test_a_result_that_no_hand_could_play_is_in_no_table(alice, stored):
    page = win(alice, stored).reloaded()
    assert ("No hand is this quick" in page, "(you)" in page) == (True, False)


def test_a_late_game_says_where_it_would_have_stood_and_mends_no_streak(alice, bob, stored, wait):
    first = win(bob, stored, think=lambda: wait(50))
    wait(DAY)
    late = win(alice, stored, days_ago(1), lambda: wait(60))
    assert stored(late).position.layout == stored(first).position.layout
    assert "Played late. It would have been rank 2 of 2." in words(late.reloaded())
    assert (late.kind(), streak(alice), alice.open(days_ago(1)).id) == ("late", "0 days", late.id)


def test_any_day_of_the_last_year_opens_and_is_stored_with_its_first_move(alice, bob, stored):
    assert (
        f'href="{days_ago(365)}"'
        in alice.get("/stats?daily=1&back=12").text + alice.get("/stats?daily=1&back=11").text
    )
    tabs = [visitor.open(days_ago(365)) for visitor in (alice, bob)]
    for tab in tabs:
        tab.send("r0")
    assert len({stored(tab).position.layout for tab in tabs}) == 1
    for path in (days_ago(367), days_ago(-2), "/daily/soon"):
        assert alice.get(path).status_code == 404


def test_a_lost_daily_leads_to_another_try_and_its_line_holds_no_board(alice, stored):
    tab = alice.open("/daily")
    tab.send("r0")
    tab.send(f"r{stored(tab).position.layout.mines.bit_length() - 1}")
    assert '<button class="primary">Try again</button>' in tab.reloaded()
    assert re.search(
        rf"💥 lost, \d+% solved http://localhost{days_ago(0)} ", words(tab.send("share"))
    )


def test_the_shared_line_has_the_time_and_the_streak(alice, stored, wait):
    tab = win(alice, stored, think=lambda: wait(60))
    assert "✅ 60.00 s 🔥 1 day in a row http://localhost/daily" in words(tab.send("share"))


def test_dailies_have_a_filter_of_their_own(alice, stored):
    replay = f"{win(alice, stored).url}/replay"
    assert replay not in alice.get("/stats?level=16x16/40&no_guess=1").text
    assert alice.get("/stats?daily=1").text.count(replay) == 2  # in the calendar and the history


def test_the_win_that_counts_stays_on_the_card_and_in_the_message_after_an_undo(
    alice, stored, wait
):
    tab = alice.open("/daily")
    tab.send("r0")
    layout = stored(tab).position.layout
    safe = [f"r{cell}" for cell in layout.size.grid.unpack(layout.safe)]
    wait(30)
    for part in (safe[:200], safe[200:]):
        tab.send(*part)
    assert "✅ 30.00 s 🔥" in words(tab.send("undo", "share"))
    wait(15)
    tab.send(*safe[:200])
    tab.send(*safe[200:])
    page = words(alice.get(f"{tab.url}?show=share").text)
    assert ("✅ 30.00 s 🔥" in page, "Rank 1 of 1" in page, "45.00" in page) == (True, True, False)
