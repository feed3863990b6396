from tests.boards import F
from webapp.engine import Layout
from webapp.play.game import choosing

OTHER = Layout.from_rows(["**===", "=====", "====*"])


def test_unfinished_games_are_listed_latest_first(world):
    first = world.board().send("r24")
    world.wait(1)
    second = world.board(OTHER).send("r2")
    world.random().send("r24", "r0")
    world.board(player="bob").send("r24")
    assert [game.id for game in choosing.unfinished(world.visit())] == [second.id, first.id]


def listed(world):
    return [game.id for game in choosing.unfinished(world.visit())]


def test_restarts_and_tries_push_no_game_out_of_the_list(world):
    lost = world.board().send("r24", "m2", "m2", "r0")
    begun = world.random(OTHER).send("r2", "f0")
    for _ in range(21):
        world.wait(1)
        world.random().send("r24", "pause", "resume")
        choosing.play_on(world.visit(), lost.id, 3)
    assert listed(world) == [begun.id]


def test_a_game_that_is_well_begun_comes_before_later_false_starts(world):
    well_begun = world.random().send("r24", *["f0"] * 9)
    world.wait(1)
    false_start = world.random().send("r24", *["f0"] * 8)
    assert listed(world) == [well_begun.id, false_start.id]


def test_a_dismissed_game_is_kept_and_comes_back_with_a_move(world):
    page = world.board().send("r24")
    choosing.dismiss(world.visit("bob"), page.id)
    assert listed(world) == [page.id]
    choosing.dismiss(world.visit(), page.id)
    page.send("pause", "resume")
    assert (listed(world), choosing.on_board(world.visit(), F).id) == ([], page.id)
    page.send("f0")
    assert listed(world) == [page.id]


def test_a_retry_is_a_covered_board_after_playing_on(world):
    lost = world.board().send("r24", "m2", "r0")
    choosing.play_on(world.visit(), lost.id, 2)
    game = choosing.on_board(world.visit(), F)
    assert (game.attempt.turn, game.origin) == (0, "retry")


def test_a_retry_is_a_covered_board_beside_a_half_played_one(world):
    lost = world.board().send("r24", "r0")
    half = world.board().send("r24")
    assert choosing.on_board(world.visit(), F).id == half.id
    assert choosing.needs_retry(world.visit(), lost.game)
    assert choosing.on_board(world.visit(), F, retry=True).attempt.turn == 0


def test_no_retry_shows_the_mines_of_an_attempt_that_still_counts(world):
    first = world.board().send("r24")
    assert world.board(retry=True).send("f0").id == first.id
