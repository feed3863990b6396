import pytest

from tests.play.world import DAY
from webapp.play.game import access, daily, results
from webapp.play.modes.daily import GRACE_MINUTES
from webapp.play.modes.scoring import Counts
from webapp.play.refusals import Embargoed, NoFileYet

TO_MIDNIGHT, GRACE = DAY // 2, 60 * GRACE_MINUTES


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
    assert daily.to_show(world.visit()).id == page.id
    assert daily.to_show(world.visit(), retry=True).origin == "retry"


@pytest.mark.parametrize(("late", "kind", "rows"), [(-1, "given", ["alice"]), (0, "late", [])])
def test_a_game_in_play_has_a_short_grace(world, late, kind, rows):
    page = world.daily().send("r0")
    world.wait(TO_MIDNIGHT + GRACE + late)
    assert (page.clear().scoring.kind, table(world, page)) == (kind, rows)
    assert daily.streak(world.visit()) == len(rows)


def test_the_mines_are_secret_for_as_long_as_the_table_is_open(world):
    page = world.daily().send("r0").clear()
    world.wait(TO_MIDNIGHT + GRACE - 1)
    assert access.board_for_link(world.visit(), page.game) is None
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
