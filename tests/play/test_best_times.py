from random import Random

import pytest

from tests.play.world import DAY
from webapp.engine import LEVELS, Layout, lay_mines
from webapp.play.game import results
from webapp.play.game.best_rules import goal_reached, next_goal
from webapp.play.player import best_times, identity
from webapp.storage.records import Level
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
