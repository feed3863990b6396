from random import Random

import pytest

from tests.play.duellist import begin, clear_after, clear_ahead_by, latest, play_at
from webapp.engine import Layout
from webapp.engine.duel import SIZE, Point, decided_at
from webapp.engine.rating import Rating
from webapp.play.chance import SeededChance
from webapp.play.game import access, choosing, duels
from webapp.play.player import best_times, history, identity, progress
from webapp.play.refusals import BoardPrivate, GameGone
from webapp.solver import autoplay
from webapp.solver.pacing import bot_pace, clicks_on, rating_of_time
from webapp.storage.duels import recordings_near
from webapp.storage.results import hide_result


@pytest.fixture(autouse=True)
def seeded(world):
    world.chance = SeededChance(1)


def rating(world, player="alice"):
    return duels.rating_after(latest(world, player), world.now)


def hit(page, count):
    mines = page.attempt.position.layout.mines & ~page.attempt.hit
    return page.send(*(f"r{cell}" for cell in SIZE.grid.unpack(mines)[:count]))


def record(world, players):
    """Each leaves a recording that is worth a new player's rating."""
    pages = []
    for player in players:
        page = begin(world, player)
        time_ms = 1000 * 2 ** ((rating_of_time(page.attempt.board, 1000) - 1000) / 500)
        pages.append(clear_after(page, round(time_ms)))
    return pages


def test_the_first_visitor_meets_a_bot_after_a_countdown_on_a_board_that_needs_no_guess(world):
    duels.start(world.visit(), "")
    assert not duels.current(world.visit()).attempt.position.opened
    world.wait(3)
    game = duels.current(world.visit())
    assert game.attempt.position.opened
    assert (latest(world).opponent.game, all(autoplay([game.attempt.board]))) == (None, True)


@pytest.mark.parametrize(("ahead_ms", "score"), [(1, 1), (0, 0.5), (-1, 0)])
def test_the_quicker_one_wins_and_the_beaten_may_finish(world, ahead_ms, score):
    page = clear_ahead_by(begin(world), ahead_ms)
    assert (page.attempt.status, latest(world).score) == ("won", score)
    assert rating(world) == Rating().after(latest(world).opponent.rating, score)


@pytest.mark.parametrize(("ahead_ms", "is_won"), [(1, True), (0, True), (-1, False)])
def test_the_history_goes_by_the_duel_and_not_by_the_cleared_board(world, ahead_ms, is_won):
    clear_ahead_by(begin(world), ahead_ms)
    [entry], _ = history.page(world.visit(), won=is_won)
    assert (entry.result.is_won, entry.result.ending.won) == (is_won, True)
    assert history.page(world.visit(), won=not is_won)[0] == []
    assert progress.duels(world.visit()).won == is_won


def test_a_mine_costs_ten_seconds_and_the_third_loses(world):
    clear_ahead_by(hit(begin(world), 1), 9_999)
    assert latest(world).score == 0
    page = hit(begin(world), 2)
    assert page.attempt.status == "playing"
    assert (hit(page, 5).attempt.status, page.attempt.hit.bit_count()) == ("lost", 3)


def test_there_is_no_help_and_no_pause(world):
    page = begin(world)
    assert page.send("hint", "odds", "pause", "away", "undo", "share").attempt.turn == 1


def test_a_second_start_goes_to_the_same_duel_and_the_next_one_loses_it(world):
    first = begin(world)
    assert (begin(world).id, rating(world)) == (first.id, Rating())
    second = begin(world, given_up=first.id)
    assert (first.attempt.status, rating(world).value < 1000) == ("lost", True)
    assert begin(world, given_up=first.id).id == second.id != first.id


def test_a_duel_that_is_left_is_lost_after_ten_minutes(world):
    page = begin(world)
    world.wait(600)
    assert rating(world).value < 1000
    assert (page.clear().attempt.status, duels.current(world.visit())) == ("lost", None)
    assert progress.duels(world.visit()).won == 0


def test_a_duel_that_is_never_opened_is_lost_too(world):
    duels.start(world.visit(), "")
    world.wait(603)
    begin(world)
    assert latest(world).before.value < 1000


def test_a_win_that_a_crash_kept_from_counting_counts_at_the_next_look(world):
    page = begin(world)
    world.workers.fault = RuntimeError()
    with pytest.raises(RuntimeError):
        clear_ahead_by(page, 1000)
    world.workers.fault = None
    duels.current(world.visit())
    assert latest(world).score == 1


def test_recordings_are_met_once_there_are_several_and_only_the_player_is_rated(world):
    pages = record(world, ["ann", "bob"])
    assert begin(world, "early").attempt.board not in [page.attempt.board for page in pages]
    pages += record(world, ["cy"])
    before = [rating(world, page.player) for page in pages]
    met = clear_ahead_by(begin(world), 1000)
    [source] = (page for page in pages if page.id == latest(world).opponent.game)
    assert met.attempt.board == source.attempt.board
    assert [rating(world, page.player) for page in pages] == before


def test_nobody_gets_a_board_twice(world):
    record(world, ["ann", "bob", "cy", "di"])
    boards = [clear_ahead_by(begin(world), 0).attempt.board for _ in range(6)]
    assert len(set(boards)) == 6


@pytest.mark.parametrize("how", ["hidden", "deleted", "inhuman"])
def test_what_is_no_opponent(world, how):
    pages = record(world, ["ann", "bob"] + ["cy"] * (how != "inhuman"))
    if how == "hidden":
        hide_result(world.database, pages[0].id, is_hidden=True)
    elif how == "deleted":
        identity.forget(world.visit("ann"))
    else:
        clear_after(begin(world, "cy"), 100)
        assert len(recordings_near(world.database, "alice", 2000, 9000)) == 2
    begin(world)
    assert latest(world).opponent.game is None


def test_a_recording_has_a_name_only_while_listed_and_a_win_outlasts_it(world):
    pages = record(world, ["ann", "bob", "cy"])
    page = clear_ahead_by(begin(world), 1000)
    [player] = (each.player for each in pages if each.id == latest(world).opponent.game)
    identity.rename(world.visit(player), "Zed")
    names, won = [duels.state_of(world.visit(), page.game).name], rating(world)
    best_times.join(world.visit(player), "Zed")
    names.append(duels.state_of(world.visit(), page.game).name)
    identity.forget(world.visit(player))
    names.append(duels.state_of(world.visit(), page.game).name)
    assert (names, rating(world)) == ([None, "Zed", None], won)


def test_the_board_is_its_players_alone_and_counts_in_no_solo_totals(world):
    page, visit = clear_ahead_by(begin(world), 1000), world.visit()
    for ask in (access.visible, duels.named):
        with pytest.raises(GameGone):
            ask(world.visit("bob"), page.id)
    for give_out in (
        lambda: access.board_for_link(visit, page.game),
        lambda: access.board_for_file(visit, page.id),
        lambda: choosing.play_on(visit, page.id, 1),
    ):
        with pytest.raises(BoardPrivate):
            give_out()
    assert (history.totals(visit), access.ended(visit, page.id)[0].id) == ({}, page.id)


def test_a_merge_rates_both_histories_as_one(world):
    clear_ahead_by(begin(world), 1000)
    hit(begin(world, "phone"), 3)
    rivals = [latest(world, player).opponent.rating for player in ("alice", "phone")]
    world.link()
    assert rating(world) == Rating().after(rivals[0], 1).after(rivals[1], 0)


def test_after_a_merge_a_board_counts_only_the_first_time(world):
    layout = hit(begin(world, "phone"), 3).attempt.board
    lost = rating(world, "phone")
    world.chance.choose_board(layout)
    clear_ahead_by(begin(world), 1000)
    world.link()
    assert rating(world) == lost


def test_three_speeds_settle_in_order_and_are_then_listed(world):
    rng, strengths = Random(1), {"slow": 500, "middling": 1150, "fast": 1900}
    for player in strengths:
        best_times.join(world.visit(player), player)
    for number in range(15):
        assert number != 3 or not best_times.ratings(world.visit()).rows
        for player, strength in strengths.items():
            play_at(world, player, strength, rng)
    rows = best_times.ratings(world.visit()).rows
    assert [(row.rank, row.name) for row in rows] == [(1, "fast"), (2, "middling"), (3, "slow")]
    assert all(abs(row.rating - strengths[row.name]) < 200 for row in rows)


def test_a_bot_is_slow_where_two_clues_are_needed_and_is_worth_its_rating(world):
    layout = begin(world).attempt.board
    efforts = sorted(effort for effort, _ in clicks_on(layout))
    assert efforts[-1] > 2.5 * efforts[len(efforts) // 2]
    times = [bot_pace(layout, 1400, Random(seed))[-1].time_ms for seed in range(20)]
    assert len(set(times)) == 20
    assert rating_of_time(layout, sum(times) / 20) == pytest.approx(1400, abs=40)


def test_a_bot_clears_a_chosen_board_that_needs_a_guess():
    assert bot_pace(Layout.from_cells(2, 4, [0], start=7), 1000, Random(1))[-1].percent == 100


@pytest.mark.parametrize(
    ("times", "is_won", "time_ms"),
    [
        ((5, 25, 28), True, 28),
        ((15, 18, 28), True, 18),
        ((5, 25, 35), False, 20),
        ((5, 15), False, 15),
    ],
)
def test_a_duel_is_decided_where_the_winner_went_ahead_for_good(times, is_won, time_ms):
    opponent = [Point(10, 30), Point(20, 60), Point(30, 100)]
    own = list(map(Point, times, (30, 60, 100)))
    assert decided_at(own, opponent, is_won=is_won).time_ms == time_ms
