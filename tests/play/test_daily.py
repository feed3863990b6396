from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import text

from tests.play.world import DAY
from webapp.play.game import access, daily, results
from webapp.play.modes.base import Counts
from webapp.play.player.today import today
from webapp.play.refusals import Embargoed, NoFileYet, NoSuchDay

HOUR = DAY // 24
# The world starts at noon in Greenwich. Its date ends there 12 hours later, and everywhere in 24.
TO_CLOSE = DAY


def table(world, page):
    return [entry.player for entry in results.table(world.visit(), page.game).entries]


def test_two_tabs_are_one_game(world):
    first, second = world.daily(), world.daily()
    first.send("f0", "f0")
    second.send("r0").hit_a_mine()
    assert (first.id, first.clear().attempt.status) == (second.id, "lost")
    assert daily.streak(world.visit()) == 0


def test_a_finished_daily_opens_as_its_result(world):
    page = world.daily().send("r0").clear()
    assert daily.to_show(world.visit(), page.game.day).id == page.id
    assert daily.to_show(world.visit(), page.game.day, retry=True).origin == "retry"


def test_a_retry_after_midnight_is_on_the_same_board_and_keeps_its_date(world):
    page = world.daily().send("r0").hit_a_mine()
    world.wait(2 * DAY)
    again = daily.to_show(world.visit(), page.game.day, retry=True)
    assert (again.day, again.attempt.board) == (page.game.day, page.attempt.board)


def test_a_past_daily_reached_by_its_board_has_its_date(world):
    page = world.daily().send("r0")
    world.wait(TO_CLOSE)
    friend = world.board(page.attempt.board, "bob").send("r0")
    assert daily.date_of(world.visit("bob"), friend.game) == page.game.day


def test_monday_morning_and_tuesday_evening_are_a_streak_in_los_angeles(world):
    world.zone = ZoneInfo("America/Los_Angeles")
    world.wait(5 * HOUR)
    first = world.daily().send("r0").clear()
    world.wait(DAY + 13 * HOUR)
    second = world.daily().send("r0").clear()
    assert (second.game.day - first.game.day, daily.streak(world.visit())) == (timedelta(1), 2)


def test_a_date_opens_when_it_begins_anywhere(world):
    tomorrow = world.visit().today + timedelta(1)
    world.wait(-2 * HOUR - 1)
    with pytest.raises(NoSuchDay):
        daily.to_show(world.visit(), tomorrow)
    world.wait(1)
    assert daily.to_show(world.visit(), tomorrow).day == tomorrow


def test_a_day_that_an_earlier_release_has_closed_does_not_open_again(world):
    yesterday = world.daily("bob").send("r0").game.day
    world.wait(13 * HOUR)
    with world.database.writing() as connection:
        upgraded = text("INSERT INTO server VALUES ('first_day_anywhere', :day)")
        connection.execute(upgraded, {"day": world.visit().today.isoformat()})
    world.zone = ZoneInfo("America/Los_Angeles")
    page = world.daily().send("r0").clear()
    assert (page.game.day, page.scoring.kind) == (yesterday, "late")


def test_today_has_the_streak_and_the_next_lesson(world):
    world.daily().send("r0").clear()
    world.finish_lesson("numbers")
    assert today(world.visit()).is_played
    world.wait(DAY)
    shown = today(world.visit())
    assert (shown.is_played, shown.streak) == (False, 1)
    assert shown.lesson not in (None, "numbers")


@pytest.mark.parametrize(("late", "kind", "rows"), [(-1, "given", ["alice"]), (0, "late", [])])
def test_a_game_counts_while_it_is_its_date_anywhere(world, late, kind, rows):
    page = world.daily().send("r0")
    world.wait(TO_CLOSE + late)
    assert (page.clear().scoring.kind, table(world, page)) == (kind, rows)
    assert daily.streak(world.visit()) == len(rows)


def test_the_mines_are_secret_for_as_long_as_the_table_is_open(world):
    page = world.daily().send("r0").clear()
    world.wait(TO_CLOSE - 1)
    assert access.board_for_link(world.visit(), page.game) == page.game.day
    with pytest.raises(NoFileYet):
        access.board_for_file(world.visit(), page.id)
    with pytest.raises(Embargoed):
        access.visible(world.visit("bob"), page.id)
    world.wait(1)
    assert access.board_for_file(world.visit("bob"), page.id) == page.attempt.position.layout


def test_a_win_by_its_link_tomorrow_is_not_in_that_days_table(world):
    page = world.daily().send("r0")
    world.wait(100)
    page.clear()
    world.wait(DAY)
    friend = world.board(page.attempt.position.layout, "bob").send("r0").clear()
    assert (Counts.TABLE in friend.scoring.counts, table(world, page)) == (True, ["alice"])


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("won won -", 2),
        ("won won won", 3),
        ("won lost", 0),
        ("won won - -", 0),
        ("won hinted", 0),
        ("won begun", 1),
        ("-", 0),
    ],
)
def test_the_streak_waits_for_today_while_it_can_still_be_won(world, days, streak):
    endings = {
        "won": lambda page: page.clear(),
        "lost": lambda page: page.hit_a_mine(),
        "hinted": lambda page: page.send("hint"),
        "begun": lambda page: page,
    }
    for day in days.split():
        world.wait(DAY)
        if day in endings:
            endings[day](world.daily().send("r0"))
    assert daily.streak(world.visit()) == streak


def test_the_rank_is_among_that_days_first_attempts(world):
    pages = [world.daily(player).send("r0") for player in ("ann", "bob", "cy")]
    pages[2].hit_a_mine()
    for page in pages[:2]:
        world.wait(5)
        page.clear()
    places = [results.outcome(world.visit(page.player), page.game).place for page in pages]
    assert places == [(1, 3), (2, 3), (3, 3)]
