from datetime import UTC, datetime
from random import Random

import pytest

from tests.play.world import DAY, Page
from webapp.engine import LEVELS, Game, Layout, lay_mines
from webapp.engine.attempt import Ending
from webapp.play.game import choosing, results
from webapp.play.game.best_rules import goal_reached, next_goal, why_left_out
from webapp.play.player import best_times, identity
from webapp.solver import choose_cells
from webapp.storage.records import Deal, Level, Origin
from webapp.storage.results import hide_result

BEGINNER = Level("9x9/10")
BOARD = lay_mines(LEVELS["Beginner"], 40, Random(3))


def win(world, player, seconds, *inputs, layout=BOARD):
    page = world.random(layout, player).send("r40", *inputs)
    world.wait(seconds)
    return page.clear()


def listed(world, *players):
    for player in players:
        best_times.join(world.visit(player), player.title())


def rows(world, viewer="stranger", *, is_all_time=False):
    table = best_times.table(world.visit(viewer), BEGINNER, is_all_time=is_all_time)
    return [(rank, entry.name, entry.result.ending.table_ms // 1000) for rank, entry in table.rows]


def test_nobody_is_listed_until_they_choose_and_then_with_their_earlier_best(world):
    for seconds in (30, 20, 25):
        win(world, "alice", seconds)
    identity.rename(world.visit(), "Alice")
    assert rows(world, "alice") == []
    assert best_times.table(world.visit(), BEGINNER, is_all_time=False).own[0] == 1
    listed(world, "alice")
    identity.rename(world.visit(), "Ada")
    assert rows(world) == [(1, "Ada", 20)]
    best_times.leave(world.visit())
    win(world, "alice", 10)
    assert rows(world) == []


def test_the_week_begins_anew_and_all_time_stays(world):
    listed(world, "alice", "bob")
    win(world, "alice", 20)
    world.wait(7 * DAY)
    win(world, "alice", 40)
    page = world.random(BOARD, "bob").send("r40", "pause")
    world.wait(20)
    page.send("resume")
    world.wait(10)
    page.clear()
    assert rows(world) == [(1, "Bob", 30), (2, "Alice", 40)]
    assert rows(world, is_all_time=True) == [(1, "Alice", 20), (2, "Bob", 30)]


def test_a_player_far_down_sees_their_own_place(world):
    for number in range(27):
        listed(world, f"p{number}")
        page = win(world, f"p{number}", 10 + number)
    assert rows(world, "p26")[-2:] == [(25, "P24", 34), (27, "P26", 36)]
    assert results.outcome(world.visit("p26"), page.game).record.weekly_rank == 27


@pytest.mark.parametrize(
    ("layout", "seconds", "inputs", "reason"),
    [
        (lay_mines(LEVELS["Intermediate"], 40, Random(1)), 1, (), "inhuman"),
        (Layout(9, 9, 0b1_111111111), 9, (), "easy-board"),
        (BOARD, 9, ("hint",), None),
        (BOARD, 9, ("share",), None),
    ],
)
def test_a_win_that_is_left_out_says_why(world, layout, seconds, inputs, reason):
    listed(world, "alice")
    page = win(world, "alice", seconds, *inputs, layout=layout)
    assert (rows(world), results.outcome(world.visit(), page.game).left_out) == ([], reason)


def test_a_hidden_result_makes_way_for_its_players_next_and_leaves_its_boards_table(world):
    listed(world, "alice")
    win(world, "alice", 30, layout=lay_mines(LEVELS["Beginner"], 40, Random(4)))
    page = win(world, "alice", 20)
    hide_result(world.database, page.id, is_hidden=True)
    other = world.board(BOARD, "bob").send("r40")
    assert (rows(world), results.table(world.visit(), other.game).entries) == (
        [(1, "Alice", 30)],
        [],
    )
    hide_result(world.database, page.id, is_hidden=False)
    assert rows(world) == [(1, "Alice", 20)]


def test_a_merge_leaves_one_row_and_deleting_none(world):
    listed(world, "alice")
    win(world, "alice", 30)
    win(world, "phone", 20, layout=lay_mines(LEVELS["Beginner"], 40, Random(4)))
    world.link()
    assert rows(world) == rows(world, is_all_time=True) == [(1, "Alice", 20)]
    identity.forget(world.visit())
    assert (rows(world), world.owners()) == ([], set())


def test_goals_are_round_times_that_the_best_is_not_yet_under():
    assert [next_goal(ms) for ms in (None, 100_000, 99_999, 81_820, 999)] == [
        None,
        100,
        80,
        80,
        None,
    ]
    assert [goal_reached(81_820, ms) for ms in (80_000, 79_999, 59_000)] == [None, 80, 60]


def test_a_week_ends_with_sunday(world):
    world.now = int(datetime(2027, 1, 17, 23, 58, tzinfo=UTC).timestamp()) * 1000
    listed(world, "alice", "bob")
    win(world, "alice", 20)
    world.now -= 7 * DAY * 1000 - 120_000  # the Monday before, just after midnight
    win(world, "bob", 30)
    world.now += 7 * DAY * 1000 - 120_000
    assert rows(world) == [(1, "Alice", 20), (2, "Bob", 30)]
    world.wait(120)
    assert rows(world) == []


@pytest.mark.parametrize(("size", "least"), [("9x9/10", 2), ("16x16/40", 30), ("30x16/99", 100)])
def test_a_board_needs_the_world_rankings_3bv(size, least):
    def reason(three_bv):
        ending = Ending(True, False, False, 60_000, 60_000, three_bv, three_bv, three_bv, 9, 0)
        return why_left_out(Level(size), ending)

    assert (reason(least - 1), reason(least)) == ("easy-board", None)


def test_a_strict_win_is_only_in_the_strict_table(world):
    listed(world, "alice")
    deal, position = Deal(strict=True), Game.from_layout(BOARD)
    page = Page(world, "alice", lambda v: choosing.new_game(v, Origin.RANDOM, position, deal))
    page.send("r40")
    world.wait(20)
    while not page.attempt.status.is_over:
        page.send(f"r{choose_cells(page.attempt.position.view())[0]}")
    strict = best_times.table(world.visit(), Level("9x9/10", deal), is_all_time=False)
    assert (rows(world), rows(world, is_all_time=True), len(strict.rows)) == ([], [], 1)


@pytest.mark.parametrize(("is_listed", "other"), [("phone", "alice"), ("alice", "phone")])
def test_a_merge_keeps_a_player_listed_under_the_name_that_they_chose(world, is_listed, other):
    listed(world, is_listed)
    identity.rename(world.visit(other), "For friends only")
    win(world, other, 20)
    world.link()
    assert rows(world) == [(1, is_listed.title(), 20)]
