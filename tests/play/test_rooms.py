import pytest

from tests.play.room import Party
from tests.play.world import DAY
from webapp.engine import LEVELS, Status
from webapp.engine.turns import Command
from webapp.play import refusals
from webapp.play.game import access, choosing, moves, reviews
from webapp.play.player import history, identity
from webapp.play.room import rooms, rounds, seating
from webapp.solver import autoplay
from webapp.solver.reviewing import Verdict
from webapp.storage.upkeep import remove_idle_rooms


@pytest.fixture
def race(world):
    return Party(world).start()


def history_of(world, player):
    return [entry.result for entry in history.page(world.visit(player))[0]]


def test_a_round_is_secret_until_its_countdown_ends_and_then_opened_for_all(world):
    race = Party(world).start(wait=3)
    assert race.board("alice").attempt.position.layout is None
    with pytest.raises(refusals.NoRound):
        race.send("alice", "r0")
    world.wait(1)
    views = {race.board(player).attempt.view().cells for player in ("alice", "bob")}
    assert [view[race.layout.start] for view in views] == ["0"]
    assert all(autoplay([race.layout]))


def test_a_mine_is_shown_counts_as_a_flag_and_adds_ten_seconds(world, race):
    mine = race.mines[0]
    attempt = race.send("alice", f"r{mine}", f"f{mine}", f"r{mine}").attempt
    assert (attempt.status, attempt.view().cells[mine]) == (Status.PLAYING, "X")
    assert attempt.mines_left == 39
    world.wait(5)
    assert race.clear("alice").attempt.first_ending.time_ms == 15_000


def test_a_round_takes_no_help_no_pause_and_no_time_from_the_browser(world, race):
    commands = (Command.HINT, Command.CHANCES, Command.UNDO, Command.PAUSE, Command.SHARE)
    race.send("alice", f"f{race.mines[0]}")
    assert race.send("alice", *commands).attempt.turn == 2
    ahead = race.batch("f0", seen=2)
    ahead = ahead._replace(clicks=[ahead.clicks[0]._replace(at=world.now + 3_600_000)])
    assert race.do("alice", rounds.play, 1, ahead).game.attempt.time_ms(world.now) == 0


def test_no_game_of_a_running_round_can_be_seen_even_a_finished_one(world, race):
    won, other = race.clear("alice"), race.board("bob")
    for player, game in (("alice", won), ("bob", won), ("alice", other)):
        with pytest.raises(refusals.RoundRunning):
            access.visible(world.visit(player), game.id)
    assert not access.access_to(world.visit(), won).is_public
    with pytest.raises(refusals.RoundRunning):
        moves.play(world.visit("bob"), other.id, race.batch("f0", seen=1))


def test_a_round_ends_with_its_last_player_and_sets_no_record(world, race):
    race.send("alice", f"r{race.mines[0]}")
    race.clear("alice")
    world.wait(3)
    game = race.clear("bob")
    assert [(name, p.time_ms, p.hit.bit_count()) for name, p in race.places().items()] == [
        ("Bob", 3000, 0),
        ("Alice", 10_000, 1),
    ]
    assert access.ended(world.visit(), game.id)[1] == race.layout
    assert [(result.kind, result.is_in_table) for result in history_of(world, "bob")] == [
        ("race", False)
    ]
    assert history.totals(world.visit("bob")) == {}


def test_a_round_that_is_ended_early_has_a_replay_and_a_review_of_its_mines(world, race):
    game = race.send("alice", f"r{race.mines[0]}")
    race.do("host", rounds.end, 1)
    study = reviews.study(world.visit(), game.id, 9)
    assert (study.result.ending.won, study.replay.cells[race.mines[0]]) == (False, "X")
    assert sum(study.review.counts.values()) - study.review.counts[Verdict.LONG_THINK] == 1
    assert choosing.play_on(world.visit(), game.id, 2).attempt.allows(Command.HINT)


def test_a_round_that_nobody_ends_is_over_after_an_hour(world, race):
    race.board("alice")
    world.wait(3600)
    race.ranks()
    assert [result.ending.won for result in history_of(world, "alice")] == [False]


def test_whoever_comes_late_plays_on_the_rounds_clock(world, race):
    world.wait(20)
    race.do("carol", seating.join, "Carol")
    assert race.board("carol").attempt.time_ms(world.now) == 20_000


def test_leaving_and_coming_back_keeps_the_game(race):
    race.send("alice", f"r{race.mines[0]}")
    race.do("alice", seating.leave)
    race.do("alice", seating.join, "Alice")
    assert race.board("alice").attempt.hit


def test_a_second_press_starts_no_second_round_and_the_next_keeps_its_players(world, race):
    race.do("host", rounds.end, 1)
    race.do("host", rounds.start, 0, rounds.Plan(LEVELS["Beginner"]))
    assert race.round.number == 1
    race.start("Beginner")
    race.do("host", rounds.end, 1)
    assert race.board("bob").attempt.status is not Status.LOST
    assert race.board("bob").attempt.position.size == LEVELS["Beginner"]


def test_only_the_host_rules_however_long_they_are_away(world, race):
    world.wait(30 * DAY)
    for deed in [(rounds.end, 1), (rounds.close,), (seating.rename, race.seat("bob"), "Fool")]:
        with pytest.raises(refusals.NotHost):
            race.do("alice", *deed)


def test_a_room_without_its_host_is_for_its_members_until_the_host_is_back(world):
    party = Party(world)
    world.wait(7 * DAY)
    party.do("alice", seating.leave)
    party.do("alice", seating.join, "Alice")
    with pytest.raises(refusals.RoomAsleep):
        party.do("carol", seating.join, "Carol")
    party.state("host")
    party.do("carol", seating.join, "Carol")
    assert list(party.places()) == ["Alice", "Bob", "Carol"]


def test_a_round_that_is_ended_in_its_countdown_leaves_no_trace(world):
    party = Party(world).start(wait=2)
    party.do("host", rounds.end, 1)
    assert (party.round, party.state().past.rounds) == (None, {})
    assert party.start().round.number == 1


def test_a_removed_player_can_neither_move_nor_come_back_until_let_in(race):
    race.do("host", seating.remove, race.seat("alice"))
    with pytest.raises(refusals.NotSeated):
        race.send("alice", "f0", seen=1)
    with pytest.raises(refusals.Removed):
        race.do("alice", seating.join, "Eve")
    assert list(race.places()) == ["Bob"]
    race.do("host", seating.let_back_in, race.seat("alice"))
    assert race.send("alice", f"f{race.mines[0]}").attempt.position.flagged


def test_a_full_an_ended_and_a_mistyped_room_say_so(world):
    party = Party(world, "co-op", [f"player {number}" for number in range(10)])
    party.do("player 3", seating.join, "Again")
    with pytest.raises(refusals.RoomFull):
        party.do("late", seating.join, "Late")
    spoken = f" {party.code[:4]}-{party.code[4:]} "
    assert rooms.find(world.visit(), spoken).code == party.code
    with pytest.raises(refusals.NoRoom):
        rooms.find(world.visit(), party.code[1:])
    party.do("host", rounds.close)
    with pytest.raises(refusals.RoomEnded):
        party.ranks()


def test_a_pruned_room_leaves_its_games(world, race):
    game = race.clear("alice")
    race.do("host", rounds.close)
    assert remove_idle_rooms(world.database, world.now + 1) == 1
    assert reviews.study(world.visit(), game.id, 0).result.ending.won


def test_of_two_racers_who_are_level_the_one_with_fewer_mines_is_ahead(world, race):
    race.send("alice", f"r{race.mines[0]}")
    race.clear("alice")
    world.wait(10)
    race.clear("bob")
    assert [(name, place.time_ms) for name, place in race.places().items()] == [
        ("Bob", 10_000),
        ("Alice", 10_000),
    ]


@pytest.mark.parametrize("mode", ["race", "co-op"])
def test_a_round_in_a_room_that_nobody_opens_again_is_settled(world, mode):
    party = Party(world, mode).start()
    party.send("alice", f"f{party.mines[0]}")
    world.wait(2 * DAY)
    rounds.settle_overdue(world.database, world.now, "alice")
    assert [(each.kind, each.ending.won) for each in history_of(world, "alice")] == [(mode, False)]


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_move_in_flight_brings_back_nothing_that_was_deleted(world, race, has_begun):
    if has_begun:
        race.board("alice")
    world.before_next_write(lambda: identity.forget(world.visit()))
    with pytest.raises(refusals.Contended):
        race.send("alice", f"f{race.mines[0]}", seen=1)
    assert world.owners() == {"bob"}
    with pytest.raises(refusals.NotSeated):
        race.send("alice", f"f{race.mines[0]}", seen=1)


def test_playing_on_twice_from_a_race_gives_the_position_that_was_shown(world, race):
    first, second, third = race.mines[:3]
    game = race.send("alice", f"r{first}")
    race.do("host", rounds.end, 1)
    page = world.board()
    page.id = choosing.play_on(world.visit(), game.id, 2).id
    shown = page.send(f"f{second}", "undo", f"f{third}").attempt
    page.send(f"r{second}")
    again = choosing.play_on(world.visit(), page.id, shown.turn).attempt
    assert (again.view(), again.rules) == (shown.view(), "classic")
