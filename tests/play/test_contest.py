"""Results that stay, points, names, and rounds that stay open until a date."""

import pytest

from tests.boards import F
from tests.play.room import Party
from tests.play.world import DAY
from webapp.engine import Layout, Status
from webapp.play import refusals
from webapp.play.game import access
from webapp.play.player import history, identity
from webapp.play.room import results, rooms, rounds, seating
from webapp.storage import upkeep

WEEK_MS = 7 * DAY * 1000


@pytest.fixture
def played(world):
    """Alice has won round 1 in 10 s, and Bob has finished in 40 s."""
    party = Party(world).start("Beginner")
    for player, seconds in (("alice", 10), ("bob", 30)):
        world.wait(seconds)
        party.clear(player)
    assert party.ranks() == [(1, "Alice"), (2, "Bob")]
    return party


@pytest.fixture
def homework(world):
    return Party(world).start(wait=0, minutes=5, closes=world.now + WEEK_MS)


def points(party):
    totals = party.state().totals
    return [(total.rank, total.seat.name, total.points) for total in totals]


def test_rounds_add_up_and_a_slow_finisher_beats_all_who_did_not_finish(world, played):
    played.do("carol", seating.join, "Carol")
    played.start("Beginner")
    played.board("alice")
    played.clear("bob")
    played.do("host", rounds.end, 2)
    assert points(played) == [
        (1, "Bob", 162),
        (2, "Alice", 100),
        (None, "Carol", 0),
    ]


def test_those_who_are_level_share_a_rank_and_those_away_have_none(world):
    party = Party(world, players=("alice", "bob", "carol", "dan")).start()
    for player in ("alice", "bob"):
        party.clear(player)
    party.board("carol")
    party.do("host", rounds.end, 1)
    assert party.ranks() == [(1, "Alice"), (1, "Bob"), (3, "Carol"), (None, "Dan")]


def test_a_finished_round_outlasts_a_removal_a_newcomer_a_rename_and_a_merge(world, played):
    played.do("host", seating.remove, played.seat("alice"))
    played.do("carol", seating.join, "Carol")
    identity.rename(world.visit("bob"), "Robert")
    world.link("alice", to="bob")
    assert played.ranks(1) == [(1, "Alice"), (2, "Bob")]
    assert len(history.page(world.visit("bob"))[0]) == 2
    assert played.start().board("alice").id == played.board("bob").id


def test_deleting_everything_takes_the_name_and_leaves_the_ranks(world, played):
    identity.forget(world.visit("alice"))
    assert (played.ranks(1), world.owners()) == ([(1, ""), (2, "Bob")], {"bob"})


def test_the_host_renames_a_player_in_every_round_but_not_to_anothers_name(played):
    played.do("host", seating.rename, played.seat("alice"), "Ada")
    assert played.ranks(1) == [(1, "Ada"), (2, "Bob")]
    with pytest.raises(refusals.NameTaken):
        played.do("host", seating.rename, played.seat("alice"), "bob")


def test_a_name_in_a_room_is_not_the_players_own(world, played):
    assert identity.name_of(world.visit()) == ""


@pytest.mark.parametrize("name", ["Alice", "ALICE", "a l i c e", "\uff21lice", "Ali\u200dce\ufe0f"])
def test_two_players_cannot_have_one_name(played, name):
    played.do("alice", seating.leave)
    with pytest.raises(refusals.NameTaken):
        played.do("carol", seating.join, name)


def test_on_a_shared_computer_each_name_keeps_its_own_results(played):
    played.do("alice", seating.leave)
    played.do("alice", seating.join, "Next")
    played.start("Beginner").clear("alice")
    with pytest.raises(refusals.PlayingAs):
        played.do("alice", seating.join, "Afresh")
    played.do("host", rounds.end, 2)
    played.do("alice", seating.join, "alice")
    assert points(played) == [(1, "Next", 100), (1, "Alice", 100), (3, "Bob", 62)]


@pytest.mark.parametrize("merges_first", [True, False])
def test_two_linked_devices_keep_both_rows_of_a_co_op_game_and_one_copy(world, merges_first):
    party = Party(world, "co-op").start()
    party.send("bob", f"f{party.mines[0]}")
    party.clear("alice")
    deeds = [lambda: world.link("bob"), party.ranks]
    for deed in deeds if merges_first else reversed(deeds):
        deed()
    assert party.ranks() == [(1, "Alice"), (2, "Bob")]
    assert len(history.page(world.visit())[0]) == 1


def test_a_locked_room_lets_in_only_those_who_were_there(played):
    played.do("alice", seating.leave)
    played.do("host", rooms.lock, True)
    with pytest.raises(refusals.RoomLocked):
        played.state("stranger")
    with pytest.raises(refusals.RoomLocked):
        played.do("alice", seating.join, "Another")
    played.do("alice", seating.join, "Alice")


def test_an_ended_rooms_results_are_for_those_who_were_in_it(world, played):
    played.do("host", rounds.close)
    for player in ("host", "bob"):
        [room] = rooms.own_rooms(world.visit(player))
        assert list(rounds.state_of(world.visit(player), room).past.rounds) == [1]
    with pytest.raises(refusals.RoomEnded):
        rooms.find(world.visit("stranger"), played.code)


def test_a_time_limit_ends_a_round(world):
    party = Party(world).start(minutes=2)
    party.board("alice")
    world.wait(120)
    party.ranks()
    assert party.round.is_settled
    assert party.board("alice").attempt.first_ending.time_ms == 120_000


def test_a_given_board_needs_a_start_and_no_guess(world):
    party = Party(world)
    with pytest.raises(refusals.NoStart):
        party.start(F)
    with pytest.raises(refusals.NeedsGuess):
        party.start(Layout.from_rows(["==*", "==="], start=0))
    fair = Layout.from_rows(F.rows(), start=24)
    assert party.start(fair).board("alice").attempt.position.layout == fair


def test_the_mine_that_most_hit_comes_with_a_view_that_proves_it(world):
    party = Party(world, players=("alice", "bob", "carol")).start()
    party.send("alice", f"r{party.mines[0]}", f"r{party.mines[-1]}")
    party.send("bob", f"r{party.mines[-1]}")
    party.do("host", rounds.end, 1)
    trap = results.trap(world.visit(), party.state())
    assert (trap.mine, trap.hits, trap.players) == (party.mines[-1], 2, 2)
    assert (trap.view.cells[trap.mine], trap.mine in trap.facts.proof[-1].mines) == ("#", True)


def test_in_an_open_round_each_player_starts_once_on_their_own_clock(world, homework):
    world.wait(3 * DAY)
    assert homework.board("alice") is None
    with pytest.raises(refusals.NoRound):
        homework.send("alice", "r0", seen=0)
    homework.begin("alice")
    world.wait(20)
    homework.begin("alice")
    assert homework.clear("alice").attempt.first_ending.time_ms == 20_000
    assert homework.ranks() == [(1, "Alice"), (None, "Bob")]


def test_an_open_rounds_time_limit_stops_a_game_that_was_left(world, homework):
    homework.begin("alice")
    homework.begin("bob")
    world.wait(301)
    assert homework.clear("alice").attempt.status is Status.LOST
    homework.do("host", rounds.end, 1)
    times = {homework.board(each).attempt.first_ending.time_ms for each in ("alice", "bob")}
    assert times == {300_000}


def test_only_its_date_or_its_host_ends_an_open_round(world, homework):
    homework.begin("bob")
    homework.begin("alice")
    game = homework.clear("alice")
    homework.do("bob", seating.leave)
    homework.ranks()
    world.wait(6 * DAY)
    before = world.now - 1000 * DAY
    rounds.settle_overdue(world.database, world.now)
    assert upkeep.remove_idle_rooms(world.database, before) == 0
    assert upkeep.remove_abandoned(world.database, before) == 0
    homework.do("carol", seating.join, "Carol")
    with pytest.raises(refusals.RoundRunning):
        access.visible(world.visit(), game.id)
    world.wait(DAY)
    assert homework.ranks() == [(1, "Alice"), (2, "Bob"), (None, "Carol")]
    assert access.ended(world.visit(), game.id)


def test_a_room_whose_open_round_was_ended_early_is_idle_a_day_later(world, homework):
    homework.do("host", rounds.end, 1)
    world.wait(DAY + 1)
    with pytest.raises(refusals.RoomAsleep):
        homework.state("stranger")


@pytest.mark.parametrize("weeks", [0, 3])
def test_a_round_stays_open_for_two_weeks_at_most(world, weeks):
    with pytest.raises(refusals.BadClosing):
        Party(world).start(closes=world.now + weeks * WEEK_MS)


@pytest.mark.parametrize("level", ["Beginner", "Intermediate", "Expert"])
def test_points_reward_care_and_ranks_follow_them(world, level):
    party = Party(world, players=("idle", "tapper", "reckless", "careful", "clean")).start(level)
    layout, opened = party.layout, party.board("idle").attempt.position.opened
    safe = layout.size.grid.unpack(layout.safe & ~opened)
    # The last safe cell ends the game, so the tapper's order must not decide the test.
    party.send("tapper", *(f"r{cell}" for cell in (*party.mines[1:], *safe)))
    party.send("reckless", *(f"r{cell}" for cell in (*party.mines[::2], *safe)))
    for cell in safe:
        if party.send("careful", f"r{cell}").attempt.cleared >= 0.5:
            break
    world.wait(3000)
    party.clear("clean")
    party.do("host", rounds.end, 1)
    places = party.places()
    assert [places[name].points for name in ("Idle", "Tapper", "Reckless", "Clean")] == [
        0,
        0,
        0,
        100,
    ]
    assert [places[name].rank for name in ("Clean", "Careful", "Tapper", "Idle")] == [1, 2, 3, 3]


def test_a_player_who_missed_a_round_and_left_is_in_the_results_once_and_can_be_renamed(world):
    party = Party(world).start()
    party.do("host", rounds.end, 1)
    seat = party.seat("bob")
    party.do("bob", seating.leave)
    with pytest.raises(refusals.NameTaken):
        party.do("phone", seating.join, "Bob")
    party.do("host", seating.rename, seat, "Robert")
    assert [name for _, name, _ in points(party)] == ["Alice", "Robert"]
    assert [each.name for each in party.do("host", seating.listed)] == ["Alice", "Robert"]
    party.do("host", seating.remove, seat)
    assert [name for _, name, _ in points(party)] == ["Alice"]
