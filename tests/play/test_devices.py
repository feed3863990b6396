from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

from tests.boards import F
from tests.play.room import Party
from webapp.play.game import daily, practice
from webapp.play.modes.practice import lesson_topic
from webapp.play.player import devices, history, identity
from webapp.play.refusals import KeySpent
from webapp.play.room import rooms
from webapp.storage._tables import aliases, keys, server
from webapp.storage.records import Level
from webapp.storage.results import board_table


def test_a_link_works_once_and_for_ten_minutes_and_only_its_hash_is_stored(world):
    key = devices.new_key(world.visit(), for_recovery=False)
    assert key not in str(world.database.rows(keys.select()))
    assert devices.owner(world.visit("preview"), key) == ("alice", "")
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
    world.link()
    assert history.totals(world.visit())[Level(str(F.size))][:5] == (5, 4, 3, 3, 5000)
    assert len(history.page(world.visit())[0]) == 5


@pytest.mark.parametrize(("first", "second"), [("alice", "phone"), ("phone", "alice")])
def test_the_earlier_of_two_first_attempts_stands(world, first, second):
    earlier = world.daily(first).send("r0").hit_a_mine()
    world.wait(1)
    later = world.daily(second).send("r0").clear()
    world.link()
    table = board_table(world.database, earlier.attempt.position.layout, None, "alice", 9)
    assert [entry.game_id for entry in table] == [earlier.id]
    assert (later.scoring.kind, daily.streak(world.visit())) == ("retry", 0)


def test_a_name_a_seat_a_lesson_and_other_linked_devices_come_along(world):
    party = Party(world, players=["phone"])
    identity.rename(world.visit("phone"), "Phone")
    world.finish_lesson("numbers", player="phone")
    world.practice(lesson_topic("numbers")).send("r13")
    world.link("tablet", to="phone")
    world.link()
    assert identity.name_of(world.visit()) == "Phone"
    assert party.do("alice", lambda _, room: rooms.seat_taken(room))
    assert practice.finished_lessons(world.visit()) == {"numbers"}
    assert {world.visit(old).player for old in ("phone", "tablet")} == {"alice"}


def at_once(*deeds):
    together = Barrier(len(deeds))
    with ThreadPoolExecutor(len(deeds)) as pool:
        return list(pool.map(lambda deed: (together.wait(), deed())[1], deeds))


def games_of(world, player="alice"):
    return [entry.game_id for entry in history.page(world.visit(player))[0]]


def test_an_open_tab_plays_for_the_player_that_its_own_was_merged_into(world):
    running, untouched = world.random(player="phone").send("r24"), world.random(player="phone")
    world.link()
    running.send("r1")
    untouched.send("r24", "r1")
    assert (games_of(world), world.owners()) == ([untouched.id, running.id], {"alice"})


def test_what_version_2_stored_under_a_merged_id_is_given_back(world):
    pages = [world.random(player=player).send("r24", "r1") for player in ("alice", "phone")]
    devices.finish_merges(world.database)
    with world.database.writing() as connection:
        connection.execute(aliases.insert(), {"id": "phone", "player": "alice"})
    devices.finish_merges(world.database)  # a database is repaired only once
    assert world.owners() == {"alice", "phone"}
    with world.database.writing() as connection:
        connection.execute(server.delete().filter_by(name="leftovers_merged"))
    devices.finish_merges(world.database)
    assert (games_of(world), world.owners()) == ([pages[1].id, pages[0].id], {"alice"})
    assert history.totals(world.visit())[Level(str(F.size))].wins == 2


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_game_that_ends_during_a_merge_is_in_the_history_and_no_second_first(world, has_begun):
    lost = world.board().send("r24", "r0")
    world.wait(1)
    later = world.board(player="phone").send(*["r24"] * has_begun)
    world.before_next_write(world.link)
    later.send("r24", "r1")
    assert (games_of(world), later.scoring.kind) == ([later.id, lost.id], "retry")
    assert [entry.game_id for entry in board_table(world.database, F, None, "", 9)] == [lost.id]


def test_endings_and_merges_in_threads_leave_one_history(world):
    for number in range(10):
        phone, desk = f"phone {number}", f"desk {number}"
        key = devices.new_key(world.visit(desk), for_recovery=False)
        pages = [world.random(player=player).send("r24") for player in (phone, desk)]
        endings = (partial(page.send, "r1") for page in pages)
        at_once(partial(devices.become_owner, world.visit(phone), key), *endings)
        assert set(games_of(world, desk)) == {page.id for page in pages}
        assert history.totals(world.visit(desk))[Level(str(F.size))].wins == 2


def test_two_devices_that_accept_each_others_links_at_once_become_one_player(world):
    for number in range(10):
        visits = [world.visit(f"{device} {number}") for device in ("phone", "desk")]
        links = [devices.new_key(visit, for_recovery=False) for visit in reversed(visits)]
        one, other = at_once(*map(partial, [devices.become_owner] * 2, visits, links))
        assert {world.visit(visit.cookie_id).player for visit in visits} == {one} == {other}


def test_both_recovery_links_outlast_a_merge(world):
    saved = [devices.new_key(world.visit(who), for_recovery=True) for who in ("alice", "phone")]
    world.link()
    assert [devices.owner(world.visit("new"), key)[0] for key in saved] == ["alice"] * 2


@pytest.mark.parametrize(("clicker", "winner"), [("alice", "phone"), ("phone", "alice")])
def test_of_two_first_attempts_the_one_that_ended_first_counts(world, clicker, winner):
    begun = world.daily(clicker).send("r0")
    world.wait(1)
    won = world.daily(winner).send("r0")
    world.wait(60)
    won.clear()
    world.link()
    assert (won.scoring.kind, begun.scoring.kind) == ("given", "retry")
    assert daily.streak(world.visit()) == 1
