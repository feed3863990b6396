from tests.boards import F
from webapp.engine import Layout
from webapp.play.game import choosing, replays

OTHER = Layout.from_rows(["**===", "=====", "====*"])


def test_unfinished_games_are_listed_latest_first(world):
    first = world.board().send("r24")
    world.wait(1)
    second = world.board(OTHER).send("r2")
    world.random().send("r24", "r0")
    world.board(player="bob").send("r24")
    assert [game.id for game in choosing.unfinished(world.visit())] == [second.id, first.id]


def test_a_retry_is_a_covered_board_after_playing_on(world):
    lost = world.board().send("r24", "m2", "r0")
    replays.play_on(world.visit(), lost.id, 2)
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
