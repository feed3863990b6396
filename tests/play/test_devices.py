import pytest

from tests.boards import F
from tests.play.room import Party
from webapp.play import daily, devices, players, practice, rooms
from webapp.play.refusals import KeySpent
from webapp.storage.devices import present_id
from webapp.storage.records import Level
from webapp.storage.results import board_table


def link(world, new="phone", to="alice"):
    key = devices.new_key(world.visit(to), for_recovery=False)
    return devices.become_owner(world.visit(new), key)


def test_a_link_works_once_and_for_ten_minutes_and_only_its_hash_is_stored(world):
    key = devices.new_key(world.visit(), for_recovery=False)
    assert key not in str(world.database.rows("SELECT * FROM keys"))
    assert devices.owner(world.visit("preview"), key) == "alice"
    assert devices.become_owner(world.visit("phone"), key) == "alice"
    with pytest.raises(KeySpent):
        devices.become_owner(world.visit("thief"), key)
    late = devices.new_key(world.visit(), for_recovery=False)
    world.wait(600)
    with pytest.raises(KeySpent):
        devices.owner(world.visit("phone"), late)


def test_a_recovery_link_lasts_until_a_new_one_is_made(world):
    old = devices.new_key(world.visit(), for_recovery=True)
    world.wait(10**8)
    assert [devices.become_owner(world.visit(who), old) for who in "xy"] == ["alice"] * 2
    devices.new_key(world.visit(), for_recovery=True)
    with pytest.raises(KeySpent):
        devices.owner(world.visit("z"), old)


def test_records_and_streaks_are_recounted_in_the_order_of_play(world):
    for player, seconds, last in [
        ("alice", 9, "r1"),
        ("phone", 1, "r0"),
        ("alice", 8, "r1"),
        ("phone", 5, "r1"),
        ("alice", 7, "r1"),
    ]:
        game = world.random(player=player).send("r24")
        world.wait(seconds)
        game.send(last)
    link(world)
    assert players.tallies(world.visit())[Level(str(F.size))][:5] == (5, 4, 3, 3, 5000)
    assert len(players.history_page(world.visit())[0]) == 5


@pytest.mark.parametrize(("first", "second"), [("alice", "phone"), ("phone", "alice")])
def test_the_earlier_of_two_first_attempts_stands(world, first, second):
    earlier = world.daily(first).send("r0").hit_a_mine()
    world.wait(1)
    later = world.daily(second).send("r0").clear()
    link(world)
    table = board_table(world.database, earlier.attempt.position.layout, None, "alice", 9)
    assert [entry.game_id for entry in table] == [earlier.id]
    assert (later.standing.kind, daily.streak(world.visit())) == ("retry", 0)


def test_a_name_a_seat_a_lesson_and_other_linked_devices_come_along(world):
    party = Party(world, players=["phone"])
    world.finish_lesson("numbers", player="phone")
    practice.next_game(world.visit(), practice.lesson_topic("numbers"))
    link(world, "tablet", to="phone")
    link(world)
    assert players.name_of(world.visit()) == "Phone"
    assert party.do("alice", lambda _, room: rooms.seat_taken(room))
    assert practice.finished_lessons(world.visit()) == {"numbers"}
    assert {present_id(world.database, old) for old in ("phone", "tablet")} == {"alice"}
